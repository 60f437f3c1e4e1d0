"""Putting a request on the queue."""

import nats.errors
from nats.js import JetStreamContext

from groundwire_contracts import subjects
from groundwire_contracts.errors import BusyError
from groundwire_shared.bus.retry import is_full
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.lang import english
from groundwire_shared.telemetry import trace_headers


async def submit(
    js: JetStreamContext, subject: str, run_id: str, request: bytes, **headers: str
) -> bytes:
    """Queues a request, and returns the message that was sent. Safe to repeat with one `run_id`."""
    objects, ref = Objects(js), None
    try:
        message, ref = await objects.fit_in_message(subjects.LARGE_REQUESTS, run_id, request)
        await js.publish(subject, message, headers=trace_headers() | headers)
    except nats.errors.Error as error:
        if not is_full(error):
            raise
        if ref:
            await objects.delete(ref)
        raise BusyError(english("errors.busy")) from None
    return message
