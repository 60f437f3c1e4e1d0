"""Logging, as plain text or as JSON lines that carry the trace id."""

import json
import logging
from datetime import UTC, datetime

from opentelemetry import trace

from groundwire_shared.printable import printable
from groundwire_shared.settings import Settings

logger = logging.getLogger("groundwire")


def _escape(record: logging.LogRecord) -> bool:
    record.msg, record.args = printable(record.getMessage()), ()
    return True


logger.addFilter(_escape)  # On the logger, so that an application's own handlers are safe too.


def log_to_stderr(settings: Settings, service: str) -> None:
    handler = logging.StreamHandler()
    is_json = settings.log_format == "json"
    handler.setFormatter(_JsonLines(service, settings.environment) if is_json else _PlainText())
    logger.handlers = [handler]
    logger.setLevel(settings.log_level.upper())
    # A library's warning can quote a user's file, and must not break a line-by-line reader.
    logging.lastResort = logging.StreamHandler()
    logging.lastResort.setFormatter(handler.formatter)
    logging.lastResort.setLevel(logging.WARNING)
    logging.getLogger("py.warnings").handlers = [handler]
    logging.captureWarnings(True)


class _PlainText(logging.Formatter):
    """Escapes control characters, and indents further lines so that none passes for an entry."""

    def format(self, record: logging.LogRecord) -> str:
        return printable(super().format(record)).rstrip("\n").replace("\n", "\n  ")


class _JsonLines(logging.Formatter):
    """Formats each record as one line of JSON."""

    def __init__(self, service: str, environment: str) -> None:
        super().__init__()
        self._constant = {"service": service, "environment": environment}

    def format(self, record: logging.LogRecord) -> str:
        span = trace.get_current_span().get_span_context()
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **self._constant,
            "trace_id": trace.format_trace_id(span.trace_id) if span.is_valid else None,
            "span_id": trace.format_span_id(span.span_id) if span.is_valid else None,
        }
        return json.dumps(line)
