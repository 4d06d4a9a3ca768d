apiVersion: apps/v1
kind: Deployment
metadata: { name: embedding }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: embedding } }
  template:
    metadata: { labels: { app.kubernetes.io/name: embedding } }
    spec:
      containers:
        - name: service
          args: [serve, embedding]
          env:
            # Without a CPU limit, the service would count the cores of the whole node.
            - { name: ANSWERGRAPH_MODEL_PROCESSES, value: '2' }
          resources:
            requests: { cpu: '1', memory: 768Mi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata: { name: embedding }
spec:
  selector: { app.kubernetes.io/name: embedding }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: embedding-grpc }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: embedding }
  ports: [{ name: grpc, port: 4001, targetPort: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: embedding }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: embedding }
  maxReplicas: 12
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: embedding }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: embedding } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: embedding }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: embedding } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
    - ports: [{ port: 4001 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: desk } }
        - podSelector: { matchLabels: { app.kubernetes.io/name: document-qa } }
