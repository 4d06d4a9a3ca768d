apiVersion: apps/v1
kind: Deployment
metadata: { name: compatibility-kg }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: compatibility-kg } }
  template:
    metadata: { labels: { app.kubernetes.io/name: compatibility-kg } }
    spec:
      containers:
        - name: service
          args: [serve, compatibility-kg]
          resources:
            requests: { cpu: 250m, memory: 384Mi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata: { name: compatibility-kg }
spec:
  selector: { app.kubernetes.io/name: compatibility-kg }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: compatibility-kg-grpc }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: compatibility-kg }
  ports: [{ name: grpc, port: 4001, targetPort: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: compatibility-kg }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: compatibility-kg }
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: compatibility-kg }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: compatibility-kg } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: compatibility-kg }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: compatibility-kg } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
    - ports: [{ port: 4001 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: desk } }
