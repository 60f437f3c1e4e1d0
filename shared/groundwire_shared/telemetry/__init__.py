"""Traces, metrics and logs. Users' text stays out of them unless switched on."""

from groundwire_shared.telemetry.logs import logger
from groundwire_shared.telemetry.traces import (
    Telemetry,
    in_conversation,
    tag_run,
    trace_headers,
    trace_id,
)

__all__ = ["Telemetry", "in_conversation", "logger", "tag_run", "trace_headers", "trace_id"]
