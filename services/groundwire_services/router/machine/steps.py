"""The life of a command in any flow: reserved and sent, retried, closed and charged."""

from collections.abc import Callable
from decimal import Decimal
from typing import TypedDict

from groundwire_contracts import StageEvent
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.replies import AnyReply, AttemptFailed, StepFailed
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.usage import by_stage
from groundwire_services.router.machine import budget, outbox
from groundwire_services.router.machine.state.run import Failure, Run, RunT, Step, StepId

Abandon = Callable[[RunT, Step, Message], RunT]
"""What a flow does about a step that will get no reply, for the given reason."""


class CommandHeader(TypedDict):
    """The fields that every command has, as keyword arguments."""

    run_id: str
    step: str
    deadline: float | None
    stages: list[Stage]
    call_retries: int


def header(run: Run, name: str, *stages: Stage) -> CommandHeader:
    """The header of a command that may use a language model for these stages."""
    return CommandHeader(
        run_id=run.run_id,
        step=run.step_prefix + name,
        deadline=run.deadline,
        stages=[stage for stage in stages if stage in run.model_stages],
        call_retries=int(run.ledger.granted["retries"]),
    )


def draft_header(run: Run, name: str, *stages: Stage) -> CommandHeader:
    """The header of a command that is about the newest draft."""
    return header(run, f"{len(run.check.drafts) - 1}.{name}", *stages)


def send(run: RunT, step_id: StepId, command: AnyCommand, abandon: Abandon[RunT]) -> RunT:
    """Adds a pending step, or abandons it if the budget cannot cover its allowance."""
    if command.stages:  # A worker can do without a model, so it gets whatever there is.
        command = command.model_copy(update={"allowance": budget.for_a_model(run)})
    step = Step(id=step_id, command=command)
    if short := budget.shortfall(run, command.allowance):
        return abandon(budget.mark_spent(run, short), step, budget.why_spent(run, short))
    run = outbox.emit(
        run, StageEvent(stage=command.kind, service=command.service, task=step_id.task)
    )
    return run.replace(pending=[*run.pending, step])


def answered_by(run: Run, reply: AnyReply) -> Step | None:
    """The pending step that a reply is for. Of an earlier attempt, only a success counts."""
    step = next((step for step in run.pending if step.command.step == reply.step), None)
    is_failure = isinstance(reply, AttemptFailed | StepFailed)
    return None if step and is_failure and reply.attempt != step.command.attempt else step


def close(run: RunT, step: Step, reply: AnyReply | None = None) -> RunT:
    """Ends a step and charges it: in full, if its attempt does not report its usage."""
    command = step.command
    reported = reply.used if reply and reply.attempt == command.attempt else None
    run = run.replace(
        pending=[other for other in run.pending if other.command.step != command.step]
    )
    run = budget.charge(run, command.allowance if reported is None else reported)
    if "model_calls" in command.allowance and reported is None:
        run = run.with_counts(has_lost_usage=True)
    return record(outbox.emit_reply(run, reply, step.id.task), reply) if reply else run


def record(run: RunT, reply: AnyReply) -> RunT:
    """Notes a reply's warnings, and its use of models."""
    for name in reply.short_of:
        run = budget.mark_spent(run, name)
    for warning in reply.warnings:
        run = run.with_warning(warning)
    return run.with_counts(model_usage=by_stage([*run.counts.model_usage, *reply.model_usage]))


def will_retry(run: Run, reply: AnyReply) -> bool:
    """Whether a reply leads to a retry. The caller delays such a reply, as the back-off."""
    step = answered_by(run, reply) if isinstance(reply, AttemptFailed) else None
    return step is not None and _has_retries_left(run, step)


def retry(run: RunT, step: Step, cause: Message, abandon: Abandon[RunT]) -> RunT:
    """Sends a failed step again, or abandons it once its retries are spent."""
    command = step.command
    if _has_retries_left(run, step):
        again = command.model_copy(update={"attempt": command.attempt + 1})
        return send(budget.charge(run, {"retries": Decimal(1)}), step.id, again, abandon)
    run = abandon(run, step, why_failed(command.service, cause))
    failure = run.failure or Failure(service=command.service, cause=cause)
    return budget.mark_spent(run, "retries").replace(failure=failure)


def why_failed(service: str, cause: Message) -> Message:
    return Message.of("warnings.service_failed", service=service, cause=cause)


def _has_retries_left(run: Run, step: Step) -> bool:
    """Retries count for each step, so that a long answer is no likelier to fail than a short."""
    return step.command.attempt < run.ledger.granted["retries"]
