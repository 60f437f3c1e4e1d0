# docs/kubernetes.md is the manual.

image:
  # Build it from infra/Dockerfile, and push it to a registry of your own.
  repository: ""
  # A tag, or a digest as sha256:… Empty stands for the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent

# Any setting of docs/settings.md that is not secret, such as nats_url and qdrant_url.
settings:
  preload: [english, multilingual, answering]
  log_format: json
  environment: kubernetes

# Settings that come from Secrets of your own, as in `api_keys: {name: groundwire, key: api-keys}`.
# nats_credentials and the nats_tls settings are mounted as files.
secrets: {}

# Other variables, such as HF_* and OTEL_*, as in a container's `env`.
env: []

modelCache:
  # A ReadWriteMany PersistentVolumeClaim. Without one, each new pod downloads its models.
  existingClaim: ""

# For every pod: annotations, labels, nodeSelector, tolerations, affinity, topologySpreadConstraints,
# priorityClassName, serviceAccountName, imagePullSecrets, volumes and volumeMounts.
# Each has Kubernetes's own form, as in `imagePullSecrets: [{name: regcred}]`.
pod:
  securityContext:
    runAsNonRoot: true
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 10001
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}

http:
  type: ClusterIP
  port: 8080
  annotations: {}

keda:
  enabled: false
  # NATS's HTTP monitoring port, as host:port.
  monitoringEndpoint: ""
  account: $G
  useHttps: false

# A service also takes its own `image`, `settings`, `env` and `pod`.
# `replicas` is the least that KEDA leaves, and `lagThreshold` the backlog that it allows a replica.
# The requests come from docs/measurements.md. A replica runs its models in a thread for each core
# of its CPU limit, and each thread takes memory.
services:
  router:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 32
    resources:
      requests: {cpu: 250m, memory: 256Mi}
  extractor:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 16
    resources:
      requests: {cpu: 100m, memory: 256Mi}
  verifier:
    replicas: 1
    maxReplicas: 8
    lagThreshold: 4
    resources:
      requests: {cpu: 2, memory: 2048Mi}
      limits: {cpu: 2}
  corrector:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 16
    resources:
      requests: {cpu: 50m, memory: 256Mi}
  retriever:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 4
    resources:
      requests: {cpu: 1, memory: 2304Mi}
      limits: {cpu: 2}
  generator:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 16
    resources:
      requests: {cpu: 500m, memory: 768Mi}
      limits: {cpu: 2}
  tools:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 16
    resources:
      requests: {cpu: 50m, memory: 256Mi}
  guard:
    replicas: 1
    maxReplicas: 4
    lagThreshold: 16
    resources:
      requests: {cpu: 50m, memory: 256Mi}
  gateway:
    replicas: 1
    resources:
      requests: {cpu: 250m, memory: 512Mi}
  history:
    replicas: 1
    maxReplicas: 2
    lagThreshold: 200
    resources:
      requests: {cpu: 100m, memory: 192Mi}
