"""Where telemetry goes. Nothing leaves the machine unless a standard `OTEL_*` variable says so."""

import os
import uuid
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any, Literal

from opentelemetry.sdk.resources import OTELResourceDetector, Resource

from groundwire_shared.telemetry.logs import logger

Signal = Literal["traces", "metrics", "logs"]

RELEASE = version("groundwire")
LOGS = "logs" if find_spec("opentelemetry.logs") else "_logs"
"""The name of OpenTelemetry's logs modules. It changed in 1.46, and LiteLLM pins an older one."""
_EXPORTERS = {
    "traces": ("trace_exporter", "OTLPSpanExporter"),
    "metrics": ("metric_exporter", "OTLPMetricExporter"),
    "logs": ("log_exporter" if LOGS == "logs" else "_log_exporter", "OTLPLogExporter"),
}


def otlp_endpoint(signal: Signal) -> str | None:
    """The URL to which a signal is exported, or None."""
    chosen = os.environ.get(f"OTEL_{signal.upper()}_EXPORTER", "")
    if chosen and "otlp" not in chosen:
        return None
    return _variable(signal, "ENDPOINT") or ("http://localhost:4318" if chosen else None)


def exporter_for(signal: Signal) -> Any:
    """The OTLP exporter for a signal, or None if the signal is not exported."""
    if not otlp_endpoint(signal):
        return None
    protocol = "grpc" if _variable(signal, "PROTOCOL") == "grpc" else "http"
    module, name = _EXPORTERS[signal]
    try:
        exporters = import_module(f"opentelemetry.exporter.otlp.proto.{protocol}.{module}")
    except ImportError:
        logger.warning("To export %s, pip install opentelemetry-exporter-otlp-proto-grpc", signal)
        return None
    return getattr(exporters, name)()


def resource_of(service: str, environment: str) -> Resource:
    ours = {
        "service.name": f"groundwire-{service}",
        "service.version": RELEASE,
        "service.instance.id": str(uuid.uuid4()),  # Or the counters of two replicas would clash.
        "deployment.environment.name": environment,
    }
    return Resource.create(ours).merge(OTELResourceDetector().detect())


def _variable(signal: Signal, name: str) -> str | None:
    own, general = f"OTEL_EXPORTER_OTLP_{signal.upper()}_{name}", f"OTEL_EXPORTER_OTLP_{name}"
    return os.getenv(own) or os.getenv(general)
