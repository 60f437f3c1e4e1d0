"""A pause for a person, between the end of a flow and its result.

The deadline stands still meanwhile. To approve, reject or let it expire ends the run. An edit is
checked, and new evidence sends the flow round again, so either may lead to another pause, unless
the edit is final. A sub-agent that wants an observation pauses its run in the same way, and goes on
whatever is decided.
"""

from groundwire_contracts import AskResult, Report, Review, ReviewDecidedEvent, ReviewRequestedEvent
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_services.router.machine import budget, outbox
from groundwire_services.router.machine.flows import agent, ask, calls, check, subagent
from groundwire_services.router.machine.state.base import State
from groundwire_services.router.machine.state.check import CheckState, Draft, EvidenceKind
from groundwire_services.router.machine.state.flows import AgentRun, AnyRun, AskRun, CheckRun
from groundwire_services.router.machine.state.run import Pause, Run

_UNREVIEWED = Message.of("warnings.unreviewed")


class Decided(State):
    """A reviewer's decision, with its texts packed as parcels."""

    review: Review
    now: float
    edited: Draft | None = None
    sources: SourcesParcel | None = None
    """The run's own sources, and the reviewer's."""
    chunks: ChunksParcel | None = None
    """For a question, the reviewer's sources."""
    observation: PassagesParcel | None = None
    note: TextParcel | None = None
    is_final: bool = False
    warnings: tuple[Message, ...] = ()
    """What has become of the quoted documents during the pause."""


def may_pause(run: Run) -> bool:
    return bool(run.review.on) and not (run.review.is_over or run.error)


def wanted_observation(run: Run) -> TextParcel | None:
    """The question with which a sub-agent waits for a person."""
    waiting = subagent.waiting(run) if isinstance(run, AgentRun) and not run.cut_short else None
    return waiting.asks if waiting else None


def reasons_for(run: Run, result: Report | AskResult) -> list[str]:
    """Why a run with this result should pause. Empty if it should not."""
    if wanted_observation(run):
        return ["observation"]
    report = result if isinstance(result, Report) else result.check
    is_refused = isinstance(result, AskResult) and result.outcome == "refused"
    found = {"escalation": is_refused and isinstance(run, AskRun) and run.escalates}
    if report and run.review.has_edited:
        found["low_trust"] = (report.correction or report).verdict == "hallucinated"
    elif report:
        found["low_trust"] = report.trust in ("low", "critical")
        found["disagreement"] = any(0 < (claim.consensus or 0) < 1 for claim in report.claims)
    return [reason for reason in run.review.on if found.get(reason)]


def pause(run: AnyRun, wanted: Pause, *, has_room: bool) -> AnyRun:
    run, granted = budget.take(run, "review_cycles", 1)
    if not (granted and has_room):
        over = run.review.replace(is_over=True, withholds=not run.review.has_edited)
        return _with_observation(run, None) or run.with_warning(_UNREVIEWED).replace(review=over)
    paused = wanted.replace(seconds_left=max(0, (run.deadline or 0) - wanted.since))
    run = run.replace(review=run.review.replace(pause=paused), deadline=None)
    return outbox.emit(
        run, ReviewRequestedEvent(review_id=paused.review_id, reasons=paused.reasons)
    )


def resume(run: AnyRun, decided: Decided) -> AnyRun:
    paused, review = run.review.pause, decided.review
    if not paused or paused.review_id != review.review_id:
        return run
    notes = run.review.notes | ({review.review_id: decided.note} if decided.note else {})
    state = run.review.replace(pause=None, done=[*run.review.done, review], notes=notes)
    run = run.replace(review=state, deadline=decided.now + paused.seconds_left)
    run = outbox.emit(run, ReviewDecidedEvent(review=review))
    if resumed := _with_observation(run, decided.observation):
        return resumed
    for warning in decided.warnings:
        run = run.with_warning(warning)
    if review.action in ("approve", "reject", "expire"):
        run = run.with_warning(_UNREVIEWED) if review.action == "expire" else run
        return _end(run, withholds=review.action != "approve")
    if isinstance(run, AgentRun):
        run = run.replace(is_stopped=True, findings=None, subagents=[])
    state = run.review.replace(is_over=decided.is_final)
    return _check_again(run.replace(epoch=run.epoch + 1, review=state), decided)


def _with_observation(run: AnyRun, seen: PassagesParcel | None) -> AnyRun | None:
    """The run after its waiting sub-agent has been answered. None if none waits."""
    if isinstance(run, AgentRun) and not run.cut_short and (waiting := subagent.waiting(run)):
        return agent.advance(subagent.on_observation(run, waiting, seen))
    return None


def _end(run: AnyRun, *, withholds: bool) -> AnyRun:
    state = run.review.replace(is_over=True, withholds=withholds)
    if not (withholds and state.has_edited):
        return run.replace(review=state)
    unedited = run.check.replace(drafts=run.check.drafts[:1])
    return run.replace(review=state.replace(has_edited=False), check=unedited)


def _check_again(run: AnyRun, decided: Decided) -> AnyRun:
    """Checks a reviewer's edit, or the same text with a reviewer's evidence."""
    evidence, edited = run.evidence, decided.edited
    run = run.replace(evidence=evidence.replace(sources=decided.sources or evidence.sources))
    run = calls.start(run, run.calls.proposed) if decided.sources else run
    if run.review.has_edited and not edited:  # Evidence that follows an edit is for that edit.
        edited = Draft(text=run.draft.text, edits=run.draft.edits)
    if isinstance(run, AskRun) and decided.chunks and not edited:
        return ask.with_more_evidence(run, decided.chunks)
    available: dict[EvidenceKind, object] = {
        "sources": decided.sources or "sources" in evidence.kinds,
        "collection": evidence.collection,
        "user": "user" in evidence.kinds,
        "tools": evidence.tools,
    }
    kinds = [kind for kind, is_there in available.items() if is_there]
    run = run.replace(evidence=run.evidence.replace(kinds=kinds))
    if not edited:
        return check.start(run, run.check.replace(drafts=[Draft(text=run.check.drafts[0].text)]))
    original = run.check.drafts[:1] if isinstance(run, CheckRun) else []
    run = run.replace(review=run.review.replace(has_edited=True))
    return check.start(run, CheckState(drafts=[*original, edited]))
