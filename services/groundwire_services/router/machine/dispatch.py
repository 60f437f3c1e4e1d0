"""What can happen to a run in any flow: its start, a reply, its deadline, a router's failure."""

from typing import assert_never

from groundwire_contracts.errors import ModelUnavailableError, SettingsError, UnavailableError
from groundwire_contracts.internal.commands import ClassifyQuestion, ScreenQuestion, WriteAnswer
from groundwire_contracts.internal.messages import CodedError, Message
from groundwire_contracts.internal.replies import (
    AnyReply,
    AskReply,
    AttemptFailed,
    CallsVerified,
    ChatForwarded,
    CheckReply,
    GuardReply,
    StepFailed,
    TextProgressed,
)
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import (
    agent,
    ask,
    calls,
    chat,
    check,
    guard,
    streaming,
    subagent,
)
from groundwire_services.router.machine.state.flows import (
    AgentRun,
    AnyRun,
    AskRun,
    ChatRun,
    CheckRun,
    WritingRun,
)
from groundwire_services.router.machine.state.run import Failure, Step


def start(run: AnyRun) -> AnyRun:
    match run:
        case CheckRun():
            return check.start(calls.start(run, run.calls.proposed), run.check)
        case AskRun():
            return agent.advance(ask.start(run))
        case ChatRun():
            return chat.start(run)
    assert_never(run)


def on_reply(run: AnyRun, reply: AnyReply) -> AnyRun:
    step = steps.answered_by(run, reply)
    if step is None:
        return run
    if isinstance(reply, TextProgressed):
        return run if isinstance(run, CheckRun) else streaming.on_progress(run, step, reply)
    run = steps.close(run, step, reply)
    if isinstance(reply, AttemptFailed | StepFailed):
        run = _on_failure(run, step, reply)
    else:
        run = _on_success(run, step, reply)
    if run.error:
        return run
    run = run if run.is_waiting_for(step.id.owner) else _resume_caller(run, step)
    return agent.advance(run) if isinstance(run, AskRun) else run


def on_deadline(run: AnyRun) -> AnyRun:
    """Ends the run with what is known."""
    reason = budget.why_spent(run, "deadline_s")
    for step in run.pending:
        run = budget.mark_spent(steps.close(run, step), "deadline_s")
        run = (
            ask.cut_short(run, step, reason)
            if isinstance(run, AskRun)
            else _abandon(run, step, reason)
        )
        # The guard looks last, so it has not looked. It does not wait for the check of calls.
        if isinstance(run, ChatRun) and step.id.owner != "calls":
            run = guard.abandon(streaming.cut_short(run, reason), step, reason)
    return run


def on_router_failure(run: AnyRun, cause: str) -> AnyRun:
    failure = Failure(service="router", cause=Message(cause))
    error = CodedError(
        code=UnavailableError.code, message=steps.why_failed("router", failure.cause)
    )
    return run.with_error(error).replace(failure=failure)


def _on_success(run: AnyRun, step: Step, reply: AnyReply) -> AnyRun:
    """Hands a reply to the flow that owns its step."""
    owner = step.id.owner
    if owner == "check" and isinstance(reply, CheckReply):
        return check.on_reply(run, step.id, reply)
    if owner == "guard" and isinstance(run, WritingRun) and isinstance(reply, GuardReply):
        return guard.on_reply(run, reply)
    if owner == "ask" and isinstance(run, AskRun) and isinstance(reply, AskReply):
        return ask.on_reply(run, reply)
    if owner == "agent" and isinstance(run, AgentRun) and isinstance(reply, agent.Reply):
        return agent.on_reply(run, reply)
    if owner == "subagent" and isinstance(run, AgentRun) and isinstance(reply, subagent.Reply):
        return subagent.on_reply(run, step.id, reply)
    if owner == "chat" and isinstance(run, ChatRun) and isinstance(reply, ChatForwarded):
        return chat.on_forwarded(run, reply)
    if owner == "calls" and isinstance(reply, CallsVerified):
        return calls.on_reply(run, reply)
    raise TypeError(f"{reply.kind} is no reply to {step.command.kind}")


def _resume_caller(run: AnyRun, last: Step) -> AnyRun:
    """Goes on with the flow that started the check or the guard, which has ended."""
    if isinstance(run, CheckRun) or last.id.owner not in ("check", "guard"):
        return run
    if last.id.owner == "check" and run.check.purpose == "preview":
        return streaming.on_previewed(run)
    has_screened = isinstance(last.command, ScreenQuestion | ClassifyQuestion)
    match run:
        case AgentRun() if last.id.owner == "check" and run.check.purpose == "findings":
            return agent.on_checked(run)
        case AskRun() if last.id.owner == "check":
            return ask.on_checked(run)
        case AskRun():
            return ask.on_screened(run) if has_screened else ask.on_inspected(run)
        case ChatRun() if last.id.owner == "check":
            return chat.on_checked(run)
        case ChatRun():
            return chat.on_screened(run) if has_screened else chat.on_inspected(run)
    assert_never(run)


def _on_failure(run: AnyRun, step: Step, reply: AttemptFailed | StepFailed) -> AnyRun:
    """Retries the failed step, abandons it, or ends the run with its error."""
    if isinstance(run, AskRun) and isinstance(step.command, WriteAnswer):
        run = streaming.withdraw(run)
    if isinstance(reply, StepFailed):
        if _is_fatal(step, reply):
            return run.with_error(reply.error)
        run = _abandon(run, step, reply.error.message)
    elif isinstance(run, ChatRun) and step.id.owner == "chat" and run.stream.mode:
        # The chunks that have gone out cannot be taken back, so there is no retry.
        run = chat.fail(run, step, steps.why_failed("generator", reply.cause))
    else:
        run = steps.retry(run, step, reply.cause, _abandon)
    return check.after_failure(run, step) if step.id.owner == "check" else run


def _is_fatal(step: Step, reply: StepFailed) -> bool:
    """Whether a person has to act, as on a missing model or collection, or a wrong setting."""
    is_set_up_wrong = reply.error.code in (ModelUnavailableError.code, SettingsError.code)
    return is_set_up_wrong or step.command.service == "retriever"


def _abandon(run: AnyRun, step: Step, reason: Message) -> AnyRun:
    owner = step.id.owner
    if owner == "calls":
        return calls.abandon(run, step, reason)
    if owner == "check" or isinstance(run, CheckRun):
        return check.abandon(run, step, reason)
    if owner == "guard":
        return guard.abandon(run, step, reason)
    match run:
        case AgentRun() if owner == "subagent":
            return subagent.abandon(run, step, reason)
        case AskRun():
            return ask.cut_short(run, step, reason)
        case ChatRun():
            return chat.fail(run, step, reason)
    assert_never(run)
