{{- /* The rules that span several values, or whose refusal needs advice. values.schema.json has the rest. */}}
{{- $secrets := include "groundwire.given" .Values.secrets | fromJson }}
{{- $given := merge (include "groundwire.given" .Values.settings | fromJson) $secrets }}
{{- $faults := list }}

{{- if not .Values.image.repository }}
  {{- $faults = append $faults "Set image.repository to an image that you have built from infra/Dockerfile." }}
{{- end }}
{{- if not $given.nats_url }}
  {{- $faults = append $faults "Set settings.nats_url, or secrets.nats_url if it holds a password, to a NATS server with JetStream." }}
{{- end }}
{{- if and .Values.services.retriever.replicas (not $given.qdrant_url) }}
  {{- $faults = append $faults "Set settings.qdrant_url, since a pod would lose its own index. To do without collections, set services.retriever.replicas to 0." }}
{{- end }}
{{- if and (include "groundwire.hasHistory" .) (not $given.history_url) }}
  {{- $faults = append $faults "Set secrets.history_url to a PostgreSQL database, since a pod would lose its own. To record nothing, set settings.history to off." }}
{{- end }}
{{- if and .Values.services.gateway.replicas (not (or $given.api_keys $given.review_keys $given.document_keys)) }}
  {{- $faults = append $faults "Set secrets.api_keys, since the gateway listens beyond loopback only with a key." }}
{{- end }}
{{- if and $given.nats_token $given.nats_credentials }}
  {{- $faults = append $faults "Set only one of secrets.nats_token and secrets.nats_credentials." }}
{{- end }}
{{- if ne (empty $given.nats_tls_cert) (empty $given.nats_tls_key) }}
  {{- $faults = append $faults "Set both of secrets.nats_tls_cert and secrets.nats_tls_key, or neither." }}
{{- end }}

{{- /* Each address's pattern and an example. The schema's refusal would print a password. */}}
{{- $server := `([^\s,/:]+|\[[^\s,]+\])(:\d+)?(/[^\s,]*)?` }}
{{- $nats := print `(?i:\s*(nats|tls|wss?)://)?` $server }}
{{- $http := list `https?://\S+` "http://host/path or https://host/path" }}
{{- $addresses := dict
  "nats_url" (list (printf "%s(,%s)*" $nats $nats) "nats://host:4222 or tls://host:4222, with commas between servers")
  "qdrant_url" (list (print `(?i:https?://)?` $server) "http://host:6333 or https://host")
  "history_url" (list `postgres(ql)?(\+psycopg)?://.*` "postgresql://host/database")
}}
{{- $scopes := dict "" .Values }}
{{- range $name, $service := .Values.services }}
  {{- $_ := set $scopes (printf "services.%s." $name) $service }}
  {{- if and $.Values.keda.enabled $service.maxReplicas (lt (int $service.maxReplicas) (int $service.replicas)) }}
    {{- $faults = append $faults (printf "Raise services.%s.maxReplicas to at least its replicas." $name) }}
  {{- end }}
  {{- $resources := $service.resources | default dict }}
  {{- range $kind, $limit := $resources.limits }}
    {{- $request := get ($resources.requests | default dict) $kind }}
    {{- $least := include "groundwire.amount" $request }}
    {{- $most := include "groundwire.amount" $limit }}
    {{- if and $least $most (gt (float64 $least) (float64 $most)) }}
      {{- $faults = append $faults (printf "In services.%s.resources, lower requests.%s (%v) or raise limits.%s (%v), since a request may not exceed its limit." $name $kind $request $kind $limit) }}
    {{- end }}
  {{- end }}
{{- end }}
{{- range $path, $scope := $scopes }}
  {{- range $name, $value := include "groundwire.given" $scope.settings | fromJson }}
    {{- if regexMatch "_(keys?|token|credentials)$|^nats_tls_" $name }}
      {{- $faults = append $faults (printf "Move %ssettings.%s into a Secret, and set secrets.%s to {name: SECRET, key: KEY}." $path $name $name) }}
    {{- else if hasKey $secrets $name }}
      {{- $faults = append $faults (printf "Set only one of %ssettings.%s and secrets.%s." $path $name $name) }}
    {{- else if and (hasSuffix "_url" $name) (regexMatch "(^|,|//)[^/,]*@|[?&]password=" (toString $value)) }}
      {{- $faults = append $faults (printf "Move %ssettings.%s to secrets.%s, since it holds a user or a password." $path $name $name) }}
    {{- else if hasSuffix "_url" $name }}
      {{- $form := get $addresses $name | default $http }}
      {{- if not (regexMatch (printf "^%s$" (first $form)) (trim $value)) }}
        {{- $faults = append $faults (printf "Write %ssettings.%s as %s." $path $name (last $form)) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $image := include "groundwire.given" $scope.image | fromJson }}
  {{- if and $image.repository (not (regexMatch `^([^/@\s]+/)?[a-z0-9]([a-z0-9._/-]*[a-z0-9])?$` $image.repository)) }}
    {{- $faults = append $faults (printf "Set %simage.repository to a lower-case name with no scheme, as host:5000/groundwire. A tag or a digest goes in %simage.tag." $path $path) }}
  {{- end }}
  {{- if and $image.tag (not (regexMatch `^(\w[\w.-]{0,127}|(\w[\w.-]{0,127}@)?sha256:[0-9a-f]{64})$` $image.tag)) }}
    {{- $faults = append $faults (printf "Set %simage.tag to a tag such as 1.2.3, or to sha256: and the 64 digits of a digest." $path) }}
  {{- end }}
  {{- range $scope.env }}
    {{- if hasPrefix "GROUNDWIRE_" (upper .name) }}
      {{- $faults = append $faults (printf "Move %s from %senv to settings or secrets." .name $path) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- if and .Values.keda.enabled (not (regexMatch "^[^/@\\s]+:\\d+$" .Values.keda.monitoringEndpoint)) }}
  {{- $faults = append $faults "Set keda.monitoringEndpoint to NATS's monitoring port, as host:8222, with no scheme." }}
{{- end }}
{{- /* KEDA puts 9 characters before a name, the chart up to 10 after it, and a label holds 63. */}}
{{- if not (regexMatch "^[a-z][a-z0-9-]{0,43}$" .Release.Name) }}
  {{- $faults = append $faults "Give the release a name that starts with a letter, and has at most 44 letters, digits and hyphens." }}
{{- end }}

{{- if $faults }}{{ fail (printf "\n%s" (join "\n" $faults)) }}{{ end }}
