"""A call to the history on the bus: a plain request to any replica, and its reply."""

import nats.errors
from nats.aio.client import Client as Connection
from nats.js.errors import NotFoundError as NoSuchQueueError

from groundwire_contracts import subjects
from groundwire_contracts.errors import NotFoundError, UnavailableError
from groundwire_contracts.internal.history import HistoryCall, HistoryReply
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.topology import HISTORY_QUEUE
from groundwire_shared.lang import english
from groundwire_shared.telemetry import trace_headers

_WAIT_S = 30


async def call_history(connection: Connection, call: HistoryCall) -> HistoryReply:
    """The reply to a call. Raises `NotFoundError` if this bus has never had a history service."""
    body, js = call.model_dump_json().encode(), connection.jetstream()
    try:
        sent = await connection.request(
            subjects.HISTORY_CALLS, body, _WAIT_S, headers=trace_headers()
        )
    except (nats.errors.NoRespondersError, nats.errors.TimeoutError):
        try:
            await js.consumer_info(HISTORY_QUEUE.stream, HISTORY_QUEUE.name)
        except NoSuchQueueError:
            raise NotFoundError(english("errors.history_never_ran")) from None
        raise UnavailableError(english("errors.history_silent")) from None
    reply = HistoryReply.model_validate_json(await Objects(js).resolve(sent.data))
    await Objects(js).release(sent.data)
    return reply
