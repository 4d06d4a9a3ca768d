# One pod of each service, and a PostgreSQL of its own with no replica and no backup.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: answergraph
resources:
  - ../../base
  - postgres.yaml
images:
  - { name: answergraph, newTag: 0.1.0 }
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
      - { op: replace, path: /spec/maxReplicas, value: 3 }
