"""A pause for a person, between the end of a flow and its result.

The deadline stands still meanwhile. To approve, reject or let it expire ends the run. An edit is
checked, and new evidence sends the flow round again, so either may lead to another pause. A
sub-agent that wants an observation pauses its run in the same way, and goes on whatever is decided.
"""

from groundwire_contracts import AskResult, Report, ReviewDecidedEvent, ReviewRequestedEvent
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.results import Review
from groundwire_services.router.machine import budget, outbox
from groundwire_services.router.machine.flows import agent, ask, check, subagent
from groundwire_services.router.machine.state import Draft, Pause, Place, Run, State

_UNREVIEWED = "It was due for a review, and none took place."


class Decided(State):
    review: Review
    now: float
    edited: Draft | None = None
    sources: SourcesParcel | None = None
    """The run's own, and the reviewer's."""
    chunks: ChunksParcel | None = None
    """The reviewer's, for a question."""
    observation: PassagesParcel | None = None


def may_pause(run: Run) -> bool:
    return bool(run.reviewing.on) and not (run.reviewing.is_over or run.error)


def wanted_observation(run: Run) -> TextParcel | None:
    delegate = subagent.waiting(run)
    return delegate.asks if delegate and run.asking and not run.asking.cut_short else None


def reasons_for(run: Run, result: Report | AskResult) -> list[str]:
    if wanted_observation(run):
        return ["observation"]
    report = result if isinstance(result, Report) else result.check
    is_refused = isinstance(result, AskResult) and result.outcome == "refused"
    found = {"escalation": is_refused and bool(run.asking and run.asking.escalates)}
    if report and run.is_edited:
        found["low_trust"] = (report.correction or report).verdict == "hallucinated"
    elif report:
        found["low_trust"] = report.trust in ("low", "critical")
        found["disagreement"] = any(0 < (claim.consensus or 0) < 1 for claim in report.claims)
    return [reason for reason in run.reviewing.on if found.get(reason)]


def pause(run: Run, wanted: Pause, *, has_room: bool) -> Run:
    run, granted = budget.take(run, "review_cycles", 1)
    if not (granted and has_room):
        if wanted_observation(run):
            return agent.go_on(subagent.on_observation(run, None))
        over = run.reviewing.but(is_over=True, withholds=not run.is_edited)
        return run.with_warning(_UNREVIEWED).but(reviewing=over)
    paused = wanted.but(seconds_left=max(0, (run.deadline or 0) - wanted.since))
    run = run.but(reviewing=run.reviewing.but(pause=paused), deadline=None)
    return outbox.tell(
        run, ReviewRequestedEvent(review_id=paused.review_id, reasons=paused.reasons)
    )


def resume(run: Run, decided: Decided) -> Run:
    paused, review = run.reviewing.pause, decided.review
    if not paused or paused.review_id != review.review_id:
        return run
    reviewing = run.reviewing.but(pause=None, done=[*run.reviewing.done, review])
    run = run.but(reviewing=reviewing, deadline=decided.now + paused.seconds_left)
    run = outbox.tell(run, ReviewDecidedEvent(review=review))
    if wanted_observation(run):
        return agent.go_on(subagent.on_observation(run, decided.observation))
    if review.action in ("approve", "reject", "expire"):
        run = run.but(reviewing=reviewing.but(is_over=True, withholds=review.action != "approve"))
        if run.is_edited and run.reviewing.withholds:
            run = run.but(reviewing=run.reviewing.but(has_edited=False), drafts=run.drafts[:1])
        return run.with_warning(_UNREVIEWED) if review.action == "expire" else run
    run = run.but(agency=None, asking=run.asking and run.asking.but(findings=None))
    return _go_round(run.but(epoch=run.epoch + 1, sources=decided.sources or run.sources), decided)


def _go_round(run: Run, decided: Decided) -> Run:
    edited = decided.edited
    if run.is_edited and not edited:  # The evidence is for the edit.
        edited = Draft(text=run.drafts[-1].text, edits=run.drafts[-1].edits)
    if decided.chunks and not edited:
        return ask.with_more_evidence(run, decided.chunks)
    has: dict[Place, object] = {
        "sources": decided.sources or "sources" in run.evidence,
        "collection": run.collection,
        "user": "user" in run.evidence,
        "tools": run.tools,
    }
    run = run.but(evidence=[place for place, is_there in has.items() if is_there])
    if not edited:
        return check.start(run.but(drafts=[Draft(text=run.drafts[0].text)]))
    original = [] if run.asking else run.drafts[:1]
    reviewing = run.reviewing.but(has_edited=True)
    return check.start(run.but(drafts=[*original, edited], reviewing=reviewing))
