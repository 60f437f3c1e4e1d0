"""Queues an ended run for the history, which may take it much later."""

from contextlib import suppress
from datetime import datetime

import nats.errors

from groundwire_contracts import AskResult, subjects
from groundwire_contracts.history import Flow, PublicResult
from groundwire_contracts.internal.history import EndedRun, LabelledRow, Texts
from groundwire_contracts.results import Result
from groundwire_services.router.machine.state.flows import AnyRun, AskRun, ChatRun
from groundwire_shared.bus.retry import is_full, is_outage
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.stores.reviews import Reviews
from groundwire_shared.bus.topology import LARGE_ENDED
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.history.decisions import labelled_row
from groundwire_shared.history.no_text import without_text
from groundwire_shared.history.results import public_part
from groundwire_shared.parcels import ParcelGoneError, ParcelStore
from groundwire_shared.telemetry import logger, trace_headers


async def queue_for_history(
    run: AnyRun, result: Result, stored_at: datetime, replica: Replica
) -> None:
    """Queues a run that has its result. Call it before the run is forgotten, so none is lost."""
    if replica.settings.history == "off":
        return
    try:
        await _publish(await _as_ended(run, public_part(result), stored_at, replica), replica)
    except Exception as error:
        if isinstance(error, nats.errors.ConnectionClosedError) or (
            is_outage(error) and not is_full(error)
        ):
            raise
        replica.metrics.unrecorded.add(1)  # The run ends all the same.
        if is_full(error):
            logger.warning("The history's queue is full, so run %s is not recorded.", run.run_id)
        else:
            replica.telemetry.log_failure(f"The history of run {run.run_id}", error)


async def _as_ended(
    run: AnyRun, result: PublicResult, ended_at: datetime, replica: Replica
) -> EndedRun:
    texts = None
    if replica.settings.history == "on":
        decisions = await _decisions(run, Reviews(replica.js))
        with suppress(ParcelGoneError):  # Usually another replica has queued the run already.
            texts = await _texts(run, result, decisions, BusParcels(replica.js))
    ended = EndedRun(
        bus_id=run.run_id,
        submitter=run.submitter,
        flow=_flow_of(run),
        ended_at=ended_at,
        result=result,
        texts=texts,
    )
    return ended if texts else without_text(ended)


async def _publish(ended: EndedRun, replica: Replica) -> None:
    objects, whole = Objects(replica.js), ended.model_dump_json().encode()
    body, _ = await objects.fit_in_message(LARGE_ENDED, ended.bus_id, whole)
    try:
        # With no message id, as the history drops a repeat. A restarted node of NATS 2.9 forgets
        # the ids of a work queue, stores what its peers refuse, and then numbers messages wrongly.
        await replica.js.publish(subjects.ended(ended.bus_id), body, headers=trace_headers())
    except nats.errors.Error as error:
        if is_full(error):  # After any other error, the message may have been stored.
            await objects.release(body)
        raise


def _flow_of(run: AnyRun) -> Flow:
    return "ask" if isinstance(run, AskRun) else "proxy" if isinstance(run, ChatRun) else "check"


async def _decisions(run: AnyRun, reviews: Reviews) -> list[LabelledRow]:
    entries = [await reviews.decision(review.review_id) for review in run.review.done]
    return [
        row | {"labelled_by": entry.reviewer, "labelled_at": entry.decided_at.isoformat()}
        for entry in entries
        if (row := labelled_row(entry))
    ]


async def _texts(
    run: AnyRun, result: PublicResult, decisions: list[LabelledRow], parcels: ParcelStore
) -> Texts:
    evidence, drafts = run.evidence, run.check.drafts
    question = await parcels.open(run.question)
    texts = Texts(question=question, collection=evidence.collection, decisions=decisions)
    if isinstance(run, AskRun):
        if not isinstance(result, AskResult):
            return texts
        # Only what went out: a draft may have been withheld.
        citations = await parcels.open(run.citations) if run.citations else []
        passages = {c.passage.quote(c.start, c.end): c.passage.in_context for c in citations}
        cited = [passages.get(citation, citation.quote) for citation in result.citations]
        return texts.model_copy(update={"answer": result.answer, "cited": cited})
    turns = await parcels.open(evidence.conversation)
    in_turns = {turn.id for turn in turns}
    given = {
        "answer": await parcels.open(drafts[0].text) if drafts else "",
        "context": await parcels.open(evidence.context),
        "sources": [s for s in await parcels.open(evidence.sources) if s.id not in in_turns],
        "turns": turns,
    }
    return texts.model_copy(update=given)
