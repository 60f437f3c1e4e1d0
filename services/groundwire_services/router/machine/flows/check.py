"""The check flow.

    extract ─▶ gather evidence and verify ─▶ judge ─▶ end
       ▲                                       │
       └── correct ◀── claims failed, and a fix was asked for

Claims go batch by batch through the places of evidence, as `gathering` describes. A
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
from groundwire_services.router.machine.state import Abandoned, Draft, Run


def start(run: Run) -> Run:
    # A wrong name is an error, needed or not.
    if run.collection and "collection" in run.evidence and not run.epoch:
        command = OpenCollection(**steps.draft_header(run, "open"), collection=run.collection)
        return _send(run, command)
    return _extract(run)


def on_reply(run: Run, reply: CheckReply) -> Run:
    match reply:
        case CollectionOpened():
            run = _extract(run)
        case ClaimsExtracted():
            run = _record(run, reply.unchanged, reply)
            for number, batch in enumerate(reply.batches):
                run = _admit(run, number, batch)
        case EvidenceFound():
            run = _send(run, evidence.step_after_finding(run, reply.step, reply.batch))
        case ClaimsVerified():
            run = run.but(claims_verified=run.claims_verified + reply.total)
            run = _record(run, reply.findings, reply)
            if reply.unsettled:
                run = _send(run, evidence.step_after_verifying(run, reply.step, reply.unsettled))
        case ClaimsJudged():
            run = run.but(claims_judged=run.claims_judged + reply.judged)
            run = _record(run.with_draft(findings=[], **dict(Tally())), reply.findings, reply)
        case AnswerCorrected():
            corrected = Draft(text=reply.answer, edits=reply.edits)
            run = run.but(drafts=[*run.drafts, corrected], corrections=run.corrections + 1)
            run = _extract(run)
        case _:
            assert_never(reply)
    return go_on(run)


def abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    run = run.with_warning(reason)
    match command:
        case OpenCollection() | ExtractClaims():
            return _leave_unchecked(run, Abandoned(claims=None, reason=reason))
        case FindEvidence() | ConsultTools() | VerifyClaims():
            gap = Abandoned(claims=command.claims, until=command.count, reason=reason)
            return _leave_unchecked(run, gap)
    return run


def go_on(run: Run) -> Run:
    """Once every step that was under way has ended."""
    if run.is_checking:
        return run
    if stages := _for_the_judge(run):
        command = JudgeClaims(
            **steps.draft_header(run, "judge", *stages), findings=run.drafts[-1].findings
        )
        return _send(run.with_draft(is_judged=True), command)
    return _correct(run) if _needs_correcting(run) else run


def _for_the_judge(run: Run) -> list[Stage]:
    """Its memory is asked only about the answer as the caller sent it."""
    draft, is_callers = run.drafts[-1], len(run.drafts) == 1 and not (run.asking or run.chatting)
    wanted: dict[Stage, object] = {
        "verify": draft.unsure,
        "recall": is_callers and draft.failed + draft.unchecked,
    }
    return [] if draft.is_judged else [stage for stage in run.model_stages if wanted.get(stage)]


def _extract(run: Run) -> Run:
    """A model does not split a stream: its claims could fail where the preview's had passed."""
    draft, is_later = run.drafts[-1], len(run.drafts) > 1
    command = ExtractClaims(
        **steps.draft_header(run, "extract", *([] if run.stream else _at_first(run, "extract"))),
        answer=draft.text,
        until=draft.until,
        context=run.context,
        question=run.question,
        settled=run.drafts[-2].findings if is_later and not run.is_edited else draft.known,
        follows_calls=run.has_calls,
        is_correction=is_later and not run.is_edited,
        citations=run.asking.citations if run.asking and not run.is_edited else None,
    )
    return _send(run, command)


def _admit(run: Run, number: int, batch: Batch) -> Run:
    """A claim is charged once, however many kinds of evidence it takes."""
    run, count = budget.take(run, "claims", batch.size)
    if count < batch.size:
        reason = budget.why_spent(run, "claims")
        run = _leave_unchecked(run, Abandoned(claims=batch.claims, skip=count, reason=reason))
    if not count:
        return run
    return _send(run, evidence.first_step(run, number, Batch(claims=batch.claims, size=count)))


def _send(run: Run, command: AnyCommand) -> Run:
    return steps.send(run, command, abandon)


def _record(run: Run, findings: FindingsParcel, tally: Tally) -> Run:
    draft = run.drafts[-1]
    return run.with_draft(
        findings=[*draft.findings, findings],
        supported=draft.supported + tally.supported,
        failed=draft.failed + tally.failed,
        unchecked=draft.unchecked + tally.unchecked,
        unsure=draft.unsure + tally.unsure,
    )


def _needs_correcting(run: Run) -> bool:
    draft, removal_done = run.drafts[-1], "correction_rounds" in run.ledger.spent
    is_final = draft.abandoned or removal_done or run.is_edited or run.is_criticising
    return run.fix and draft.failed > 0 and draft.until is None and not is_final


def _correct(run: Run) -> Run:
    run, may_edit = budget.take(run, "correction_rounds", 1)
    command = CorrectAnswer(
        **steps.draft_header(run, "correct", *(_at_first(run, "correct") if may_edit else ())),
        answer=run.drafts[-1].text,
        findings=run.drafts[-1].findings,
        round=len(run.drafts),
        only_remove=not may_edit,
    )
    return _send(run, command)


def _leave_unchecked(run: Run, gap: Abandoned) -> Run:
    return run.with_draft(abandoned=[*run.drafts[-1].abandoned, gap])


def _at_first(run: Run, stage: Stage) -> list[Stage]:
    """Later rounds are local: they mend what a model's rewrite got wrong."""
    return [stage] if len(run.drafts) == 1 else []
