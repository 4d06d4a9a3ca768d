# Three healthy hours, then two in which everything goes wrong.
rule_files: [rules.yaml]
tests:
  - interval: 1m
    input_series:
      - series: up{app="answergraph", job="gateway", pod="alive"}
        values: 1+0x300
      - series: up{app="answergraph", job="gateway", pod="dead"}
        values: 0+0x300
      - series: up{app="answergraph", job="nlu"}
        values: 1+0x180 0+0x120
      - series: up{app="answergraph", job="desk"}
        values: 1+0x180 stale
      - series: answergraph_call_duration_seconds_count{service="gateway", protocol="http", code="OK"}
        values: 0+100x300
      - series: answergraph_call_duration_seconds_count{service="gateway", protocol="http", code="INVALID_INPUT"}
        values: 0+100x300
      - series: answergraph_call_duration_seconds_count{service="gateway", protocol="http", code="INTERNAL"}
        values: 0+1x180 180+20x120
      - series: answergraph_call_duration_seconds_count{service="nlu", protocol="grpc", code="STORAGE_FULL"}
        values: 0+0x180 0+1x120
      - series: answergraph_call_duration_seconds_count{service="embedding", protocol="grpc", code="OVERLOADED"}
        values: 0+1x180 180+60x120
      - series: answergraph_call_duration_seconds_bucket{service="gateway", protocol="http", operation="ask", le="1"}
        values: 0+100x180 18000+50x120
      - series: answergraph_call_duration_seconds_bucket{service="gateway", protocol="http", operation="ask", le="2.5"}
        values: 0+100x300
      - series: answergraph_call_duration_seconds_bucket{service="gateway", protocol="http", operation="ask", le="+Inf"}
        values: 0+100x300
      - series: answergraph_queue_depth{service="document-qa", queue="jobs"}
        values: 5+0x300
      - series: answergraph_call_duration_seconds_count{service="document-qa", protocol="job", code="OK"}
        values: 0+1x180 180+0x120
      - series: answergraph_asks_total{outcome="ANSWERED"}
        values: 0+80x180 14400+10x120
      - series: answergraph_asks_total{outcome="NO_ANSWER"}
        values: 0+20x180 3600+90x120
    promql_expr_test:
      - expr: max_over_time(ALERTS{alertstate="firing"}[3h])
        eval_time: 3h
        exp_samples: []
      - expr: count by (alertname, job, service) (ALERTS{alertstate="firing"})
        eval_time: 5h
        exp_samples:
          - { labels: '{alertname="AnswergraphServiceDown", job="nlu"}', value: 1 }
          - { labels: '{alertname="AnswergraphServiceDown", job="desk"}', value: 1 }
          - { labels: '{alertname="AnswergraphRequestsFailing"}', value: 1 }
          - { labels: '{alertname="AnswergraphStorageFull", service="nlu"}', value: 1 }
          - { labels: '{alertname="AnswergraphOverloaded", service="embedding"}', value: 1 }
          - { labels: '{alertname="AnswergraphSlowAnswers"}', value: 1 }
          - { labels: '{alertname="AnswergraphJobsStuck", service="document-qa"}', value: 1 }
          - { labels: '{alertname="AnswergraphAnswerRateFell"}', value: 1 }
