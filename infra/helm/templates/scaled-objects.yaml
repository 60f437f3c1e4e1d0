{{- /* Requests also wait for max_live_runs, which more routers would not change. Replies do not. */}}
{{- $consumers := dict "router" (list "replies") "history" (list "history") }}
{{- $streams := dict "history" "GROUNDWIRE_ENDED" }}
{{- range $name, $service := .Values.services }}
{{- if include "groundwire.isScaled" (list $ $name) }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "groundwire.metadata" (list $.Release $name) | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ $.Release.Name }}-{{ $name }}
  minReplicaCount: {{ $service.replicas }}
  maxReplicaCount: {{ $service.maxReplicas }}
  triggers:
    {{- /* A command that waits for its turn is counted in the second queue, by its ticket. */}}
    {{- range get $consumers $name | default (list $name (printf "%s_tickets" $name)) }}
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: {{ quote $.Values.keda.monitoringEndpoint }}
        useHttps: {{ quote $.Values.keda.useHttps }}
        account: {{ quote $.Values.keda.account }}
        stream: {{ get $streams $name | default "GROUNDWIRE_WORK" }}
        consumer: {{ . }}
        lagThreshold: {{ int $service.lagThreshold | quote }}
    {{- end }}
{{- end }}
{{- end }}
