"""The chat flow: a call to someone else's model, checked on its way back.

    correct, block:  screen ─▶ forward ─▶ the check flow ─▶ inspect ─▶ end
                                  ▲                            │
                                  └───────── adjust ───────────┘
    annotate:        forward ─▶ the check flow ─▶ screen ─▶ inspect ─▶ end

Annotating blocks nothing, so nothing waits for the guard. What the caller gets is decided when the
result is assembled.
"""

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.commands import AnyCommand, ForwardChat
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import guard, streaming
from groundwire_services.router.machine.state import Chatting, Run


def start(run: Run) -> Run:
    return _forward(run) if _only_annotates(run) else guard.screen(run)


def on_screened(run: Run) -> Run:
    guarded = guard.of(run)
    if _only_annotates(run):
        return guard.inspect(run) if run.drafts else run
    is_stopped = guarded.concern or (guarded.has_failed and _chatting(run).on_unchecked == "block")
    return run if is_stopped else _forward(run)


def on_forwarded(run: Run, reply: ChatForwarded) -> Run:
    chatting = _chatting(run)
    deadline = run.deadline and min(run.deadline, reply.at + chatting.check_s)
    run = run.but(chatting=chatting.but(forwarded=reply), deadline=deadline)
    if reply.text:
        return streaming.check_whole(run, reply.text)
    run = streaming.withdraw(run).but(drafts=[])
    return guard.screen(run) if _only_annotates(run) and reply.status == 200 else run


def on_checked(run: Run) -> Run:
    return guard.screen(run) if _only_annotates(run) else guard.inspect(run)


def on_inspected(run: Run) -> Run:
    """A stream cannot be taken back, so it is not written again."""
    if run.stream or _only_annotates(run):
        return run
    run, goes_again = guard.try_adjusting(run)
    return _forward(run) if goes_again else run


def fail(run: Run, _: AnyCommand, reason: str) -> Run:
    return run.with_error(UnavailableError(reason).as_error())


def _forward(run: Run) -> Run:
    command = ForwardChat(
        **steps.header(run, "forward"),
        body=_chatting(run).body,
        constraints=guard.of(run).constraints,
        holds=not _only_annotates(run),
        allowance=budget.for_a_model(run),
    )
    return steps.send(run, command, fail)


def _only_annotates(run: Run) -> bool:
    return _chatting(run).policy == "annotate"


def _chatting(run: Run) -> Chatting:
    assert run.chatting
    return run.chatting
