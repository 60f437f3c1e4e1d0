"""Sends a run's events as server-sent events, whatever their types and fields."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from groundwire_contracts.errors import NotFoundError
from groundwire_services.gateway.dependencies import RequestContext
from groundwire_services.gateway.problems import ProblemError
from groundwire_shared.bus.stores.events import Events, StoredEvent, follow
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.lang import english

MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE = b": still here\n\n"


class EventStream(StreamingResponse):
    """A response of server-sent events that closes its generator when the client leaves."""

    def __init__(self, parts: AsyncGenerator[bytes], run_id: str) -> None:
        headers = {"Groundwire-Run-Id": run_id, "X-Accel-Buffering": "no"}
        super().__init__(parts, headers=headers, media_type=MEDIA_TYPE)
        self._parts = parts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._parts):  # Starlette leaves it open when the client goes.
            await super().__call__(scope, receive, send)


async def events_of(context: RequestContext, run_id: str, after: int) -> Response:
    """The stream of a run's events after number `after`. Raises if they are not kept."""
    events, (bus_id, owners_id) = Events(context.replica.js), await _ids_of(context, run_id)
    first, last = await events.after(bus_id, 0), await events.last(bus_id)
    if not (first and last) or first.header.number > after + 1:
        raise _events_gone(run_id)
    if last.header.is_final and after >= last.header.number:
        return Response(status_code=204)  # Which tells a browser not to reconnect.
    return EventStream(_relay(context, bus_id, owners_id, after), run_id)


def no_such_run(run_id: str) -> NotFoundError:
    return NotFoundError(english("errors.unknown_run", run_id=repr(run_id)))


def _events_gone(run_id: str) -> ProblemError:
    return ProblemError(410, english("errors.events_gone", run_id=run_id))


async def _ids_of(context: RequestContext, run_id: str) -> tuple[str, str]:
    """The run's id on the bus and its owner's id for it. Another key's run has to have ended."""
    js, own = context.replica.js, context.caller.bus_id(run_id)
    if await Events(js).last(own) or await Reviews(js).of_run(own) or await Results(js).find(own):
        return own, run_id
    try:
        run = await context.history.locate(run_id)
    except NotFoundError:
        raise no_such_run(run_id) from None
    if not (run and await Results(js).of_ended(run)):
        raise _events_gone(run_id)
    return run.bus_id, run.run_id


async def _relay(
    context: RequestContext, bus_id: str, run_id: str, after: int
) -> AsyncGenerator[bytes]:
    timeout_s = context.settings.service_wait_s
    is_in_review = False
    async with aclosing(follow(context.replica.connection, bus_id, timeout_s)) as events:
        async for event in events:
            if event and event.header.type in ("review_requested", "review_decided"):
                is_in_review = event.header.type == "review_requested"
            if event is None:
                if is_in_review and context.replica.stopping.is_set():  # It may last for days.
                    return
                yield KEEP_ALIVE
            elif event.header.number > after + 1:  # To resume from here is answered with 410.
                return
            elif event.header.number > after:
                after, data = event.header.number, await _full_body(context, event, bus_id)
                head = f"id: {after}\nevent: {event.header.type}\ndata: ".encode()
                yield head + data.replace(bus_id.encode(), run_id.encode()) + b"\n\n"


async def _full_body(context: RequestContext, event: StoredEvent, run_id: str) -> bytes:
    """The event's body, with a large result in place of its reference, which HTTP cannot follow."""
    if event.header.type == "result" and "ref" in (fields := json.loads(event.body))["result"]:
        results = Results(context.replica.js)
        if stored := await results.find(run_id):
            result = json.loads(await results.body_of(stored))
            return json.dumps(fields | {"result": result}).encode()
    return event.body
