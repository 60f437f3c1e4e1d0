"""One trace per request, across processes."""

import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from opentelemetry import baggage, context, trace
from opentelemetry.baggage.propagation import W3CBaggagePropagator
from opentelemetry.context import Context
from opentelemetry.propagators.composite import CompositePropagator
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from groundwire_contracts.errors import GroundwireError
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry.export import RELEASE, exporter_for, resource_of
from groundwire_shared.telemetry.logs import logger

_PROPAGATOR = CompositePropagator([TraceContextTextMapPropagator(), W3CBaggagePropagator()])
_RUN, _THREAD = "groundwire.run_id", "groundwire.thread_id"


class Telemetry:
    """The spans of one service."""

    def __init__(self, service: str, settings: Settings) -> None:
        self._service, self._environment = service, settings.environment
        self._with_content = settings.trace_content

    @contextmanager
    def span(
        self,
        name: str,
        *,
        run_id: str | None = None,
        parent: Mapping[str, str] | None = None,
        kind: SpanKind = SpanKind.INTERNAL,
        attributes: Mapping[str, str] | None = None,
    ) -> Iterator[Span]:
        """Starts a span, under the one in the message headers `parent` or else the current one."""
        headers = {name.lower(): value for name, value in (parent or {}).items()}
        around = (
            context.get_current() if parent is None else _PROPAGATOR.extract(headers, Context())
        )
        given = (
            self._attributes(around) | ({_RUN: run_id} if run_id else {}) | dict(attributes or {})
        )
        span = _tracer(self._service, self._environment).start_span(name, around, kind, given)
        token = context.attach(trace.set_span_in_context(span, around))
        try:
            yield span
        except Exception as error:
            _mark_failed(span, error)  # Only its type, since its message may quote users' text.
            raise
        finally:
            context.detach(token)
            span.end()

    def record_content(self, name: str, content: Callable[[], str]) -> None:
        """Records users' text on the current span, but only if `trace_content` is on."""
        if self._with_content:
            trace.get_current_span().set_attribute(f"groundwire.{name}", content())

    def describe(self, error: Exception) -> str:
        """An error's type, with its message only if that is safe to show outside the run."""
        if self._with_content or isinstance(error, GroundwireError):
            return f"{type(error).__name__}: {error}"[:500]
        return type(error).__name__

    def log_failure(self, what: str, error: Exception) -> None:
        _mark_failed(trace.get_current_span(), error)
        frames = "".join(traceback.format_tb(error.__traceback__))
        logger.error(
            "%s failed in trace %s: %s\n%s", what, trace_id(), self.describe(error), frames
        )

    def _attributes(self, around: Context) -> dict[str, str]:
        """The attributes for each span, since an application's provider has its own resource."""
        attributes = {
            "groundwire.service": self._service,
            "groundwire.environment": self._environment,
            "groundwire.release": RELEASE,
            "thread.name": threading.current_thread().name,
        }
        thread_id = baggage.get_baggage(_THREAD, around)
        return attributes | ({_THREAD: str(thread_id)} if thread_id else {})


@contextmanager
def in_conversation(thread_id: str | None) -> Iterator[None]:
    """Names the conversation on the current span and on all that follow, in every service."""
    if thread_id:
        trace.get_current_span().set_attribute(_THREAD, thread_id)
    around = baggage.set_baggage(_THREAD, thread_id) if thread_id else context.get_current()
    token = context.attach(around)
    try:
        yield
    finally:
        context.detach(token)


def trace_headers() -> dict[str, str]:
    """The headers that make a message's handler a child of the current span."""
    headers: dict[str, str] = {}
    _PROPAGATOR.inject(headers)
    return headers


def tag_run(run_id: str) -> None:
    trace.get_current_span().set_attribute(_RUN, run_id)


def trace_id() -> str | None:
    current = trace.get_current_span().get_span_context()
    return trace.format_trace_id(current.trace_id) if current.is_valid else None


def _mark_failed(span: Span, error: Exception) -> None:
    span.set_status(StatusCode.ERROR)
    span.set_attribute("error.type", type(error).__name__)


def _tracer(service: str, environment: str) -> Tracer:
    # An application that has set up tracing gets our spans in its own pipeline.
    provider = trace.get_tracer_provider()
    if isinstance(provider, trace.ProxyTracerProvider):
        return _own_tracer(service, environment)
    return provider.get_tracer("groundwire")


@cache
def _own_tracer(service: str, environment: str) -> Tracer:
    provider = TracerProvider(resource=resource_of(service, environment))
    if export := _export():
        provider.add_span_processor(export)
    return provider.get_tracer("groundwire")


@cache
def _export() -> BatchSpanProcessor | None:
    """The span processor that all services share, so an exit waits for a dead collector once."""
    exporter = exporter_for("traces")
    return BatchSpanProcessor(exporter) if exporter else None
