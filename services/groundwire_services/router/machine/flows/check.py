"""The check flow.

    extract ─▶ gather evidence and verify ─▶ judge ─▶ end
       ▲                                       │
       └── correct ◀── claims failed, and a fix was asked for

Claims go batch by batch through the kinds of evidence, as `evidence` describes. A
language model, if there is one, then judges those that are still in doubt, all in one step. Every
text that the corrector writes goes round again. When the rounds of editing are spent, one more
round removes what still fails, and that text too is checked before the run ends.
"""

from typing import assert_never

from groundwire_contracts.internal.claims import Tally
from groundwire_contracts.internal.commands import (
    AnyCommand,
    ConsultTools,
    CorrectAnswer,
    ExtractClaims,
    FindEvidence,
    JudgeClaims,
    OpenCollection,
    VerifyClaims,
)
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import FindingsParcel
from groundwire_contracts.internal.replies import (
    AnswerCorrected,
    Batch,
    CheckReply,
    ClaimsExtracted,
    ClaimsJudged,
    ClaimsVerified,
    CollectionOpened,
    EvidenceFound,
)
from groundwire_contracts.internal.stages import Stage
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import evidence
from groundwire_services.router.machine.state.check import Abandoned, CheckState, Draft
from groundwire_services.router.machine.state.run import Run, RunT, Step, StepId


def start(run: RunT, state: CheckState) -> RunT:
    """Starts a check of the state's newest draft, in place of the run's previous check."""
    run, collection = run.replace(check=state), run.evidence.collection
    # A wrong name is an error, whether or not a claim comes to need the collection.
    if collection and "collection" in run.evidence.kinds and not run.epoch:
        return _send(run, OpenCollection(**steps.draft_header(run, "open"), collection=collection))
    return _extract(run)


def on_reply(run: RunT, step_id: StepId, reply: CheckReply) -> RunT:
    match reply:
        case CollectionOpened():
            run = _extract(run)
        case ClaimsExtracted():
            run = _record(run, reply.unchanged, reply)
            for number, batch in enumerate(reply.batches):
                run = _admit(run, number, batch)
        case EvidenceFound():
            run = steps.send(run, step_id, evidence.verify(run, step_id, reply.batch), abandon)
        case ClaimsVerified():
            run = run.with_counts(claims_verified=run.counts.claims_verified + reply.total)
            run = _record(run, reply.findings, reply)
            if reply.unsettled:
                run = _gather(run, evidence.following(run, step_id), reply.unsettled)
        case ClaimsJudged():
            run = run.with_counts(claims_judged=run.counts.claims_judged + reply.judged)
            run = _record(run.with_draft(findings=[], **dict(Tally())), reply.findings, reply)
        case AnswerCorrected():
            corrected = Draft(text=reply.answer, edits=reply.edits, is_correction=True)
            run = run.replace(check=run.check.replace(drafts=[*run.check.drafts, corrected]))
            run = _extract(run.with_counts(corrections=run.counts.corrections + 1))
        case _:
            assert_never(reply)
    return _advance(run)


def abandon(run: RunT, step: Step, reason: Message) -> RunT:
    run, command = run.with_warning(reason), step.command
    match command:
        case OpenCollection() | ExtractClaims():
            return _leave_unchecked(run, Abandoned(claims=None, reason=reason))
        case FindEvidence() | ConsultTools() | VerifyClaims():
            gap = Abandoned(claims=command.claims, until=command.count, reason=reason)
            return _leave_unchecked(run, gap)
    return run


def after_failure(run: RunT, step: Step) -> RunT:
    """Goes on without a failed batch or judge. A failed correction ends the check."""
    return run if isinstance(step.command, CorrectAnswer) else _advance(run)


def _advance(run: RunT) -> RunT:
    """Starts the judge or a correction, once no step of the check is pending."""
    if run.is_waiting_for("check"):
        return run
    if stages := _stages_for_judge(run):
        header = steps.draft_header(run, "judge", *stages)
        return _send(
            run.with_draft(is_judged=True), JudgeClaims(**header, findings=run.draft.findings)
        )
    is_final = run.draft.abandoned or "correction_rounds" in run.ledger.spent
    return _correct(run) if run.check.fix and run.draft.failed and not is_final else run


def _stages_for_judge(run: Run) -> list[Stage]:
    draft, may_recall = run.draft, run.check.may_recall and _is_first_draft(run)
    wanted: dict[Stage, object] = {
        "verify": draft.unsure,
        "recall": may_recall and draft.failed + draft.unchecked,
    }
    return [] if draft.is_judged else [stage for stage in run.model_stages if wanted.get(stage)]


def _extract(run: RunT) -> RunT:
    draft = run.draft
    stages: list[Stage] = ["extract"] if run.check.may_split and _is_first_draft(run) else []
    command = ExtractClaims(
        **steps.draft_header(run, "extract", *stages),
        answer=draft.text,
        until=draft.until,
        context=run.evidence.context,
        question=run.question,
        settled=run.check.drafts[-2].findings if draft.is_correction else draft.known,
        follows_calls=run.evidence.has_calls,
        is_correction=draft.is_correction,
        citations=run.check.citations,
    )
    return _send(run, command)


def _admit(run: RunT, number: int, batch: Batch) -> RunT:
    """Charges a batch's claims, once for all kinds of evidence, and sends those that fit."""
    run, count = budget.take(run, "claims", batch.size)
    if count < batch.size:
        reason = budget.why_spent(run, "claims")
        run = _leave_unchecked(run, Abandoned(claims=batch.claims, skip=count, reason=reason))
    step_id = _step_id(run).replace(evidence=run.evidence.kinds[0], batch=number)
    return _gather(run, step_id, Batch(claims=batch.claims, size=count)) if count else run


def _gather(run: RunT, step_id: StepId, batch: Batch) -> RunT:
    return steps.send(run, step_id, evidence.find(run, step_id, batch), abandon)


def _record(run: RunT, findings: FindingsParcel, tally: Tally) -> RunT:
    draft = run.draft
    return run.with_draft(
        findings=[*draft.findings, findings],
        supported=draft.supported + tally.supported,
        failed=draft.failed + tally.failed,
        unchecked=draft.unchecked + tally.unchecked,
        unsure=draft.unsure + tally.unsure,
    )


def _correct(run: RunT) -> RunT:
    run, may_edit = budget.take(run, "correction_rounds", 1)
    stages: list[Stage] = ["correct"] if may_edit and _is_first_draft(run) else []
    command = CorrectAnswer(
        **steps.draft_header(run, "correct", *stages),
        answer=run.draft.text,
        findings=run.draft.findings,
        round=len(run.check.drafts),
        only_remove=not may_edit,
    )
    return _send(run, command)


def _leave_unchecked(run: RunT, gap: Abandoned) -> RunT:
    return run.with_draft(abandoned=[*run.draft.abandoned, gap])


def _is_first_draft(run: Run) -> bool:
    """Later rounds use no language model: they mend what a model's rewrite got wrong."""
    return len(run.check.drafts) == 1


def _send(run: RunT, command: AnyCommand) -> RunT:
    return steps.send(run, _step_id(run), command, abandon)


def _step_id(run: Run) -> StepId:
    return StepId(owner="check", task=run.check.task)
