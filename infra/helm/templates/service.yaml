{{- $id := list .Release "gateway" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "groundwire.metadata" $id | nindent 2 }}
  {{- with .Values.http.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.http.type }}
  selector:
    {{- include "groundwire.selector" $id | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.http.port }}, targetPort: http}
