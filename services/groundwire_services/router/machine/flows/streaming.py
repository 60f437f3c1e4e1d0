"""A text that is checked while it is written.

Whenever no check is under way and more sentences are finished, the text so far goes through the
check flow as a preview. Each preview hands its verdicts to the next, and the last to the check of
the whole, so every claim is verified once. `retract` shows the text as it comes, and `hold` shows
a preview that has passed. Corrections wait for the whole text.
"""

from groundwire_contracts.internal.commands import AnyCommand, CheckCommand
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.internal.replies import AnyReply, TextProgressed
from groundwire_services.router.machine import outbox, steps
from groundwire_services.router.machine.flows import check
from groundwire_services.router.machine.state import Abandoned, Draft, Run, Shown, Stream


def is_early(run: Run, reply: AnyReply) -> bool:
    """It has overtaken some progress. Whoever drives the machine holds it back for a moment."""
    command = steps.answered_by(run, reply)
    is_current = bool(run.stream and command and command.attempt == reply.attempt)
    return is_current and reply.progressed > _heard(run, reply)


def on_progress(run: Run, command: AnyCommand, reply: TextProgressed) -> Run:
    if not run.stream or reply.attempt != command.attempt or reply.progressed != _heard(run, reply):
        return run
    run = withdraw(run) if reply.is_fresh else run
    if reply.events:
        run = outbox.tell_of(
            run, reply.model_copy(update={"text": TextParcel(), "citations": None})
        )
    latest = reply.model_copy(update={"events": None})
    run = _with(
        run, heard_from=(reply.step, reply.attempt), heard=reply.progressed + 1, latest=latest
    )
    if _stream(run).mode == "retract":
        run = outbox.show(run, Shown(text=reply.text))
    return _preview(run)


def check_whole(run: Run, text: TextParcel) -> Run:
    if not run.stream:
        return check.start(run.but(drafts=[Draft(text=text)]))
    if run.stream.mode == "retract":
        run = outbox.show(run, Shown(text=text))
    if run.is_checking:
        return _with(run, whole=text)
    draft = Draft(text=text, known=_stream(run).known)
    return _start(_with(run, whole=None, latest=None), draft)


def on_previewed(run: Run) -> Run:
    draft = run.drafts[-1]
    run = _with(run, known=draft.findings)
    if _stream(run).mode == "hold" and _may_release(run, draft):
        run = outbox.show(run, Shown(text=draft.text, until=draft.until))
    whole = _stream(run).whole
    return check_whole(run, whole) if whole else _preview(run)


def withdraw(run: Run) -> Run:
    """The text is given up, and its preview with it."""
    if not run.stream:
        return run
    for command in run.unanswered:
        run = steps.close(run, command) if isinstance(command, CheckCommand) else run
    return outbox.show(_with(run, latest=None, previewed=0, known=[], whole=None), Shown())


def cut_short(run: Run, reason: str) -> Run:
    """A preview must not pass for the check of the whole."""
    if not (run.stream and run.stream.whole):
        return run
    draft = Draft(text=run.stream.whole, abandoned=[Abandoned(claims=None, reason=reason)])
    return _with(run, whole=None).but(drafts=[draft])


def may_be_reviewed(run: Run) -> bool:
    return bool(set(run.reviewing.on) - {"escalation", "observation"})


def _preview(run: Run) -> Run:
    stream = _stream(run)
    if run.is_checking or not stream.latest or stream.latest.finished <= stream.previewed:
        return run
    if run.asking:
        run = run.but(asking=run.asking.but(citations=stream.latest.citations))
    draft = Draft(text=stream.latest.text, until=stream.latest.finished, known=stream.known)
    return _start(_with(run, previewed=stream.latest.finished), draft)


def _may_release(run: Run, draft: Draft) -> bool:
    is_lenient = run.chatting and run.chatting.on_unchecked == "pass"
    is_open = draft.unchecked or draft.abandoned
    return not (draft.failed or may_be_reviewed(run) or (is_open and not is_lenient))


def _start(run: Run, draft: Draft) -> Run:
    return check.start(run.but(drafts=[draft], epoch=run.epoch + 1))


def _heard(run: Run, reply: AnyReply) -> int:
    stream = _stream(run)
    return stream.heard if stream.heard_from == (reply.step, reply.attempt) else 0


def _with(run: Run, **changes: object) -> Run:
    return run.but(stream=_stream(run).but(**changes))


def _stream(run: Run) -> Stream:
    assert run.stream
    return run.stream
