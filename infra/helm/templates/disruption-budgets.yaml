{{- range $name, $_ := .Values.services }}
{{- $id := list $.Release $name }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "groundwire.metadata" $id | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "groundwire.selector" $id | nindent 6 }}
{{- end }}
