apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
  labels: { app.kubernetes.io/component: service }
spec:
  # gRPC clients find a new pod within this time, and a rollout must not end the old one sooner.
  minReadySeconds: 30
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 50% }
  template:
    metadata:
      labels: { app.kubernetes.io/component: service }
    spec:
      serviceAccountName: answergraph
      enableServiceLinks: false
      # The drain, then up to 10 s for each of the two ports to finish its calls.
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: { matchLabels: { app.kubernetes.io/component: service } }
          matchLabelKeys: [app.kubernetes.io/name]
      containers:
        - name: service
          image: answergraph
          ports:
            - { name: http, containerPort: 4000 }
            - { name: grpc, containerPort: 4001 }
            - { name: metrics, containerPort: 9464 }
          envFrom:
            - configMapRef: { name: settings }
          env:
            - name: ANSWERGRAPH_SIGNING_SECRET
              valueFrom: { secretKeyRef: { name: answergraph, key: ANSWERGRAPH_SIGNING_SECRET } }
          # The port opens after the migrations, which may take minutes on a large database.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      # Nothing in them outlives the pod: all state is in PostgreSQL.
      volumes:
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
