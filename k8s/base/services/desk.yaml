apiVersion: apps/v1
kind: Deployment
metadata: { name: desk }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: desk } }
  template:
    metadata: { labels: { app.kubernetes.io/name: desk } }
    spec:
      containers:
        - name: service
          args: [serve, desk]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 512Mi }
---
apiVersion: v1
kind: Service
metadata: { name: desk }
spec:
  selector: { app.kubernetes.io/name: desk }
  ports: [{ name: http, port: 4000, targetPort: http }]
---
apiVersion: v1
kind: Service
metadata: { name: desk-grpc }
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: desk }
  ports: [{ name: grpc, port: 4001, targetPort: grpc }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: desk }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: desk }
  maxReplicas: 4
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: desk }
spec:
  selector: { matchLabels: { app.kubernetes.io/name: desk } }
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: desk }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: desk } }
  ingress:
    - ports: [{ port: 4000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
    - ports: [{ port: 4001 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: gateway } }
  egress:
    # Webhooks go to the internet, and to no private or link-local address.
    - ports: [{ port: 443 }, { port: 80 }]
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: { cidr: '2000::/3' }
