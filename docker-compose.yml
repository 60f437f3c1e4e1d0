# docker compose up --detach --wait --scale verifier=4
# docs/deploy.md is the manual.
name: groundwire

x-kept-running: &kept-running
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 20m, max-file: "3"}

x-our-image: &our-image
  image: ${APP_IMAGE:-groundwire:local}
  # It is built here. Under the default name, a registry could only hold a stranger's.
  pull_policy: never
  read_only: true
  cap_drop: [ALL]

x-after-secrets: &after-secrets
  secrets: {condition: service_completed_successfully}

x-service: &service
  <<: [*kept-running, *our-image]
  init: true
  tmpfs: [/tmp]
  # The groundwire.toml there holds the secrets, so `docker compose exec` finds them too.
  working_dir: /secrets
  volumes: ["secrets:/secrets:ro"]
  env_file: [{path: .env, required: false}]
  environment: &environment
    GROUNDWIRE_NATS_URL: nats://nats:4222
    GROUNDWIRE_QDRANT_URL: http://qdrant:6333
    GROUNDWIRE_HOME: /tmp/home
    GROUNDWIRE_HEALTH_FILE: /tmp/healthy
    GROUNDWIRE_PRELOAD: ${GROUNDWIRE_PRELOAD:-english,multilingual,answering}
    GROUNDWIRE_LOG_FORMAT: ${GROUNDWIRE_LOG_FORMAT:-json}
    GROUNDWIRE_ENVIRONMENT: ${GROUNDWIRE_ENVIRONMENT:-compose}
    OTEL_EXPORTER_OTLP_ENDPOINT: ${OTLP_ENDPOINT:-http://jaeger:4318}
    OTEL_LOGS_EXPORTER: ${OTEL_LOGS_EXPORTER:-none}  # Jaeger stores no events.
    HF_HUB_DISABLE_PROGRESS_BARS: "1"
  depends_on: &after-the-bus
    <<: *after-secrets
    nats: {condition: service_healthy}
    jaeger: {condition: service_started} # So that it stops last, and takes the last spans.
  # A replica takes up to 30 s to finish what it holds, and then sends its last spans.
  stop_grace_period: 45s
  healthcheck: &fresh-health-file
    test: [CMD-SHELL, "find /tmp/healthy -newermt '10 seconds ago' | grep -q ."]
    interval: 5s
    timeout: 5s
    retries: 3
    start_period: 2m

services:
  secrets:
    <<: *our-image
    # The only build: several of one image would race for its name.
    build:
      context: .
      dockerfile: infra/Dockerfile
      args: [PYTHON_IMAGE, EXTRAS]
    entrypoint: [python, /opt/groundwire/make_secrets.py, /secrets]
    network_mode: none
    volumes: ["secrets:/secrets"]

  nats:
    <<: *kept-running
    image: ${NATS_IMAGE:-nats:2.11.17-alpine}
    command: [--config, /etc/nats/groundwire.conf]
    ports: ["127.0.0.1:${NATS_PORT:-4222}:4222"]
    volumes:
      - ./infra/nats.conf:/etc/nats/groundwire.conf:ro
      - secrets:/secrets:ro
      - nats:/data
    depends_on: *after-secrets
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      timeout: 5s
      start_period: 2m

  qdrant:
    <<: *kept-running
    image: ${QDRANT_IMAGE:-qdrant/qdrant:v1.19.2}
    entrypoint:
      - bash
      - -ec
      - |
        QDRANT__SERVICE__API_KEY=$$(cat /secrets/qdrant-key)
        export QDRANT__SERVICE__API_KEY
        exec ./entrypoint.sh
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    ports: ["127.0.0.1:${QDRANT_PORT:-6333}:6333"]
    volumes: ["secrets:/secrets:ro", "qdrant:/qdrant/storage"]
    depends_on: *after-secrets
    healthcheck:
      # The image has neither curl nor wget.
      test: [CMD, bash, -c, ": > /dev/tcp/127.0.0.1/6333"]
      interval: 5s
      timeout: 5s
      start_period: 2m

  jaeger:
    <<: *kept-running
    image: ${JAEGER_IMAGE:-jaegertracing/jaeger:2.19.0}
    command: [--config, /etc/collector.yaml]
    ports:
      - 127.0.0.1:${JAEGER_PORT:-16686}:16686
      - 127.0.0.1:${METRICS_PORT:-8889}:8889
      - 127.0.0.1:${OTLP_PORT:-4318}:4318
    volumes: ["./infra/collector.yaml:/etc/collector.yaml:ro"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:16686/"]
      interval: 5s
      timeout: 5s
      start_period: 2m

  router:
    <<: *service
    command: [run, router]

  extractor:
    <<: *service
    command: [run, extractor]

  verifier:
    <<: *service
    command: [run, verifier]
    volumes: ["secrets:/secrets:ro", "models:/models"]
    healthcheck: &after-a-download
      <<: *fresh-health-file
      start_period: 1h # The first start downloads up to 1 GB.

  corrector:
    <<: *service
    command: [run, corrector]

  retriever:
    <<: *service
    command: [run, retriever]
    volumes: ["secrets:/secrets:ro", "models:/models"]
    depends_on:
      <<: *after-the-bus
      qdrant: {condition: service_healthy}
    healthcheck: *after-a-download

  generator:
    <<: *service
    command: [run, generator]
    volumes: ["secrets:/secrets:ro", "models:/models"]
    healthcheck: *after-a-download

  tools:
    <<: *service
    command: [run, tools]

  guard:
    <<: *service
    command: [run, guard]

  gateway:
    <<: *service
    command: [run, gateway]
    environment:
      <<: *environment
      GROUNDWIRE_HTTP_HOST: 0.0.0.0 # Within its container.
      GROUNDWIRE_HTTP_PORT: "8080"
    # For several replicas, give a range, as in HTTP_PORT=8080-8083.
    ports: ["127.0.0.1:${HTTP_PORT:-8080}:8080"]

  # More than one replica needs PostgreSQL: set GROUNDWIRE_HISTORY_URL in .env.
  history:
    <<: *service
    command: [run, history]
    environment:
      <<: *environment
      GROUNDWIRE_HOME: /history
    volumes: ["secrets:/secrets:ro", "history:/history"]

volumes:
  history:
  secrets:
  nats:
  qdrant:
  models:
