"""From what a run's state says has happened to the events that tell of it."""

import json
from collections.abc import Iterable
from typing import Any

from groundwire_contracts import AskResult, ErrorResult, events
from groundwire_contracts.internal import replies
from groundwire_contracts.internal.agent import DOCUMENTS
from groundwire_contracts.results import ChatResult, Result
from groundwire_services.router.machine.flows.streaming import may_be_reviewed
from groundwire_services.router.machine.state import Run, Shown, Tiding
from groundwire_services.router.output.report import public_claim, public_edit
from groundwire_services.router.output.text_deltas import events_between
from groundwire_shared.parcels import ParcelStore

Fields = dict[str, Any]


async def narrate(tiding: Tiding, run: Run, parcels: ParcelStore) -> list[Fields]:
    """The same events, whichever replica asks and whenever."""
    if tiding.change:
        old, new = [await text_of(shown, parcels) for shown in tiding.change]
        return _fields(events_between(old, new))
    if not (reply := tiding.reply):
        return [tiding.event] if tiding.event else []
    own = map(json.loads, await parcels.open(reply.events)) if reply.events else ()
    told = [*own, *_fields(await _of_reply(reply, tiding, run, parcels))]
    told = [event | {"task": tiding.task} for event in told] if tiding.task else told
    is_held = run.stream and run.stream.mode == "hold"
    return [event for event in told if not is_held or _may_go_ahead(event, run)]


def closing(result: Result, stored_as: bytes, shown: str) -> list[Fields]:
    """The answer becomes the result's, and the result comes last."""
    if isinstance(result, ErrorResult):
        return _fields([*events_between(shown, ""), events.ErrorEvent(error=result.error)])
    told: list[events.Event] = []
    summary = result.annotation if isinstance(result, ChatResult) else result
    if isinstance(result, AskResult | ChatResult):
        notices = getattr(summary, "safety_notices", [])
        told += [events.SafetyNoticeEvent(notice=notice) for notice in notices]
        told += events_between(shown, result.answer)
    told += [
        events.UsageEvent(usage=summary.usage),
        events.ResultEvent(result=json.loads(stored_as)),
    ]
    return _fields(told)


async def text_of(shown: Shown, parcels: ParcelStore) -> str:
    return (await parcels.open(shown.text))[: shown.until]


async def _of_reply(
    reply: replies.AnyReply, tiding: Tiding, run: Run, parcels: ParcelStore
) -> list[events.Event]:
    round = tiding.round
    match reply:
        case replies.ClaimsExtracted():
            claims = [c for batch in reply.batches for c in await parcels.open(batch.claims)]
            return [
                events.ClaimEvent(round=round, text=c.statement.text, start=c.start, end=c.end)
                for c in claims
            ]
        case replies.ClaimsVerified() | replies.ClaimsJudged():
            judged = (public_claim(c, run) for c in await parcels.open_findings([reply.findings]))
            return [events.VerdictEvent(round=round, claim=claim) for claim in judged]
        case replies.AnswerCorrected():
            text = await parcels.open(reply.answer)
            edits = [public_edit(edit, run) for edit in await parcels.open(reply.edits)]
            return [events.CorrectionEvent(round=round + 1, text=text, edits=edits)]
        case replies.PassagesRetrieved():
            passages = await parcels.open(reply.passages) if reply.relevant else []
            found = events.PassagesEvent(passages=[p.quote(0, len(p.text)) for p in passages])
            sources = list(dict.fromkeys(passage.source for passage in passages))
            result = events.ToolResultEvent(tool=DOCUMENTS, sources=sources)
            return [*[found] * bool(passages), *[result] * bool(tiding.task)]
    return []


def _may_go_ahead(event: Fields, run: Run) -> bool:
    """While text is held, no other event gives it away."""
    if event["type"] == "verdict":
        return event["claim"]["verdict"] == "supported" and not may_be_reviewed(run)
    return event["type"] not in ("claim", "correction", "reasoning_delta", "hypotheses")


def _fields(told: Iterable[events.Event]) -> list[Fields]:
    return [event.model_dump(mode="json") for event in told]
