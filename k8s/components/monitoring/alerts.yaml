apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: { name: answergraph }
spec:
  groups:
    - name: answergraph
      rules:
        - alert: AnswergraphServiceDown
          # The second half holds when a service has no pod left to scrape.
          expr: |
            max by (job) (up{app="answergraph"}) == 0
              or (max by (job) (max_over_time(up{app="answergraph"}[1d])) unless max by (job) (up{app="answergraph"}))
          for: 2m
          labels: { severity: critical }
          annotations:
            summary: No pod of {{ $labels.job }} is running.
            description: Look at the events and the last log of its pods.
        - alert: AnswergraphRequestsFailing
          expr: |
            sum(rate(answergraph_call_duration_seconds_count{service="gateway", protocol="http", code=~"INTERNAL|SERVICE_UNAVAILABLE|DEADLINE_EXCEEDED|MODEL_UNAVAILABLE|MODEL_LOADING"}[5m]))
              / sum(rate(answergraph_call_duration_seconds_count{service="gateway", protocol="http"}[5m])) > 0.02
          for: 5m
          labels: { severity: critical }
          annotations:
            summary: '{{ $value | humanizePercentage }} of requests fail through no fault of the caller.'
            description: The dashboard shows errors by service. If all services have them, look at PostgreSQL.
        - alert: AnswergraphStorageFull
          expr: sum by (service) (rate(answergraph_call_duration_seconds_count{code="STORAGE_FULL"}[5m])) > 0
          labels: { severity: critical }
          annotations:
            summary: '{{ $labels.service }} cannot write, because the disk of the database is full.'
            description: Add space. Waiting jobs go on by themselves.
        - alert: AnswergraphOverloaded
          expr: sum by (service) (rate(answergraph_call_duration_seconds_count{code="OVERLOADED"}[5m])) > 0.1
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: '{{ $labels.service }} is refusing calls.'
            description: Raise maxReplicas of its autoscaler, or see why its new pods are not scheduled.
        - alert: AnswergraphSlowAnswers
          expr: |
            histogram_quantile(0.95, sum by (operation, le) (rate(answergraph_call_duration_seconds_bucket{service="gateway", protocol="http", operation=~"ask|compatibility"}[5m]))) > 1
          for: 10m
          labels: { severity: warning }
          annotations:
            summary: One in twenty {{ $labels.operation }} requests takes over a second.
            description: Compare the CPU of embedding with its request, then the latency of each gRPC call.
        - alert: AnswergraphJobsStuck
          expr: |
            max by (service) (answergraph_queue_depth{queue="jobs"}) > 0
              unless sum by (service) (rate(answergraph_call_duration_seconds_count{protocol="job", code="OK"}[30m])) > 0
          for: 30m
          labels: { severity: warning }
          annotations:
            summary: '{{ $labels.service }} has jobs waiting, and has finished none for half an hour.'
            description: The dashboard shows the code with which each try ends.
        - alert: AnswergraphAnswerRateFell
          expr: |
            sum(rate(answergraph_asks_total{outcome="ANSWERED"}[1h])) / sum(rate(answergraph_asks_total[1h]))
              < 0.5 * sum(rate(answergraph_asks_total{outcome="ANSWERED"}[1d] offset 1h)) / sum(rate(answergraph_asks_total[1d] offset 1h))
              and sum(increase(answergraph_asks_total[1h])) > 100
          for: 30m
          labels: { severity: warning }
          annotations:
            summary: The share of questions that get an answer is under half of the day before.
            description: Look for deleted manuals, a raised threshold, or a client that sends other text than questions.
