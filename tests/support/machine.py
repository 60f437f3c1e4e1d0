"""The router's machine, driven by hand: no I/O, no clock, no workers."""

from collections.abc import Callable
from typing import Any

from groundwire_contracts import Budget, Error
from groundwire_contracts.internal.commands import AnyCommand, CorrectAnswer, ExtractClaims
from groundwire_contracts.internal.parcels import (
    ClaimsParcel,
    EditsParcel,
    FindingsParcel,
    SourcesParcel,
    TextParcel,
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
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.budget import grant
from groundwire_services.router.machine.state import Draft, Run
from groundwire_shared.settings import Settings

NEVER = 99
Workers = Callable[[AnyCommand], AnyReply]


def started(*, fix: bool = True, rounds: int = 3, **budget: Any) -> Run:
    run = Run(
        run_id="r1",
        label=None,
        fingerprint="f",
        trace={},
        admitted_at=100,
        deadline=130,
        ledger=grant(Budget(deadline_s=30, correction_rounds=rounds, **budget), Settings().budget),
        question=TextParcel(content=""),
        sources=SourcesParcel(ref="sources"),
        sensitivity="balanced",
        fix=fix,
        drafts=[Draft(text=TextParcel(ref="answer"))],
    )
    return dispatch.start(run)


def workers(*, right_from_draft: int, batches: int = 1) -> Workers:
    """Each parcel is named after the step that made it."""

    def reply_to(command: AnyCommand) -> AnyReply:
        step, address = command.step, command.address
        if isinstance(command, ExtractClaims):
            claims = [Batch(claims=ClaimsParcel(ref=f"{step}.{n}"), size=2) for n in range(batches)]
            unchanged = FindingsParcel(ref=step)
            return ClaimsExtracted(**address, batches=claims, unchanged=unchanged, failed=0)
        if isinstance(command, CorrectAnswer):
            text, edits = TextParcel(ref=step), EditsParcel(ref=step)
            return AnswerCorrected(**address, answer=text, edits=edits)
        failed = int(step.partition(".verify")[0].rpartition(".")[2]) < right_from_draft
        findings = FindingsParcel(ref=step)
        return ClaimsVerified(
            **address, findings=findings, supported=command.count - failed, failed=int(failed)
        )

    return reply_to


def drive(run: Run, reply_to: Workers, *, until: str = "") -> tuple[Run, list[AnyCommand]]:
    done = []
    while not run.ended and (command := run.unanswered[0]).step != until:
        done.append(command)
        run = dispatch.on_reply(run, reply_to(command))
    return run, done


def steps(commands: list[AnyCommand]) -> str:
    return " ".join(command.step for command in commands)


def failure(command: AnyCommand, code: str = "unavailable") -> StepFailed:
    return StepFailed(**command.address, error=Error(code=code, message="It broke."))


def crashed(command: AnyCommand) -> AttemptFailed:
    return AttemptFailed(**command.address, cause="Boom")
