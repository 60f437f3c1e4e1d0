"""What can happen to a run, whatever its flow: it starts, a reply comes, its time runs out."""

from groundwire_contracts.errors import ModelUnavailableError, SettingsError, UnavailableError
from groundwire_contracts.internal.commands import AnyCommand, AskCommand, CheckCommand, JudgeClaims
from groundwire_contracts.internal.replies import (
    AnyReply,
    AttemptFailed,
    CheckReply,
    StepFailed,
)
from groundwire_services.router.machine import ask, budget, check, steps
from groundwire_services.router.machine.state import GivenUp, Run


def start(run: Run) -> Run:
    return ask.start(run) if run.asking else check.start(run)


def on_reply(run: Run, reply: AnyReply) -> Run:
    command = steps.answered_by(run, reply)
    if command is None:
        return run
    run = steps.close(run, command, reply)
    if isinstance(reply, AttemptFailed):
        run = steps.retry(run, command, reply.cause, _abandon)
    elif isinstance(reply, StepFailed):
        if _is_fatal(command, reply):
            return run.with_error(reply.error)
        run = _abandon(run, command, reply.error.message)
    elif isinstance(reply, CheckReply):
        run = check.on_reply(run, reply)
    else:
        run = ask.on_reply(run, reply)
    if isinstance(command, JudgeClaims) and isinstance(reply, AttemptFailed | StepFailed):
        run = check.go_on(run)  # The local verdicts stand.
    is_checked = run.ended and isinstance(command, CheckCommand)
    return ask.on_checked(run) if run.asking and is_checked else run


def on_deadline(run: Run) -> Run:
    """Ends the run with what is known."""
    for command in run.unanswered:
        run = budget.mark_spent(steps.close(run, command), "deadline_s")
        reason = budget.why_spent(run, "deadline_s")
        run = ask.cut_short(run, command, reason) if run.asking else _abandon(run, command, reason)
    return run


def on_router_failure(run: Run, cause: str) -> Run:
    error = UnavailableError(f"The router failed ({cause}).").as_error()
    return run.with_error(error).but(given_up=GivenUp(service="router", cause=cause))


def _is_fatal(command: AnyCommand, reply: StepFailed) -> bool:
    """A missing model or collection, or a wrong setting, is for a person to mend."""
    is_set_up_wrong = reply.error.code in (ModelUnavailableError.code, SettingsError.code)
    return is_set_up_wrong or command.service == "retriever"


def _abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    abandon = ask.cut_short if isinstance(command, AskCommand) else check.abandon
    return abandon(run, command, reason)
