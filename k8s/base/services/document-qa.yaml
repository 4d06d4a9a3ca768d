apiVersion: apps/v1
kind: Deployment
metadata: { name: document-qa }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: document-qa } }
  template:
    metadata: { labels: { app.kubernetes.io/name: document-qa } }
    spec:
      containers:
        - name: service
          args: [serve, document-qa]
          env:
            - { name: ANSWERGRAPH_MANUALS_MEMORY_MB, value: '512' }
          resources:
            requests: { cpu: 250m, memory: 768Mi }
            limits: { memory: 3Gi }
---
apiVersion: v1
kind: Service
metadata: { name: document-qa }
spec:
  selector: { app.kubernetes.io/name: document-qa }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: document-qa-grpc }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: document-qa }
  ports: [{ name: grpc, port: 4001, targetPort: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: document-qa }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: document-qa }
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: document-qa }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: document-qa } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: document-qa }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: document-qa } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
    - ports: [{ port: 4001 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: desk } }
