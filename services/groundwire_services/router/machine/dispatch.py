"""What can happen to a run, whatever its flow: it starts, a reply comes, its time runs out."""

from groundwire_contracts.errors import ModelUnavailableError, SettingsError, UnavailableError
from groundwire_contracts.internal.commands import (
    AnyCommand,
    CheckCommand,
    ClassifyQuestion,
    ForwardChat,
    GuardCommand,
    JudgeClaims,
    ScreenQuestion,
    WriteAnswer,
)
from groundwire_contracts.internal.replies import (
    AnyReply,
    AttemptFailed,
    ChatForwarded,
    CheckReply,
    GuardReply,
    SkillCalled,
    SkillsListed,
    StepFailed,
    TasksPlanned,
    TextProgressed,
    TurnTaken,
)
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import (
    agent,
    ask,
    chat,
    check,
    guard,
    streaming,
    subagent,
)
from groundwire_services.router.machine.state import GivenUp, Run


def start(run: Run) -> Run:
    if run.asking:
        return agent.go_on(ask.start(run))
    return chat.start(run) if run.chatting else check.start(run)


def on_reply(run: Run, reply: AnyReply) -> Run:
    command = steps.answered_by(run, reply)
    if command is None:
        return run
    if isinstance(reply, TextProgressed):
        return streaming.on_progress(run, command, reply)
    run = steps.close(run, command, reply)
    if isinstance(reply, AttemptFailed | StepFailed):
        run = _on_failure(run, command, reply)
    elif isinstance(reply, CheckReply):
        run = check.on_reply(run, reply)
    elif isinstance(reply, SkillsListed | TasksPlanned):
        run = agent.on_reply(run, reply)
    elif isinstance(reply, TurnTaken | SkillCalled) or run.task_of(reply.step):
        run = subagent.on_reply(run, reply)
    elif isinstance(reply, GuardReply):
        run = guard.on_reply(run, reply)
    elif isinstance(reply, ChatForwarded):
        run = chat.on_forwarded(run, reply)
    else:
        run = ask.on_reply(run, reply)
    return run if run.error else agent.go_on(_hand_back(run, command))


def on_deadline(run: Run) -> Run:
    """Ends the run with what is known."""
    reason = budget.why_spent(run, "deadline_s")
    for command in run.unanswered:
        run = budget.mark_spent(steps.close(run, command), "deadline_s")
        run = ask.cut_short(run, command, reason) if run.asking else _abandon(run, command, reason)
        if run.chatting:  # The guard looks last, so it has not.
            run = guard.abandon(streaming.cut_short(run, reason), command, reason)
    return run


def on_router_failure(run: Run, cause: str) -> Run:
    error = UnavailableError(f"The router failed ({cause}).").as_error()
    return run.with_error(error).but(given_up=GivenUp(service="router", cause=cause))


def _hand_back(run: Run, command: AnyCommand) -> Run:
    """A smaller flow that has just ended returns to the one that began it."""
    if isinstance(command, CheckCommand) and not (run.is_checking or run.is_criticising):
        if run.drafts[-1].until is not None:
            return streaming.on_previewed(run)
        return ask.on_checked(run) if run.asking else chat.on_checked(run) if run.chatting else run
    if isinstance(command, ScreenQuestion | ClassifyQuestion) and not run.unanswered:
        return ask.on_screened(run) if run.asking else chat.on_screened(run)
    if isinstance(command, GuardCommand) and not run.unanswered:
        return ask.on_inspected(run) if run.asking else chat.on_inspected(run)
    return run


def _on_failure(run: Run, command: AnyCommand, reply: AttemptFailed | StepFailed) -> Run:
    if isinstance(command, WriteAnswer):
        run = streaming.withdraw(run)
    if isinstance(reply, StepFailed):
        if _is_fatal(command, reply):
            return run.with_error(reply.error)
        run = _abandon(run, command, reply.error.message)
    elif isinstance(command, ForwardChat) and run.stream:  # Its chunks cannot be taken back.
        run = chat.fail(run, command, f"The generator failed ({reply.cause}).")
    else:
        run = steps.retry(run, command, reply.cause, _abandon)
    # Without the judge, the local verdicts stand.
    return check.go_on(run) if isinstance(command, JudgeClaims) else run


def _is_fatal(command: AnyCommand, reply: StepFailed) -> bool:
    """A missing model or collection, or a wrong setting, is for a person to mend."""
    is_set_up_wrong = reply.error.code in (ModelUnavailableError.code, SettingsError.code)
    return is_set_up_wrong or command.service == "retriever"


def _abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    if isinstance(command, ForwardChat):
        return chat.fail(run, command, reason)
    if isinstance(command, GuardCommand):
        return guard.abandon(run, command, reason)
    if isinstance(command, CheckCommand):
        return check.abandon(run, command, reason)
    abandon = subagent.abandon if run.task_of(command.step) else ask.cut_short
    return abandon(run, command, reason)
