from datetime import UTC, datetime

import pytest
from support.asking import asked, except_for, path, scripted
from support.machine import NEVER, drive, started, workers

from groundwire_contracts import AskResult, Report, Review
from groundwire_contracts.internal.commands import FindEvidence
from groundwire_contracts.internal.parcels import (
    CallsParcel,
    ChunksParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import Batch, EvidenceFound
from groundwire_services.router.machine.flows import review
from groundwire_services.router.machine.state.check import Draft
from groundwire_services.router.machine.state.run import (
    Pause,
    ReviewState,
)

PAUSE = Pause(
    review_id="v1", reasons=["low_trust"], dossier=TextParcel(), since=110, expires_at=999
)
ON = ReviewState(on=["low_trust", "escalation"])
EDITED = Draft(text=TextParcel(ref="edited"))


def decided(action: str, review_id: str = "v1", **more) -> review.Decided:
    when = datetime(2026, 1, 1, tzinfo=UTC)
    made = Review(review_id=review_id, reasons=[], action=action, reviewer="r", decided_at=when)
    return review.Decided(review=made, now=5000, **more)


def paused(run=None):
    run = run or drive(started(fix=False), workers(right_from_draft=NEVER))[0]
    return review.pause(run.replace(review=ON), PAUSE, has_room=True)


@pytest.mark.parametrize(("action", "withholds"), [("approve", 0), ("reject", 1), ("expire", 1)])
def test_the_deadline_stands_still_and_a_decision_counts_once(action, withholds):
    assert (paused().ended, paused().deadline) == (False, None)
    assert review.resume(paused(), decided(action, "another")) == paused()
    run = review.resume(paused(), decided(action))
    assert (run.ended, run.deadline, run.review.withholds) == (True, 5020, withholds)
    assert (review.may_pause(run), review.resume(run, decided("edit"))) == (False, run)


def test_without_room_or_cycles_the_answer_is_withheld():
    assert review.pause(started(), PAUSE, has_room=False).review.withholds
    assert review.pause(started(review_cycles=0), PAUSE, has_room=True).review.withholds


def test_an_edit_is_checked_and_never_corrected():
    run, done = drive(
        review.resume(paused(), decided("edit", edited=EDITED)), scripted(right_from_draft=NEVER)
    )
    assert [command.kind for command in done] == ["extract_claims", "verify_claims"]
    assert [draft.text.ref for draft in run.check.drafts] == ["answer", "edited"]
    refused, _ = drive(asked(), scripted([False, False]))
    run, _ = drive(
        review.resume(paused(refused), decided("edit", edited=EDITED)), finding_evidence()
    )
    assert run.answered


def finding_evidence():
    return except_for(
        FindEvidence,
        lambda c: EvidenceFound(**c.address, batch=Batch(claims=c.claims, size=c.count)),
    )


def test_evidence_sends_the_flow_round_again():
    more = {"sources": SourcesParcel(ref="more")}
    _, done = drive(review.resume(paused(), decided("add_evidence", **more)), scripted())
    assert done[-1].sources.ref == "more"
    refused, _ = drive(asked(), scripted([False, False]))
    added = decided("add_evidence", chunks=ChunksParcel(ref="more"), **more)
    run, _ = drive(review.resume(paused(refused), added), scripted())
    assert path(run) == "retrieve- reword- retrieve write check judge"


def test_evidence_has_the_tool_calls_checked_again():
    run = paused()
    run = run.replace(calls=run.calls.replace(proposed=CallsParcel(ref="calls")))
    run = review.resume(run, decided("add_evidence", sources=SourcesParcel(ref="more")))
    assert [each.sources.ref for each in run.commands if each.kind == "verify_calls"] == ["more"]


def test_the_reasons_are_only_those_that_are_on():
    report = Report(
        run_id="r", verdict="hallucinated", risk=1, trust="low", faithfulness=0, claims=[]
    )
    assert review.reasons_for(started().replace(review=ON), report) == ["low_trust"]
    assert review.reasons_for(started(), report) == []
    run, refusal = asked({"review": ON}), AskResult(run_id="r", outcome="refused", answer="")
    assert review.reasons_for(run, refusal) == []
    assert review.reasons_for(run.replace(escalates=True), refusal) == ["escalation"]
