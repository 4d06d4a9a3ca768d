apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: { name: answergraph }
spec:
  selector: { matchLabels: { app.kubernetes.io/component: service } }
  jobLabel: app.kubernetes.io/name
  podMetricsEndpoints:
    - port: metrics
      # Tells our `up`, process and Node.js metrics from those of other programs.
      relabelings: [{ action: replace, targetLabel: app, replacement: answergraph }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: monitoring }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/component: service } }
  ingress:
    - ports: [{ port: 9464 }]
      from:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
  egress:
    # Traces, once OTEL_EXPORTER_OTLP_ENDPOINT is set.
    - ports: [{ port: 4318 }]
      to:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
