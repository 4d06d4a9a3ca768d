apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: default }
spec:
  podSelector: {}
  # Nothing comes in unless a pod's own policy allows it.
  policyTypes: [Ingress, Egress]
  egress:
    - to: [{ podSelector: {} }]
    # To any address, since a node-local DNS cache is not a pod that a selector could name.
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
