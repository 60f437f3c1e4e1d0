"""One trace per request, across processes. Users' text stays out of it unless switched on."""

import logging
import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import version

from opentelemetry import trace
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from groundwire_contracts.errors import GroundwireError

logger = logging.getLogger("groundwire")

_PROPAGATOR = TraceContextTextMapPropagator()


class Telemetry:
    """The spans of one service."""

    def __init__(self, service: str, *, with_content: bool = False) -> None:
        self._service, self._with_content = service, with_content

    @contextmanager
    def span(
        self,
        name: str,
        *,
        run_id: str | None = None,
        parent: Mapping[str, str] | None = None,
        kind: SpanKind = SpanKind.INTERNAL,
    ) -> Iterator[Span]:
        """`parent` is a message's headers. Without it, the parent is the current span."""
        headers = {name.lower(): value for name, value in (parent or {}).items()}
        context = None if parent is None else _PROPAGATOR.extract(headers)
        # An exception's message may quote the text that caused it, so only its type is recorded.
        with _tracer(self._service).start_as_current_span(
            name, context, kind, record_exception=False, set_status_on_exception=False
        ) as span:
            span.set_attribute("groundwire.service", self._service)
            if run_id:
                tag_run(run_id)
            try:
                yield span
            except Exception as error:
                _mark_failed(span, error)
                raise

    def record_content(self, name: str, content: str) -> None:
        if self._with_content:
            trace.get_current_span().set_attribute(f"groundwire.{name}", content)

    def describe(self, error: Exception) -> str:
        """An error as it may be shown outside the run."""
        if self._with_content or isinstance(error, GroundwireError):
            return f"{type(error).__name__}: {error}"
        return type(error).__name__

    def log_failure(self, what: str, error: Exception) -> None:
        _mark_failed(trace.get_current_span(), error)
        frames = "".join(traceback.format_tb(error.__traceback__))
        logger.error(
            "%s failed in trace %s: %s\n%s", what, trace_id(), self.describe(error), frames
        )


def trace_headers() -> dict[str, str]:
    """The headers that make a message's handler a child of the current span."""
    headers: dict[str, str] = {}
    _PROPAGATOR.inject(headers)
    return headers


def tag_run(run_id: str) -> None:
    trace.get_current_span().set_attribute("groundwire.run_id", run_id)


def trace_id() -> str | None:
    context = trace.get_current_span().get_span_context()
    return trace.format_trace_id(context.trace_id) if context.is_valid else None


def otlp_endpoint() -> str | None:
    """Where spans go. Nothing leaves the machine unless a standard variable says so."""
    exporter = os.environ.get("OTEL_TRACES_EXPORTER", "")
    if exporter and "otlp" not in exporter:
        return None
    return _otlp_variable("ENDPOINT") or ("http://localhost:4318" if exporter else None)


def _mark_failed(span: Span, error: Exception) -> None:
    span.set_status(StatusCode.ERROR)
    span.set_attribute("error.type", type(error).__name__)


def _tracer(service: str) -> Tracer:
    # An application that has set up tracing gets our spans in its own pipeline.
    provider = trace.get_tracer_provider()
    if isinstance(provider, trace.ProxyTracerProvider):
        return _own_tracer(service)
    return provider.get_tracer("groundwire")


@cache
def _own_tracer(service: str) -> Tracer:
    ours = {"service.name": f"groundwire-{service}", "service.version": version("groundwire")}
    provider = TracerProvider(resource=Resource.create(ours).merge(OTELResourceDetector().detect()))
    if export := _export():
        provider.add_span_processor(export)
    return provider.get_tracer("groundwire")


@cache
def _export() -> BatchSpanProcessor | None:
    """One for all services in the process: on exit, a dead collector is waited for only once."""
    exporter = _exporter() if otlp_endpoint() else None
    return BatchSpanProcessor(exporter) if exporter else None


def _exporter() -> SpanExporter | None:
    protocol = "grpc" if _otlp_variable("PROTOCOL") == "grpc" else "http"
    try:
        module = import_module(f"opentelemetry.exporter.otlp.proto.{protocol}.trace_exporter")
    except ImportError:
        logger.warning("No spans are exported: pip install opentelemetry-exporter-otlp-proto-grpc")
        return None
    exporter: SpanExporter = module.OTLPSpanExporter()
    return exporter


def _otlp_variable(name: str) -> str | None:
    return os.getenv(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.getenv(f"OTEL_EXPORTER_OTLP_{name}")
