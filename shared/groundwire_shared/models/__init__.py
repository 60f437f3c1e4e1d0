"""Fetching model files, and running them on ONNX Runtime."""

import os

# Once imported, ONNX Runtime would report to Microsoft, from a thread that also crashes a forked
# process as it exits.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
