apiVersion: apps/v1
kind: Deployment
metadata: { name: nlu }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: nlu } }
  template:
    metadata: { labels: { app.kubernetes.io/name: nlu } }
    spec:
      containers:
        - name: service
          args: [serve, nlu]
          resources:
            requests: { cpu: 250m, memory: 384Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata: { name: nlu }
spec:
  selector: { app.kubernetes.io/name: nlu }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: nlu-grpc }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: nlu }
  ports: [{ name: grpc, port: 4001, targetPort: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: nlu }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: nlu }
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: nlu }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: nlu } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: nlu }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: nlu } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
    - ports: [{ port: 4001 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: desk } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: document-qa } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: compatibility-kg } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: sparql } }
