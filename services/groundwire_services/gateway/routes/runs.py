"""The routes that start a run and read its result or events."""

import json
import uuid
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Path, Response
from pydantic import BaseModel

from groundwire_contracts import AskRequest, AskResult, CheckRequest, Error, ErrorResult, Report
from groundwire_contracts.errors import ConflictError, NotFoundError
from groundwire_contracts.limits import validate_request
from groundwire_contracts.requests import RUN_ID_PATTERN
from groundwire_contracts.results import Annotation
from groundwire_services.gateway import streams
from groundwire_services.gateway.dependencies import Context, RequestContext
from groundwire_services.gateway.openapi import EVENTS, body_of
from groundwire_services.gateway.problems import problem
from groundwire_shared.bus.stores.events import Events
from groundwire_shared.bus.stores.results import Results, StoredResult, conflict
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.telemetry import in_conversation

router = APIRouter(prefix="/v1", tags=["runs"])
RunId = Annotated[str, Path(pattern=RUN_ID_PATTERN)]
LastEventId = Annotated[int, Header(ge=0)]


class Unfinished(BaseModel):
    """A run that has no result yet."""

    run_id: str
    status: Literal["running", "in_review"]


_NOT_YET: dict[int | str, dict[str, Any]] = {202: {"model": Unfinished}}
_BEGUN = _NOT_YET | EVENTS


@router.post("/check", response_model=Report, responses=_BEGUN, openapi_extra=body_of(CheckRequest))
async def check(context: Context, last_event_id: LastEventId = 0) -> Response:
    """Check an answer. With `Accept: text/event-stream`, the response is the run's events."""
    request = validate_request(CheckRequest, await context.fields(), context.settings)
    return await _start(context, request, last_event_id)


@router.post("/ask", response_model=AskResult, responses=_BEGUN, openapi_extra=body_of(AskRequest))
async def ask(context: Context, last_event_id: LastEventId = 0) -> Response:
    """Answer a question, or refuse. With `stream`, the response is the run's events."""
    request = validate_request(AskRequest, await context.fields(), context.settings)
    if _accepts_events(context) and not request.stream:
        request = request.model_copy(update={"stream": "hold"})
    return await _start(context, request, last_event_id)


@router.get("/runs/{run_id}", response_model=Report | AskResult | Annotation, responses=_NOT_YET)
async def result(context: Context, run_id: RunId) -> Response:
    """The result of a run, or 202 until it has one."""
    js, bus_id = context.replica.js, context.caller.bus_id(run_id)
    # In this order: a run that ends between the two looks has its result by the second.
    has_begun = await Events(js).last(bus_id)
    if stored := await Results(js).find(bus_id):
        return await _ended(context, run_id, stored)
    if await Reviews(js).of_run(bus_id):
        return _unfinished(run_id, "in_review")
    if has_begun:
        return _unfinished(run_id, "running")
    return await _from_history(context, run_id)


@router.get("/runs/{run_id}/events", response_class=Response, responses=EVENTS)
async def events(context: Context, run_id: RunId, last_event_id: LastEventId = 0) -> Response:
    """The events after `Last-Event-ID`, until the run ends."""
    return await streams.events_of(context, run_id, last_event_id)


async def _start(
    context: RequestContext, request: CheckRequest | AskRequest, after: int
) -> Response:
    is_new = not request.run_id
    run_id = context.request.scope["run_id"] = request.run_id or uuid.uuid4().hex
    thread_id = request.thread_id and context.caller.bus_id(request.thread_id)
    request = request.model_copy(
        update={"run_id": context.caller.bus_id(run_id), "thread_id": thread_id}
    )
    submitter = context.caller.as_submitter(run_id)
    try:
        with in_conversation(thread_id):
            if _accepts_events(context) or getattr(request, "stream", None):
                await context.runs.until_begun(request, submitter, context.priority)
                return await streams.events_of(context, run_id, after)
            found = await context.runs.until_ended_or_paused(
                request, submitter, context.priority, is_new=is_new
            )
    except ConflictError:
        raise conflict(run_id) from None  # Under the id that the caller knows.
    if isinstance(found, StoredResult):
        return await _ended(context, run_id, found)
    return _unfinished(run_id, "in_review")


async def _ended(context: RequestContext, run_id: str, stored: StoredResult) -> Response:
    body = context.caller.with_caller_id(await Results(context.replica.js).body_of(stored), run_id)
    fields = json.loads(body)
    if "error" in fields:
        return problem(Error(**fields["error"]), context.language)
    content = json.dumps(fields["annotation"]) if "annotation" in fields else body
    return Response(content, media_type="application/json")


async def _from_history(context: RequestContext, run_id: str) -> Response:
    try:
        result = (await context.history.record(run_id)).result
    except NotFoundError:
        raise streams.no_such_run(run_id) from None
    if isinstance(result, ErrorResult):
        return problem(result.error, context.language)
    return Response(result.model_dump_json(), media_type="application/json")


def _unfinished(run_id: str, status: Literal["running", "in_review"]) -> Response:
    body = Unfinished(run_id=run_id, status=status).model_dump_json()
    return Response(body, 202, {"Location": f"/v1/runs/{run_id}"}, "application/json")


def _accepts_events(context: RequestContext) -> bool:
    return streams.MEDIA_TYPE in context.request.headers.get("accept", "")
