# A TypeDB that holds a live copy of the document graph.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - typedb.yaml
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: document-qa }
      spec:
        template:
          spec:
            containers:
              - name: service
                env:
                  - { name: TYPEDB_URL, value: 'http://typedb:8000' }
                  - name: TYPEDB_PASSWORD
                    valueFrom: { secretKeyRef: { name: answergraph, key: TYPEDB_PASSWORD, optional: true } }
