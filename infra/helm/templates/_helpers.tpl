{{/* The labels that select a service's pods. It takes the release and the service's name. */}}
{{- define "groundwire.selector" -}}
app.kubernetes.io/name: groundwire
app.kubernetes.io/instance: {{ (first .).Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* The metadata of a service's objects. It takes the same. */}}
{{- define "groundwire.metadata" -}}
name: {{ (first .).Name }}-{{ last . }}
namespace: {{ (first .).Namespace | quote }}
labels:
  {{- include "groundwire.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ (first .).Service }}
{{- end }}

{{/* A map without its nulls and empty strings, as JSON. */}}
{{- define "groundwire.given" -}}
{{- $given := dict }}
{{- range $name, $value := . }}
{{- if not (has (toJson $value) (list "null" `""`)) }}{{ $_ := set $given $name $value }}{{ end }}
{{- end }}
{{- toJson $given }}
{{- end }}

{{/* A setting's value, as its variable holds it. JSON keeps 4000000000 from becoming 4e+09. */}}
{{- define "groundwire.text" -}}
{{- if kindIs "string" . }}{{ . }}
{{- else if kindIs "slice" . }}{{ join "," . }}
{{- else }}{{ toJson . }}
{{- end }}
{{- end }}

{{/* A quantity such as 500m or 2Gi, as a plain number. Empty if its unit is not known here. */}}
{{- define "groundwire.amount" -}}
{{- $units := dict "" 1 "m" 0.001 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "Ki" 1024 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 }}
{{- $number := regexFind `^[0-9.]+(e[+-]?[0-9]+)?` (toString .) }}
{{- with get $units (trimPrefix $number (toString .)) }}{{ mulf $number . }}{{ end }}
{{- end }}

{{/* "true" if the history records runs. YAML reads a bare `off` as false. */}}
{{- define "groundwire.hasHistory" -}}
{{- if not (has (toString .Values.settings.history) (list "off" "false")) }}true{{ end }}
{{- end }}

{{/* "true" if KEDA sets a service's replicas. It takes the root and the service's name. */}}
{{- define "groundwire.isScaled" -}}
{{- $root := first . }}
{{- $service := get $root.Values.services (last .) }}
{{- $hasQueue := or (ne (last .) "history") (include "groundwire.hasHistory" $root) }}
{{- /* Never from zero: a client gives up on a service that has no replica. */}}
{{- $least := int $service.replicas }}
{{- if and $root.Values.keda.enabled $hasQueue $least (gt (int $service.maxReplicas) $least) }}true{{ end }}
{{- end }}

{{/* A probe that passes if the health file was touched within so many seconds. */}}
{{- define "groundwire.isHealthyWithin" -}}
exec:
  command: [sh, -c, "find \"$GROUNDWIRE_HEALTH_FILE\" -newermt '{{ . }} seconds ago' | grep -q ."]
timeoutSeconds: 5
{{- end }}
