name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # Debian for its Chromium and promtool, and the oldest Node that a host may have.
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v4
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: mamba-org/setup-micromamba@v2
        with: { micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none }
      - uses: actions/cache@v4
        with:
          path: ~/.cache/answergraph/models/compiled
          key: models-${{ hashFiles('services/embedding/src/files/pinned-models.ts', 'services/embedding/src/compiling/*') }}
      - run: |
          git config --global --add safe.directory '*'
          npm install --global npm@11
          bash .ci/run

  typedb:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      TYPEDB_URL: http://127.0.0.1:8000
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24 }
      # Through compose, which passes the flags that stop TypeDB from reporting to its makers.
      - run: docker compose up --detach typedb
        env: { ANSWERGRAPH_SIGNING_SECRET: unused, POSTGRES_PASSWORD: unused }
      - run: npm install --global npm@11 && npm ci
      - run: curl --fail --retry 30 --retry-delay 2 --retry-all-errors "$TYPEDB_URL/health"
      - run: npm test -- typedb

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Start every service from the image
        run: |
          for name in ANSWERGRAPH_SIGNING_SECRET POSTGRES_PASSWORD; do echo "$name=$(openssl rand -hex 32)"; done > .env
          docker compose up --build --wait
      - name: Ask through the gateway
        run: |
          key=$(docker compose exec -T gateway answergraph key create --store shop --role admin)
          curl --fail --silent http://127.0.0.1:4000/graphql --header "Authorization: Bearer $key" \
            --json '{"query": "{ ask(input: {question: \"How do I start?\"}) { outcome } }"}' | grep NO_ANSWER
      - if: failure()
        run: docker compose logs
