# Two or more pods of each service, on a PostgreSQL that you run. Set the image, the host name and the proxies.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: answergraph
resources:
  - ../../base
  - database-egress.yaml
# components:
#   - ../../components/monitoring
#   - ../../components/tls
#   - ../../components/typedb
images:
  - { name: answergraph, newName: registry.example.com/answergraph, newTag: 0.1.0 }
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # Where the ingress controller calls from. Until it is named, all shoppers share the rate limit of its address.
      - ANSWERGRAPH_TRUSTED_PROXIES=192.0.2.0/24
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: answergraph.example.com }
      - { op: add, path: /spec/tls, value: [{ hosts: [answergraph.example.com], secretName: gateway-certificate }] }
  - target: { kind: Deployment, labelSelector: app.kubernetes.io/component=service }
    patch: |
      - op: add
        path: /spec/template/spec/topologySpreadConstraints/-
        value:
          topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/component: service } }
          matchLabelKeys: [app.kubernetes.io/name]
