"""The check flow.

    extract ─▶ verify, batch by batch ─▶ end
       ▲               │ claims failed, and a fix was asked for
       └─── correct ◀──┘

Every text that the corrector writes goes round again. When the rounds of editing are spent, one
more round removes what still fails, and that text too is checked before the run ends.
"""

from typing import TypedDict, assert_never

from groundwire_contracts.errors import ModelUnavailableError, UnavailableError
from groundwire_contracts.internal.commands import (
    AnyCommand,
    CorrectAnswer,
    ExtractClaims,
    VerifyClaims,
)
from groundwire_contracts.internal.replies import (
    AnswerCorrected,
    AnyReply,
    AttemptFailed,
    Batch,
    ClaimsExtracted,
    ClaimsVerified,
    StepFailed,
)
from groundwire_contracts.results import Error
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.state import Abandoned, Draft, GivenUp, Run


def start(run: Run) -> Run:
    return _extract(run)


def on_reply(run: Run, reply: AnyReply) -> Run:
    command = steps.answered_by(run, reply)
    if command is None:
        return run
    run, draft = steps.close(run, command, reply), run.drafts[-1]
    match reply:
        case ClaimsExtracted():
            run = run.with_draft(findings=[reply.unchanged], failed=reply.failed)
            for number, batch in enumerate(reply.batches):
                run = _verify(run, number, batch)
        case ClaimsVerified():
            run = run.but(claims_verified=run.claims_verified + reply.verified)
            findings, failed = [*draft.findings, reply.findings], draft.failed + reply.failed
            run = run.with_draft(findings=findings, failed=failed)
        case AnswerCorrected():
            corrected = Draft(text=reply.answer, edits=reply.edits)
            run = _extract(run.but(drafts=[*run.drafts, corrected]))
        case AttemptFailed():
            return steps.retry(run, command, reply.cause, _abandon)
        case StepFailed() if reply.error.code == ModelUnavailableError.code:
            return run.but(error=reply.error, unanswered=[])
        case StepFailed():
            return _abandon(run, command, reply.error.message)
        case _:
            assert_never(reply)
    return _correct(run) if _needs_correcting(run) else run


def on_deadline(run: Run) -> Run:
    """Ends the run with what is known."""
    for command in run.unanswered:
        run = budget.mark_spent(steps.close(run, command), "deadline_s")
        run = _abandon(run, command, budget.why_spent(run, "deadline_s"))
    return run


def on_router_failure(run: Run, cause: str) -> Run:
    """Ends the run with no report."""
    error = Error(code=UnavailableError.code, message=f"The router failed ({cause}).")
    return run.but(error=error, unanswered=[], given_up=GivenUp(service="router", cause=cause))


def _extract(run: Run) -> Run:
    command = ExtractClaims(
        **_header(run, "extract"),
        answer=run.drafts[-1].text,
        question=run.question,
        settled=run.drafts[-2].findings if len(run.drafts) > 1 else [],
    )
    return steps.send(run, command, _abandon)


def _verify(run: Run, number: int, batch: Batch) -> Run:
    run, count = budget.take(run, "claims", batch.size)
    if count < batch.size:
        reason = budget.why_spent(run, "claims")
        run = _leave_unchecked(run, Abandoned(claims=batch.claims, skip=count, reason=reason))
    command = VerifyClaims(
        **_header(run, f"verify.{number}"),
        claims=batch.claims,
        count=count,
        sources=run.sources,
        sensitivity=run.sensitivity,
    )
    return steps.send(run, command, _abandon) if count else run


def _needs_correcting(run: Run) -> bool:
    draft, removal_done = run.drafts[-1], "correction_rounds" in run.ledger.spent
    return run.fix and run.ended and draft.failed > 0 and not draft.abandoned and not removal_done


def _correct(run: Run) -> Run:
    run, may_edit = budget.take(run, "correction_rounds", 1)
    command = CorrectAnswer(
        **_header(run, "correct"),
        answer=run.drafts[-1].text,
        findings=run.drafts[-1].findings,
        round=len(run.drafts),
        only_remove=not may_edit,
    )
    return steps.send(run, command, _abandon)


def _abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    run = run.with_warning(reason)
    match command:
        case ExtractClaims():
            return _leave_unchecked(run, Abandoned(claims=None, reason=reason))
        case VerifyClaims():
            gap = Abandoned(claims=command.claims, until=command.count, reason=reason)
            return _leave_unchecked(run, gap)
        case CorrectAnswer():
            return run


def _leave_unchecked(run: Run, gap: Abandoned) -> Run:
    return run.with_draft(abandoned=[*run.drafts[-1].abandoned, gap])


class _Header(TypedDict):
    run_id: str
    step: str
    deadline: float | None


def _header(run: Run, step: str) -> _Header:
    return _Header(run_id=run.run_id, step=f"{len(run.drafts) - 1}.{step}", deadline=run.deadline)
