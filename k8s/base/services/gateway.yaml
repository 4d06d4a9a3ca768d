apiVersion: apps/v1
kind: Deployment
metadata: { name: gateway }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
  template:
    metadata: { labels: { app.kubernetes.io/name: gateway } }
    spec:
      containers:
        - name: service
          args: [serve, gateway]
          env:
            - name: ANSWERGRAPH_OPERATOR_KEY
              valueFrom: { secretKeyRef: { name: answergraph, key: ANSWERGRAPH_OPERATOR_KEY } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata: { name: gateway }
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: gateway }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: gateway }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: gateway } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: gateway }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  ingress:
    # The public API. Ingress controllers and cloud load balancers come from different places.
    - ports: [{ port: 4000 }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: gateway }
spec:
  rules:
    - host: answergraph.example.com
      http:
        paths:
          - { path: /, pathType: Prefix, backend: { service: { name: gateway, port: { name: http } } } }
