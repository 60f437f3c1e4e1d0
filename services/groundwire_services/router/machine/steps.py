"""The life of one command, in any flow: reserved and sent, tried again, closed and charged."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypedDict

from groundwire_contracts import StageEvent
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.replies import AnyReply, AttemptFailed, StepFailed
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.usage import by_stage
from groundwire_services.router.machine import budget, outbox
from groundwire_services.router.machine.state import GivenUp, Run

Abandon = Callable[[Run, AnyCommand, str], Run]
"""What a flow does about a command that will get no answer, for this reason."""


class Header(TypedDict):
    run_id: str
    step: str
    deadline: float | None
    stages: list[Stage]
    call_retries: int


def header(run: Run, step: str, *stages: Stage) -> Header:
    """A question passes through the same steps more than once, so its path tells them apart."""
    turn = f"turn{len(run.asking.path)}." if run.asking else ""
    epoch = f"e{run.epoch}." if run.epoch else ""
    return Header(
        run_id=run.run_id,
        step=epoch + turn + step,
        deadline=run.deadline,
        stages=[stage for stage in stages if stage in run.model_stages],
        call_retries=int(run.ledger.granted["retries"]),
    )


def draft_header(run: Run, step: str, *stages: Stage) -> Header:
    """For a step of the check of the newest draft."""
    return header(run, f"{len(run.drafts) - 1}.{step}", *stages)


def send(run: Run, command: AnyCommand, abandon: Abandon) -> Run:
    if command.stages:  # A worker can do without a model, so it gets whatever there is.
        command = command.model_copy(update={"allowance": budget.for_a_model(run)})
    if short := budget.shortfall(run, command.allowance):
        return abandon(budget.mark_spent(run, short), command, budget.why_spent(run, short))
    run = outbox.tell(
        run, StageEvent(stage=command.kind, service=command.service, task=run.task_of(command.step))
    )
    return run.but(unanswered=[*run.unanswered, command])


def answered_by(run: Run, reply: AnyReply) -> AnyCommand | None:
    """Work that an earlier attempt finished after all is welcome. Its failure is old news."""
    command = next((sent for sent in run.unanswered if sent.step == reply.step), None)
    is_failure = isinstance(reply, AttemptFailed | StepFailed)
    return None if command and is_failure and reply.attempt != command.attempt else command


def close(run: Run, command: AnyCommand, reply: AnyReply | None = None) -> Run:
    """An attempt that does not report its use is charged in full."""
    reported = reply.used if reply and reply.attempt == command.attempt else None
    run = run.but(unanswered=[sent for sent in run.unanswered if sent.step != command.step])
    run = budget.charge(run, command.allowance if reported is None else reported)
    if "model_calls" in command.allowance and reported is None:
        run = run.but(has_lost_usage=True)
    return _with_account(outbox.tell_of(run, reply), reply) if reply else run


def _with_account(run: Run, reply: AnyReply) -> Run:
    for name in reply.short_of:
        run = budget.mark_spent(run, name)
    for warning in reply.warnings:
        run = run.with_warning(warning)
    return run.but(model_usage=by_stage([*run.model_usage, *reply.model_usage]))


def will_retry(run: Run, reply: AnyReply) -> bool:
    """Whoever drives the machine holds such a reply back for a while. That is the back-off."""
    if not isinstance(reply, AttemptFailed) or not (command := answered_by(run, reply)):
        return False
    return _has_retries_left(run, command)


def retry(run: Run, command: AnyCommand, cause: str, abandon: Abandon) -> Run:
    if _has_retries_left(run, command):
        again = command.model_copy(update={"attempt": command.attempt + 1})
        return send(budget.charge(run, {"retries": Decimal(1)}), again, abandon)
    run = abandon(run, command, f"The {command.service} failed ({cause}).")
    given_up = run.given_up or GivenUp(service=command.service, cause=cause)
    return budget.mark_spent(run, "retries").but(given_up=given_up)


def _has_retries_left(run: Run, command: AnyCommand) -> bool:
    """Counted for each step, so that a long answer is no likelier to fail than a short one."""
    return command.attempt < run.ledger.granted["retries"]
