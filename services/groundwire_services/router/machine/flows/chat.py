"""The chat flow: a call to someone else's model, checked on its way back.

    correct, block:  screen ─▶ forward ─▶ the check flow ─▶ inspect ─▶ end
                                  ▲                            │
                                  └───────── adjust ───────────┘
    annotate:        forward ─▶ the check flow ─▶ screen ─▶ inspect ─▶ end

Annotating blocks nothing, so nothing waits for the guard, and the gateway may have fetched the
reply itself. Tool calls are checked beside the text. What the caller gets is decided when the
result is assembled.
"""

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.commands import ForwardChat
from groundwire_contracts.internal.messages import CodedError, Message
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import calls, guard, streaming
from groundwire_services.router.machine.state.check import CheckState, Draft
from groundwire_services.router.machine.state.flows import ChatRun
from groundwire_services.router.machine.state.run import Step, StepId


def start(run: ChatRun) -> ChatRun:
    if reply := run.forwarded:
        run = steps.record(budget.charge(run, reply.used or {}), reply)
        return on_forwarded(run, reply)
    return _forward(run) if _only_annotates(run) else guard.screen(run)


def on_screened(run: ChatRun) -> ChatRun:
    if _only_annotates(run):
        return guard.inspect(run) if run.check.drafts else run
    is_stopped = run.guard.concern or (run.guard.has_failed and run.on_unchecked == "block")
    return run if is_stopped else _forward(run)


def on_forwarded(run: ChatRun, reply: ChatForwarded) -> ChatRun:
    deadline = run.deadline and min(run.deadline, reply.at + run.check_s)
    run = _with_evidence_of(run.replace(forwarded=reply, deadline=deadline), reply)
    run = calls.start(run, reply.calls)
    if reply.text:
        whole = CheckState(fix=run.policy == "correct", drafts=[Draft(text=reply.text)])
        return streaming.check_whole(run, whole)
    run = streaming.withdraw(run).replace(check=CheckState())
    return guard.screen(run) if _only_annotates(run) and reply.status == 200 else run


def on_checked(run: ChatRun) -> ChatRun:
    return guard.screen(run) if _only_annotates(run) else guard.inspect(run)


def on_inspected(run: ChatRun) -> ChatRun:
    """Has the reply written again if the guard asks for that, unless it has been streamed."""
    if run.stream.mode or _only_annotates(run):
        return run
    run, goes_again = guard.try_adjusting(run)
    return _forward(run) if goes_again else run


def fail(run: ChatRun, _: Step, reason: Message) -> ChatRun:
    return run.with_error(CodedError(code=UnavailableError.code, message=reason))


def _forward(run: ChatRun) -> ChatRun:
    command = ForwardChat(
        **steps.header(run, "forward"),
        body=run.body,
        constraints=run.guard.constraints,
        holds=not _only_annotates(run),
        api=run.api,
        headers=run.headers,
        allowance=budget.for_a_model(run),
    )
    if run.api != "chat_completions":  # Whose replies never hold a tool's result.
        evidence = {"sources": run.evidence.sources, "conversation": run.evidence.conversation}
        command = command.model_copy(update=evidence)
    return steps.send(run, StepId(owner="chat"), command, fail)


def _with_evidence_of(run: ChatRun, reply: ChatForwarded) -> ChatRun:
    """The run, with what the provider's own tools gave the model."""
    evidence = run.evidence.replace(is_partial=run.evidence.is_partial or reply.has_unseen_evidence)
    if reply.sources and reply.conversation:
        kinds = list(dict.fromkeys(["sources", *evidence.kinds]))
        found = {"sources": reply.sources, "conversation": reply.conversation}
        evidence = evidence.replace(**found, kinds=kinds, has_calls=True)
    is_partial = run.calls.is_partial or evidence.is_partial
    return run.replace(evidence=evidence, calls=run.calls.replace(is_partial=is_partial))


def _only_annotates(run: ChatRun) -> bool:
    return run.policy == "annotate"
