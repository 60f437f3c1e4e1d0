"""The router's machine, driven by hand: no I/O, no clock, no workers."""

import json
from collections.abc import Callable
from typing import Any

from groundwire_contracts import Budget
from groundwire_contracts.internal.commands import AnyCommand, CorrectAnswer, ExtractClaims
from groundwire_contracts.internal.messages import CodedError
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
from groundwire_services.router.machine.state.check import CheckState, Draft, Evidence
from groundwire_services.router.machine.state.flows import (
    CheckRun,
)
from groundwire_services.router.machine.state.run import (
    Run,
)
from groundwire_services.router.machine.state.stored import read_run
from groundwire_shared.lang import in_words
from groundwire_shared.settings import Settings

NEVER = 99
Workers = Callable[[AnyCommand], AnyReply]


def fields(*, rounds: int = 3, **budget: Any) -> dict:
    """What the run of any flow has."""
    asked = Budget(deadline_s=30, correction_rounds=rounds, **budget)
    return {
        "run_id": "r1",
        "fingerprint": "f",
        "admitted_at": 100,
        "deadline": 130,
        "ledger": grant(asked, Settings().budget),
        "question": TextParcel(ref="question"),
        "evidence": Evidence(sources=SourcesParcel(ref="sources"), sensitivity="balanced"),
    }


def started(changes: dict | None = None, *, fix: bool = True, **budget: Any) -> Run:
    check = CheckState(fix=fix, may_recall=True, drafts=[Draft(text=TextParcel(ref="answer"))])
    return dispatch.start(CheckRun(**fields(**budget) | (changes or {}), fix=fix, check=check))


def reloaded(run: Run) -> Run:
    """The run as another replica would load it."""
    return read_run(json.loads(run.model_dump_json()))


def warnings(run: Run) -> list[str]:
    return [in_words(warning) for warning in run.warnings]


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
    while not run.ended and (command := run.commands[0]).step != until:
        done.append(command)
        run = dispatch.on_reply(run, reply_to(command))
    return run, done


def steps(commands: list[AnyCommand]) -> str:
    return " ".join(command.step for command in commands)


def failure(command: AnyCommand, code: str = "unavailable") -> StepFailed:
    return StepFailed(**command.address, error=CodedError(code=code, message="It broke."))


def crashed(command: AnyCommand) -> AttemptFailed:
    return AttemptFailed(**command.address, cause="Boom")
