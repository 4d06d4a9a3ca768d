# compatibility-kg once more, for /sparql alone, so that a heavy query cannot starve verdicts.
apiVersion: apps/v1
kind: Deployment
metadata: { name: sparql }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: sparql } }
  template:
    metadata: { labels: { app.kubernetes.io/name: sparql } }
    spec:
      containers:
        - name: service
          args: [serve, compatibility-kg]
          env:
            - { name: ANSWERGRAPH_SPARQL_ONLY, value: 'true' }
            # A worker may take 2 GiB, so the memory limit leaves room for one. The autoscaler adds pods.
            - { name: ANSWERGRAPH_SPARQL_WORKERS, value: '1' }
          resources:
            requests: { cpu: 250m, memory: 1Gi }
            limits: { memory: 3Gi }
---
apiVersion: v1
kind: Service
metadata: { name: sparql }
spec:
  selector: { app.kubernetes.io/name: sparql }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: sparql }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: sparql }
  maxReplicas: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: sparql }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: sparql } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: sparql }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: sparql } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
