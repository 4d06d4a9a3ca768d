apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: database-egress }
spec:
  podSelector: { matchLabels: { answergraph/database-client: 'true' } }
  policyTypes: [Egress]
  egress:
    # Narrow it to your server with `to: [{ ipBlock: { cidr: … } }]`.
    - ports: [{ port: 5432 }]
