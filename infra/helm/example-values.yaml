# A whole set-up, which the tests render. Copy it, and put in your own addresses.
image:
  repository: registry.example.com/groundwire

settings:
  nats_url: nats://nats.nats.svc:4222
  qdrant_url: http://qdrant.qdrant.svc:6333

secrets:
  nats_token: {name: groundwire, key: nats-token}
  qdrant_key: {name: groundwire, key: qdrant-key}
  history_url: {name: groundwire, key: history-url}
  api_keys: {name: groundwire, key: api-keys}
  document_keys: {name: groundwire, key: document-keys}

modelCache:
  existingClaim: groundwire-models

keda:
  enabled: true
  monitoringEndpoint: nats-headless.nats.svc:8222
