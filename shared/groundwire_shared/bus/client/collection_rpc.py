"""Collection calls on the bus: a plain request to any retriever, and its reply. None is queued."""

import asyncio
from contextlib import suppress

import nats.errors
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from opentelemetry.trace import SpanKind
from pydantic import TypeAdapter, ValidationError

from groundwire_contracts import subjects
from groundwire_contracts.errors import GroundwireError, LimitExceededError, UnavailableError
from groundwire_contracts.internal.collections import Call, Outcome, StoreParts
from groundwire_contracts.limits import describe
from groundwire_shared.bus.readiness import ServiceMonitor
from groundwire_shared.bus.streams import largest_message
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.full_disk import disk_is_full, is_disk_full, require_disk_space
from groundwire_shared.lang import english
from groundwire_shared.telemetry import trace_headers
from groundwire_shared.workers import CollectionManager

_CALL: TypeAdapter[Call] = TypeAdapter(Call)
_WAITS_S = (20, 60, 600)
"""The time-out of each attempt. A replica may have died with the call, or may only be slow."""


async def serve_collection_calls(manage_collections: CollectionManager, replica: Replica) -> None:
    """Makes this replica answer collection calls."""

    async def answer(message: Msg) -> None:
        name, parent = f"process {message.subject}", message.headers or {}
        with replica.telemetry.span(name, parent=parent, kind=SpanKind.SERVER):
            outcome = await _outcome_of(message, manage_collections, replica)
        with suppress(nats.errors.Error):  # The caller will ask again.
            await replica.connection.publish(message.reply, outcome.model_dump_json().encode())

    await replica.connection.subscribe(subjects.COLLECTION_CALLS, queue=replica.service, cb=answer)


async def call_retriever(connection: Connection, call: Call, monitor: ServiceMonitor) -> Outcome:
    """Sends a collection call, and retries it if no retriever answers."""
    body = call.model_dump_json().encode()
    if len(body) > largest_message(connection.jetstream()):
        raise LimitExceededError(f"A call of {len(body):,} bytes is too large for the bus.")
    for wait_s in _WAITS_S:
        with suppress(nats.errors.TimeoutError, nats.errors.NoRespondersError):
            reply = await connection.request(
                subjects.COLLECTION_CALLS, body, wait_s, headers=trace_headers()
            )
            return Outcome.model_validate_json(reply.data)
        await asyncio.sleep(0.2)
        await monitor.until_ready(lambda _: None)
    raise UnavailableError(english("errors.retriever_silent"))


async def _outcome_of(
    message: Msg, manage_collections: CollectionManager, replica: Replica
) -> Outcome:
    try:
        call = _CALL.validate_json(message.data)
    except ValidationError as error:
        cause = f"The retriever does not know this call: {describe(error)}."
        return Outcome(error=UnavailableError(cause).as_error())
    try:
        if isinstance(call, StoreParts):
            require_disk_space(replica.settings.home)
        return await manage_collections(call)
    except GroundwireError as error:
        return Outcome(error=error.as_error())
    except Exception as error:
        replica.telemetry.log_failure("A call to the retriever", error)
        if is_disk_full(replica.settings.home):
            return Outcome(error=disk_is_full().as_error())
        cause = english(
            "warnings.service_failed", service="retriever", cause=replica.telemetry.describe(error)
        )
        return Outcome(error=UnavailableError(cause).as_error())
