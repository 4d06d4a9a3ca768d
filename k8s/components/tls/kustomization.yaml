# TLS between the services, from the Secret `internal-certificate`: tls.crt, tls.key and ca.crt for answergraph.internal.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - ANSWERGRAPH_TLS_CERT_FILE=/tls/tls.crt
      - ANSWERGRAPH_TLS_KEY_FILE=/tls/tls.key
      - ANSWERGRAPH_TLS_CA_FILE=/tls/ca.crt
      - ANSWERGRAPH_DESK_URL=https://desk:4000
      - ANSWERGRAPH_DOCUMENT_QA_URL=https://document-qa:4000
      - ANSWERGRAPH_COMPATIBILITY_KG_URL=https://compatibility-kg:4000
      - ANSWERGRAPH_SPARQL_URL=https://sparql:4000
      - ANSWERGRAPH_NLU_URL=https://nlu:4000
      - ANSWERGRAPH_EMBEDDING_URL=https://embedding:4000
patches:
  - target: { kind: Deployment, labelSelector: app.kubernetes.io/component=service }
    patch: |
      - { op: add, path: /spec/template/spec/volumes/-, value: { name: tls, secret: { secretName: internal-certificate } } }
      - { op: add, path: /spec/template/spec/containers/0/volumeMounts/-, value: { name: tls, mountPath: /tls } }
  # The gateway's own port stays plain, behind the Ingress.
  - target: { kind: Deployment, name: desk|document-qa|compatibility-kg|sparql|nlu|embedding }
    patch: |
      - { op: add, path: /spec/template/spec/containers/0/startupProbe/httpGet/scheme, value: HTTPS }
      - { op: add, path: /spec/template/spec/containers/0/readinessProbe/httpGet/scheme, value: HTTPS }
      - { op: add, path: /spec/template/spec/containers/0/livenessProbe/httpGet/scheme, value: HTTPS }
