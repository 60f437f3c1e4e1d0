"""A run's events as server-sent events. Their types and fields are none of its business."""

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

MEDIA_TYPE = "text/event-stream"
STILL_HERE = b": still here\n\n"


class EventStream(StreamingResponse):
    def __init__(self, parts: AsyncGenerator[bytes], run_id: str) -> None:
        headers = {"Groundwire-Run-Id": run_id, "X-Accel-Buffering": "no"}
        super().__init__(parts, headers=headers, media_type=MEDIA_TYPE)
        self._parts = parts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._parts):  # Starlette leaves it open when the client goes.
            await super().__call__(scope, receive, send)


async def events_of(call: RequestContext, run_id: str, after: int) -> Response:
    events, own_id = Events(call.replica.js), call.caller.on_the_bus(run_id)
    first, last = await events.after(own_id, 0), await events.last(own_id)
    js = call.replica.js
    if not (first or await Reviews(js).of_run(own_id) or await Results(js).find(own_id)):
        raise no_such_run(run_id)
    if not (first and last) or first.mark.number > after + 1:
        raise ProblemError(410, f"These events are no longer kept. See /v1/runs/{run_id}.")
    if last.mark.is_final and after >= last.mark.number:
        return Response(status_code=204)  # Which tells a browser not to reconnect.
    return EventStream(_relay(call, run_id, after), run_id)


def no_such_run(run_id: str) -> NotFoundError:
    return NotFoundError(f"No run called {run_id!r} has begun, or it is no longer kept.")


async def _relay(call: RequestContext, run_id: str, after: int) -> AsyncGenerator[bytes]:
    own_id, patience = call.caller.on_the_bus(run_id), call.settings.service_wait_s
    async with aclosing(follow(call.replica.connection, own_id, patience)) as events:
        async for event in events:
            if event is None:
                yield STILL_HERE
            elif event.mark.number > after + 1:  # To resume from here is answered with 410.
                return
            elif event.mark.number > after:
                after, data = event.mark.number, await _whole(call, event, own_id)
                head = f"id: {after}\nevent: {event.mark.type}\ndata: ".encode()
                yield head + call.caller.in_their_terms(data, run_id) + b"\n\n"


async def _whole(call: RequestContext, event: StoredEvent, run_id: str) -> bytes:
    """Over HTTP, a reference to a large result would be of no use."""
    if event.mark.type == "result" and "ref" in (fields := json.loads(event.body))["result"]:
        results = Results(call.replica.js)
        if stored := await results.find(run_id):
            result = json.loads(await results.body_of(stored))
            return json.dumps(fields | {"result": result}).encode()
    return event.body
