# Jaeger 2 is an OpenTelemetry Collector with a trace viewer built in. It keeps the latest traces
# in memory, and offers the metrics for Prometheus to scrape.
receivers:
  otlp:
    protocols:
      http:
        endpoint: 0.0.0.0:4318

processors:
  batch:

exporters:
  jaeger_storage_exporter:
    trace_storage: recent
  prometheus:
    endpoint: 0.0.0.0:8889

extensions:
  jaeger_storage:
    backends:
      recent:
        memory:
          max_traces: 20000
  jaeger_query:
    storage:
      traces: recent
    http:
      endpoint: 0.0.0.0:16686

service:
  extensions: [jaeger_storage, jaeger_query]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [batch]
      exporters: [jaeger_storage_exporter]
    metrics:
      receivers: [otlp]
      processors: [batch]
      exporters: [prometheus]
