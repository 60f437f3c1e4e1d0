"""Starting a run, and looking at one."""

import json
import uuid
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Path, Response
from pydantic import BaseModel

from groundwire_contracts import AskRequest, AskResult, CheckRequest, Error, Report
from groundwire_contracts.errors import ConflictError
from groundwire_contracts.limits import validate_request
from groundwire_contracts.requests import RUN_ID_PATTERN
from groundwire_contracts.results import Annotation
from groundwire_services.gateway import streams
from groundwire_services.gateway.dependencies import RequestContext, ThisCall
from groundwire_services.gateway.openapi import EVENTS, takes
from groundwire_services.gateway.problems import problem
from groundwire_shared.bus.stores.events import Events
from groundwire_shared.bus.stores.results import Results, StoredResult, conflict
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.telemetry import in_thread

router = APIRouter(prefix="/v1", tags=["runs"])
RunId = Annotated[str, Path(pattern=RUN_ID_PATTERN)]
LastEventId = Annotated[int, Header(ge=0)]


class Unfinished(BaseModel):
    run_id: str
    status: Literal["running", "in_review"]


_NOT_YET: dict[int | str, dict[str, Any]] = {202: {"model": Unfinished}}
_STARTED = _NOT_YET | EVENTS


@router.post("/check", response_model=Report, responses=_STARTED, openapi_extra=takes(CheckRequest))
async def check(call: ThisCall, last_event_id: LastEventId = 0) -> Response:
    """Check an answer. With `Accept: text/event-stream`, the response is the run's events."""
    request = validate_request(CheckRequest, await call.fields(), call.settings)
    return await _start(call, request, last_event_id)


@router.post("/ask", response_model=AskResult, responses=_STARTED, openapi_extra=takes(AskRequest))
async def ask(call: ThisCall, last_event_id: LastEventId = 0) -> Response:
    """Answer a question, or refuse. With `stream`, the response is the run's events."""
    request = validate_request(AskRequest, await call.fields(), call.settings)
    if _accepts_events(call) and not request.stream:
        request = request.model_copy(update={"stream": "hold"})
    return await _start(call, request, last_event_id)


@router.get("/runs/{run_id}", response_model=Report | AskResult | Annotation, responses=_NOT_YET)
async def result(call: ThisCall, run_id: RunId) -> Response:
    """The result of a run, or 202 until it has one."""
    js, own_id = call.replica.js, call.caller.on_the_bus(run_id)
    # In this order: a run that ends between the two looks has its result by the second.
    has_begun = await Events(js).last(own_id)
    if stored := await Results(js).find(own_id):
        return await _ended(call, run_id, stored)
    if await Reviews(js).of_run(own_id):
        return _unfinished(run_id, "in_review")
    if has_begun:
        return _unfinished(run_id, "running")
    raise streams.no_such_run(run_id)


@router.get("/runs/{run_id}/events", response_class=Response, responses=EVENTS)
async def events(call: ThisCall, run_id: RunId, last_event_id: LastEventId = 0) -> Response:
    """The events after `Last-Event-ID`, until the run ends."""
    return await streams.events_of(call, run_id, last_event_id)


async def _start(call: RequestContext, request: CheckRequest | AskRequest, after: int) -> Response:
    run_id = request.run_id or uuid.uuid4().hex
    thread_id = request.thread_id and call.caller.on_the_bus(request.thread_id)
    request = request.model_copy(
        update={"run_id": call.caller.on_the_bus(run_id), "thread_id": thread_id}
    )
    try:
        with in_thread(thread_id):
            if _accepts_events(call) or getattr(request, "stream", None):
                await call.runs.until_begun(request)
                return await streams.events_of(call, run_id, after)
            found = await call.runs.until_ended_or_paused(request)
    except ConflictError:
        raise conflict(run_id) from None  # Under the id that the caller knows.
    if isinstance(found, StoredResult):
        return await _ended(call, run_id, found)
    return _unfinished(run_id, "in_review")


async def _ended(call: RequestContext, run_id: str, stored: StoredResult) -> Response:
    body = call.caller.in_their_terms(await Results(call.replica.js).body_of(stored), run_id)
    fields = json.loads(body)
    if "error" in fields:
        return problem(Error(**fields["error"]))
    content = json.dumps(fields["annotation"]) if "annotation" in fields else body
    return Response(content, media_type="application/json")


def _unfinished(run_id: str, status: Literal["running", "in_review"]) -> Response:
    body = Unfinished(run_id=run_id, status=status).model_dump_json()
    return Response(body, 202, {"Location": f"/v1/runs/{run_id}"}, "application/json")


def _accepts_events(call: RequestContext) -> bool:
    return streams.MEDIA_TYPE in call.request.headers.get("accept", "")
