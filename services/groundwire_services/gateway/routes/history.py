"""The history of ended runs, and feedback on them."""

import re
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator

from groundwire_contracts.history import (
    Feedback,
    GivenFeedback,
    HistoryStats,
    Interval,
    RunPage,
    RunRecord,
    RunVerdict,
)
from groundwire_contracts.internal.history import MOST_PER_PAGE
from groundwire_contracts.results import FaultKind
from groundwire_services.gateway.dependencies import Context
from groundwire_services.gateway.openapi import body_of
from groundwire_services.gateway.queries import strict_query
from groundwire_services.gateway.routes.runs import RunId
from groundwire_shared.history.client import Filter, tags_of
from groundwire_shared.history.label_files import LabelFormat, label_lines

# A parameter that was ignored would widen a filter, or change the wrong label.
router = APIRouter(prefix="/v1", tags=["history"], dependencies=[Depends(strict_query)])
_MEDIA_TYPES = {"jsonl": "application/jsonl", "csv": "text/csv"}
_FILE: dict[int | str, dict[str, Any]] = {200: {"content": {t: {} for t in _MEDIA_TYPES.values()}}}
_NOT_EMPTY = BeforeValidator(lambda values: [*filter(None, values)])
_SPACE_BEFORE_OFFSET = re.compile(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)")


def _moment(given: str) -> str | None:
    """A query reads the plus sign of an offset as a space, unless it was escaped."""
    return _SPACE_BEFORE_OFFSET.sub(r"\1+", given) or None


async def _filter(
    verdict: Annotated[tuple[RunVerdict, ...], _NOT_EMPTY, Query(description="Any of them.")] = (),
    kind: Annotated[tuple[FaultKind, ...], _NOT_EMPTY, Query(description="Any of them.")] = (),
    tag: Annotated[tuple[str, ...], Query(description="All of them, each as name:value.")] = (),
    since: Annotated[str, Query(description="A date or a time, in ISO 8601.")] = "",
    until: Annotated[str, Query(description="Like `since`, and not included.")] = "",
    q: Annotated[str, Query(description="Words of the question or answer.", max_length=200)] = "",
) -> Filter:
    """The filter in the query. An empty value counts as not given, since forms send those."""
    return {
        "verdict": list(verdict),
        "kind": list(kind),
        "tags": tags_of(filter(None, tag)),
        "since": _moment(since),
        "until": _moment(until),
        "text": q,
    }


Selected = Annotated[Filter, Depends(_filter)]


@router.get("/runs")
async def runs(
    context: Context,
    selected: Selected,
    limit: Annotated[int, Query(ge=1, le=MOST_PER_PAGE)] = 50,
    cursor: str = "",
) -> RunPage:
    """The ended runs that the key may see, newest first."""
    return await context.history.runs(selected, limit, cursor or None)


@router.get("/runs/{run_id}/record")
async def record(context: Context, run_id: RunId) -> RunRecord:
    """An ended run, with its texts, its result and its feedback."""
    return await context.history.record(run_id)


@router.delete("/runs/{run_id}", status_code=204)
async def delete_run(context: Context, run_id: RunId) -> None:
    """Delete an ended run from the history, and its result and events from the bus."""
    await context.history.delete(run_id)


@router.post("/runs/{run_id}/feedback", openapi_extra=body_of(Feedback))
async def give_feedback(context: Context, run_id: RunId) -> GivenFeedback:
    """Label the answer or one claim. It replaces the key's earlier label on the same text."""
    return await context.history.give_feedback(run_id, await context.fields())


@router.delete("/runs/{run_id}/feedback", status_code=204)
async def withdraw_feedback(context: Context, run_id: RunId, claim: int | None = None) -> None:
    """Withdraw the key's label on the answer or on one claim."""
    await context.history.withdraw_feedback(run_id, claim)


@router.get("/history/stats")
async def stats(
    context: Context, selected: Selected, interval: Interval = "day", time_zone: str = "UTC"
) -> HistoryStats:
    """Counts of runs by period, verdict and kind of fault."""
    return await context.history.stats(selected, interval, time_zone or "UTC")


@router.get("/history/labels", response_class=StreamingResponse, responses=_FILE)
async def labels(
    context: Context, selected: Selected, format: LabelFormat = "jsonl"
) -> StreamingResponse:
    """Feedback, and for a review key the reviewers' decisions, as a labelled file."""
    lines = label_lines(context.history.labels(selected), format)
    first = await anext(lines)  # Until the response begins, an error can still have its status.

    async def whole() -> AsyncIterator[str]:
        yield first
        async for line in lines:
            yield line

    headers = {"Content-Disposition": f'attachment; filename="labels.{format}"'}
    return StreamingResponse(whole(), headers=headers, media_type=_MEDIA_TYPES[format])
