apiVersion: apps/v1
kind: Deployment
metadata: { name: every-service-with-tables }
spec:
  template:
    metadata:
      labels: { answergraph/database-client: 'true' }
    spec:
      containers:
        - name: service
          env:
            - name: DATABASE_URL
              valueFrom: { secretKeyRef: { name: answergraph, key: DATABASE_URL } }
