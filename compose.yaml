# Every service in a container of its own, on PostgreSQL. docs/kubernetes.md says how to write the .env that it needs.
name: answergraph

x-settings: &settings
  ANSWERGRAPH_PORT: 4000
  ANSWERGRAPH_GRPC_PORT: 4001
  ANSWERGRAPH_SIGNING_SECRET: ${ANSWERGRAPH_SIGNING_SECRET:?set it in .env}
  DATABASE_URL: postgres://answergraph:${POSTGRES_PASSWORD:?set it in .env}@postgres/answergraph
  ANSWERGRAPH_DESK_URL: http://desk:4000
  ANSWERGRAPH_DOCUMENT_QA_URL: http://document-qa:4000
  ANSWERGRAPH_COMPATIBILITY_KG_URL: http://compatibility-kg:4000
  ANSWERGRAPH_SPARQL_URL: http://sparql:4000
  ANSWERGRAPH_NLU_URL: http://nlu:4000
  ANSWERGRAPH_EMBEDDING_URL: http://embedding:4000
  ANSWERGRAPH_DESK_GRPC: dns:///desk:4001
  ANSWERGRAPH_DOCUMENT_QA_GRPC: dns:///document-qa:4001
  ANSWERGRAPH_COMPATIBILITY_KG_GRPC: dns:///compatibility-kg:4001
  ANSWERGRAPH_NLU_GRPC: dns:///nlu:4001
  ANSWERGRAPH_EMBEDDING_GRPC: dns:///embedding:4001

x-service: &service
  build: .
  environment: *settings
  depends_on:
    postgres: { condition: service_healthy }
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp, '/data:uid=1000']
  cap_drop: [ALL]
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:4000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    start_period: 2m

services:
  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ['127.0.0.1:4000:4000']
    environment:
      <<: *settings
      ANSWERGRAPH_OPERATOR_KEY: ${ANSWERGRAPH_OPERATOR_KEY:-}
  desk:
    <<: *service
    command: [serve, desk]
  document-qa:
    <<: *service
    command: [serve, document-qa]
    environment:
      <<: *settings
      TYPEDB_URL: ${TYPEDB_URL:-}
      TYPEDB_PASSWORD: ${TYPEDB_PASSWORD:-}
  compatibility-kg:
    <<: *service
    command: [serve, compatibility-kg]
  sparql:
    <<: *service
    command: [serve, compatibility-kg]
    environment:
      <<: *settings
      ANSWERGRAPH_SPARQL_ONLY: 'true'
  nlu:
    <<: *service
    command: [serve, nlu]
  embedding:
    <<: *service
    command: [serve, embedding]

  postgres:
    image: pgvector/pgvector:pg17
    command: [-c, max_connections=300]
    environment:
      POSTGRES_USER: answergraph
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql/data']
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, answergraph]
      interval: 2s
      retries: 30

  # TYPEDB_URL=http://typedb:8000 docker compose --profile typedb up
  typedb:
    profiles: [typedb]
    image: typedb/typedb:3.12.3
    command:
      - --diagnostics.reporting.metrics=false
      - --diagnostics.reporting.errors=false
      - --diagnostics.monitoring.enabled=false
    ports: ['127.0.0.1:1729:1729', '127.0.0.1:8000:8000']
    volumes: ['typedb:/var/lib/typedb/data']
    restart: unless-stopped

volumes:
  postgres:
  typedb:
