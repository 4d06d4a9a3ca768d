apiVersion: apps/v1
kind: Deployment
metadata: { name: typedb }
spec:
  # Two pods behind one Service would each hold half a copy.
  replicas: 1
  strategy: { type: Recreate }
  selector: { matchLabels: { app.kubernetes.io/name: typedb } }
  template:
    metadata: { labels: { app.kubernetes.io/name: typedb } }
    spec:
      serviceAccountName: answergraph
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: typedb
          image: typedb/typedb:3.12.3
          args:
            - --logging.directory=/tmp/logs
            - --storage.rocksdb.cache-size=256mb
            - --storage.rocksdb.write-buffers-limit=128mb
            # By default it reports to its makers.
            - --diagnostics.reporting.metrics=false
            - --diagnostics.reporting.errors=false
            - --diagnostics.monitoring.enabled=false
          ports:
            - { name: http, containerPort: 8000 }
            - { name: grpc, containerPort: 1729 }
          readinessProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 5
          resources:
            requests: { cpu: 250m, memory: 1Gi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /var/lib/typedb/data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
        # The graphs could be rebuilt, but a changed password could not.
        - { name: data, persistentVolumeClaim: { claimName: typedb } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: typedb }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Service
metadata: { name: typedb }
spec:
  selector: { app.kubernetes.io/name: typedb }
  ports:
    - { name: http, port: 8000, targetPort: http }
    - { name: grpc, port: 1729, targetPort: grpc }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: typedb }
spec:
  podSelector: { matchLabels: { app.kubernetes.io/name: typedb } }
  ingress:
    - ports: [{ port: 8000 }]
      from:
        - podSelector: { matchLabels: { app.kubernetes.io/name: document-qa } }
