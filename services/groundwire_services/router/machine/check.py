"""The check flow.

    extract ─▶ verify, batch by batch ─▶ end
       ▲               │ claims failed, and a fix was asked for
       └─── correct ◀──┘

Every text that the corrector writes goes round again. When the rounds of editing are spent, one
more round removes what still fails, and that text too is checked before the run ends.
"""

from typing import TypedDict, assert_never

from groundwire_contracts.errors import ModelUnavailableError
from groundwire_contracts.internal.commands import (
    AnyCommand,
    CorrectAnswer,
    ExtractClaims,
    VerifyClaims,
)
from groundwire_contracts.internal.replies import (
    AnswerCorrected,
    AnyReply,
    ClaimsExtracted,
    ClaimsVerified,
    StepFailed,
)
from groundwire_contracts.results import Error
from groundwire_services.router.machine.state import Abandoned, Draft, Run


def start(run: Run) -> Run:
    return _extract(run)


def on_reply(run: Run, reply: AnyReply) -> Run:
    command = next((sent for sent in run.unanswered if sent.step == reply.step), None)
    if command is None:
        return run
    run = run.but(unanswered=[sent for sent in run.unanswered if sent is not command])
    draft = run.drafts[-1]
    match reply:
        case ClaimsExtracted():
            run = _verify(run.with_draft(findings=[reply.unchanged], failed=reply.failed), reply)
        case ClaimsVerified():
            run = run.but(claims_verified=run.claims_verified + reply.verified)
            findings, failed = [*draft.findings, reply.findings], draft.failed + reply.failed
            run = run.with_draft(findings=findings, failed=failed)
        case AnswerCorrected():
            run = _extract(
                run.but(drafts=[*run.drafts, Draft(text=reply.answer, edits=reply.edits)])
            )
        case StepFailed() if reply.error.code == ModelUnavailableError.code:
            return on_error(run, reply.error)
        case StepFailed():
            run = _abandon(run, command, reply.error.message)
            if isinstance(command, CorrectAnswer):
                return run
        case _:
            assert_never(reply)
    return _correct(run) if _needs_correcting(run) else run


def on_deadline(run: Run) -> Run:
    """Ends the run with what is known."""
    reason = f"The deadline budget of {run.allowance.deadline_s:g} s was spent."
    for command in run.unanswered:
        run = _abandon(run, command, reason)
    return run.but(unanswered=[])


def on_error(run: Run, error: Error) -> Run:
    """Ends the run with no report."""
    return run.but(error=error, unanswered=[])


def _extract(run: Run) -> Run:
    command = ExtractClaims(
        **_header(run, "extract"),
        answer=run.drafts[-1].text,
        question=run.question,
        settled=run.drafts[-2].findings if len(run.drafts) > 1 else [],
    )
    return run.but(unanswered=[command])


def _verify(run: Run, extracted: ClaimsExtracted) -> Run:
    commands = [
        VerifyClaims(
            **_header(run, f"verify.{number}"),
            claims=batch,
            sources=run.sources,
            sensitivity=run.sensitivity,
        )
        for number, batch in enumerate(extracted.batches)
    ]
    return run.but(unanswered=commands)


def _needs_correcting(run: Run) -> bool:
    draft, rounds_done = run.drafts[-1], len(run.drafts) - 1
    removal_done = rounds_done > run.allowance.correction_rounds
    return run.fix and run.ended and draft.failed > 0 and not draft.abandoned and not removal_done


def _correct(run: Run) -> Run:
    command = CorrectAnswer(
        **_header(run, "correct"),
        answer=run.drafts[-1].text,
        findings=run.drafts[-1].findings,
        round=len(run.drafts),
        only_remove=len(run.drafts) > run.allowance.correction_rounds,
    )
    return run.but(unanswered=[command])


def _abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    if reason not in run.warnings:
        run = run.but(warnings=[*run.warnings, reason])
    if isinstance(command, CorrectAnswer):
        return run
    claims = command.claims if isinstance(command, VerifyClaims) else None
    return run.with_draft(
        abandoned=[*run.drafts[-1].abandoned, Abandoned(claims=claims, reason=reason)]
    )


class _Header(TypedDict):
    run_id: str
    step: str
    deadline: float | None


def _header(run: Run, step: str) -> _Header:
    return _Header(run_id=run.run_id, step=f"{len(run.drafts) - 1}.{step}", deadline=run.deadline)
