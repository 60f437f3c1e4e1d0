{{- /* Secrets that only some services read. Every service gets the others. */}}
{{- $modelCallers := list "extractor" "verifier" "corrector" "retriever" "generator" "guard" "gateway" }}
{{- $readers := dict
  "api_keys" (list "gateway") "document_keys" (list "gateway") "review_keys" (list "gateway")
  "qdrant_url" (list "retriever") "qdrant_key" (list "retriever") "history_url" (list "history")
  "llm_key" $modelCallers "llm_keys" $modelCallers "anthropic_key" (list "generator" "gateway")
}}
{{- $secrets := include "groundwire.given" .Values.secrets | fromJson }}
{{- $files := pick $secrets "nats_credentials" "nats_tls_ca" "nats_tls_cert" "nats_tls_key" }}
{{- range $name, $service := .Values.services }}
{{- $id := list $.Release $name }}
{{- $isGateway := eq $name "gateway" }}
{{- $hasModels := has $name (list "verifier" "retriever" "generator") }}
{{- $image := mergeOverwrite (deepCopy $.Values.image) (include "groundwire.given" $service.image | fromJson) }}
{{- $pod := mergeOverwrite (deepCopy $.Values.pod) ($service.pod | default dict) }}
{{- $settings := dict "home" "/tmp/home" "health_file" "/tmp/healthy" }}
{{- if $isGateway }}{{ $settings = merge $settings (dict "http_host" "0.0.0.0" "http_port" 8080) }}{{ end }}
{{- range list $.Values.settings $service.settings }}
  {{- range $setting, $value := . }}{{ $_ := set $settings $setting $value }}{{ end }}
{{- end }}
{{- range $setting, $_ := $files }}{{ $_ := set $settings $setting (printf "/secrets/%s" $setting) }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "groundwire.metadata" $id | nindent 2 }}
spec:
  {{- if not (include "groundwire.isScaled" (list $ $name)) }}
  replicas: {{ $service.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
  {{- if $hasModels }}
  progressDeadlineSeconds: 3900
  {{- end }}
  selector:
    matchLabels:
      {{- include "groundwire.selector" $id | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "groundwire.selector" $id | fromYaml) ($pod.labels | default dict) | toYaml | nindent 8 }}
      {{- with $pod.annotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- with omit $pod "annotations" "labels" "volumes" "volumeMounts" }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      automountServiceAccountToken: false
      # A Service called groundwire-http would otherwise set GROUNDWIRE_HTTP_PORT to tcp://…
      enableServiceLinks: false
      # As process 1, Python would ignore SIGTERM while it starts, and would not reap orphans.
      shareProcessNamespace: true
      # A replica finishes what it holds, and then has 15 s to send its last spans.
      {{- $drain := ternary (add 5 (int ($settings.http_drain_s | default 25))) 30 $isGateway }}
      terminationGracePeriodSeconds: {{ add $drain 15 }}
      containers:
        - name: {{ $name }}
          {{- $tag := $image.tag | default $.Chart.AppVersion }}
          image: {{ print $image.repository (ternary "@" ":" (hasPrefix "sha256:" $tag)) $tag | quote }}
          imagePullPolicy: {{ $image.pullPolicy }}
          args: [run, {{ $name }}]
          env:
            {{- range $setting, $value := include "groundwire.given" $settings | fromJson }}
            - name: GROUNDWIRE_{{ upper $setting }}
              {{- /* Kubernetes would expand $(NAME), and reads $$ as $. */}}
              value: {{ include "groundwire.text" $value | replace "$" "$$" | toJson }}
            {{- end }}
            {{- range $setting, $reference := $secrets }}
            {{- if and (not (hasKey $files $setting)) (has $name (get $readers $setting | default (list $name))) }}
            - name: GROUNDWIRE_{{ upper $setting }}
              valueFrom:
                secretKeyRef: {{ toJson $reference }}
            {{- end }}
            {{- end }}
            {{- $own := dict }}
            {{- range $service.env }}{{ $_ := set $own .name true }}{{ end }}
            {{- range $.Values.env }}
            {{- if not (hasKey $own .name) }}
            - {{ toJson . }}
            {{- end }}
            {{- end }}
            {{- range $service.env }}
            - {{ toJson . }}
            {{- end }}
          {{- if $isGateway }}
          ports:
            - {name: http, containerPort: 8080}
          lifecycle:
            # It goes on listening until the proxies have stopped sending it calls.
            preStop:
              exec: {command: [sleep, "5"]}
          {{- end }}
          startupProbe:
            {{- include "groundwire.isHealthyWithin" 10 | nindent 12 }}
            periodSeconds: 5
            failureThreshold: {{ ternary 720 36 $hasModels }}
          # The gateway's /readyz would take every gateway away while another service is down.
          readinessProbe:
            {{- include "groundwire.isHealthyWithin" 10 | nindent 12 }}
            periodSeconds: 5
          livenessProbe:
            {{- if $isGateway }}
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            {{- else }}
            # The file also ages while NATS is away, and a restart would not help with that.
            {{- include "groundwire.isHealthyWithin" 300 | nindent 12 }}
            {{- end }}
            periodSeconds: 30
          resources:
            {{- toYaml $service.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $hasModels }}
            - {name: models, mountPath: /models}
            {{- end }}
            {{- if $files }}
            - {name: secrets, mountPath: /secrets, readOnly: true}
            {{- end }}
            {{- range $pod.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        {{- if $hasModels }}
        - name: models
          {{- with $.Values.modelCache.existingClaim }}
          persistentVolumeClaim: {claimName: {{ quote . }}}
          {{- else }}
          emptyDir: {}
          {{- end }}
        {{- end }}
        {{- if $files }}
        - name: secrets
          projected:
            sources:
              {{- range $setting, $reference := $files }}
              - secret:
                  name: {{ quote $reference.name }}
                  items: [{key: {{ quote $reference.key }}, path: {{ $setting }}}]
              {{- end }}
        {{- end }}
        {{- range $pod.volumes }}
        - {{ toJson . }}
        {{- end }}
{{- end }}
