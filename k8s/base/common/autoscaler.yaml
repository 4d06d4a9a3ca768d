apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: every-service }
spec:
  minReplicas: 2
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } }
