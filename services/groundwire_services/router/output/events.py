"""Turns the entries of a run's outbox, and its result, into public events."""

import json
from collections.abc import Iterable
from typing import Any

from groundwire_contracts import AskResult, ErrorResult, events
from groundwire_contracts.internal import replies
from groundwire_contracts.internal.agent import DOCUMENTS
from groundwire_contracts.results import ChatResult, Result
from groundwire_services.router.machine.flows.streaming import may_be_reviewed
from groundwire_services.router.machine.state.flows import AnyRun, WritingRun
from groundwire_services.router.machine.state.run import PendingEvent, StreamedText
from groundwire_services.router.output.report import public_claim, public_edit
from groundwire_services.router.output.text_deltas import events_between
from groundwire_shared.parcels import ParcelStore

Fields = dict[str, Any]


async def events_of(entry: PendingEvent, run: AnyRun, parcels: ParcelStore) -> list[Fields]:
    """The events of one outbox entry. Every replica derives the same ones, at any time."""
    if entry.change:
        old, new = [await text_of(streamed, parcels) for streamed in entry.change]
        return _as_fields(events_between(old, new))
    if not (reply := entry.reply):
        return [entry.event] if entry.event else []
    from_worker = map(json.loads, await parcels.open(reply.events)) if reply.events else ()
    made = [*from_worker, *_as_fields(await _events_of_reply(reply, entry, run, parcels))]
    made = [event | {"task": entry.task} for event in made] if entry.task else made
    is_held = isinstance(run, WritingRun) and run.stream.mode == "hold"
    return [event for event in made if not is_held or _may_precede_text(event, run)]


def final_events(result: Result, stored_as: bytes, streamed: str) -> list[Fields]:
    """The events that turn the streamed text into the result's answer, and then the result."""
    if isinstance(result, ErrorResult):
        return _as_fields([*events_between(streamed, ""), events.ErrorEvent(error=result.error)])
    made: list[events.Event] = []
    summary = result.annotation if isinstance(result, ChatResult) else result
    if isinstance(result, AskResult | ChatResult):
        notices = getattr(summary, "safety_notices", [])
        made += [events.SafetyNoticeEvent(notice=notice) for notice in notices]
        made += events_between(streamed, result.answer)
    made += [
        events.UsageEvent(usage=summary.usage),
        events.ResultEvent(result=json.loads(stored_as)),
    ]
    return _as_fields(made)


async def text_of(streamed: StreamedText, parcels: ParcelStore) -> str:
    return (await parcels.open(streamed.text))[: streamed.until]


async def _events_of_reply(
    reply: replies.AnyReply, entry: PendingEvent, run: AnyRun, parcels: ParcelStore
) -> list[events.Event]:
    round = entry.round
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
            return [*[found] * bool(passages), *[result] * bool(entry.task)]
    return []


def _may_precede_text(event: Fields, run: AnyRun) -> bool:
    """Whether an event may go out while the answer is held back, without revealing the answer."""
    if event["type"] == "verdict":
        return event["claim"]["verdict"] == "supported" and not may_be_reviewed(run)
    return event["type"] not in ("claim", "correction", "reasoning_delta", "hypotheses")


def _as_fields(made: Iterable[events.Event]) -> list[Fields]:
    return [event.model_dump(mode="json") for event in made]
