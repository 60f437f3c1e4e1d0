"""Fetching model files, and running them on ONNX Runtime."""
