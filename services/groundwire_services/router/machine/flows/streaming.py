"""A text that is checked while it is written.

Whenever no check is under way and more sentences are finished, the text so far goes through the
check flow as a preview. Each preview hands its verdicts to the next, and the last to the check of
the whole, so every claim is verified once. `retract` shows the text as it comes, and `hold` shows
a preview that has passed. Corrections wait for the whole text.
No language model splits a stream into claims, as they could fail where a preview's had passed.
"""

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.internal.replies import AnyReply, TextProgressed
from groundwire_services.router.machine import outbox, steps
from groundwire_services.router.machine.flows import check
from groundwire_services.router.machine.state.check import Abandoned, CheckState, Draft
from groundwire_services.router.machine.state.flows import WritingRun, WritingT
from groundwire_services.router.machine.state.run import Run, Step, StreamedText


def is_early(run: Run, reply: AnyReply) -> bool:
    """Whether a reply has overtaken some progress. The driver then holds it back for a moment."""
    step = steps.answered_by(run, reply)
    if not (isinstance(run, WritingRun) and run.stream.mode and step):
        return False
    return step.command.attempt == reply.attempt and reply.progressed > _received(run, reply)


def on_progress(run: WritingT, step: Step, reply: TextProgressed) -> WritingT:
    is_next = reply.attempt == step.command.attempt and reply.progressed == _received(run, reply)
    if not (run.stream.mode and is_next):
        return run
    run = withdraw(run) if reply.is_fresh else run
    if reply.events:
        only_events = reply.model_copy(update={"text": TextParcel(), "citations": None})
        run = outbox.emit_reply(run, only_events)
    latest = reply.model_copy(update={"events": None})
    run = run.with_stream(
        writer=(reply.step, reply.attempt), received=reply.progressed + 1, latest=latest
    )
    if run.stream.mode == "retract":
        run = outbox.show(run, StreamedText(text=reply.text))
    return _preview(run)


def check_whole(run: WritingT, whole: CheckState) -> WritingT:
    """Starts the check of a finished text, as soon as no preview is under way."""
    if not run.stream.mode:
        return check.start(run, whole)
    text = whole.drafts[0].text
    if run.stream.mode == "retract":
        run = outbox.show(run, StreamedText(text=text))
    if run.is_waiting_for("check"):
        return run.with_stream(whole=whole)
    whole = whole.replace(drafts=[Draft(text=text, known=run.stream.known)])
    return _start(run.with_stream(whole=None, latest=None), whole)


def on_previewed(run: WritingT) -> WritingT:
    draft = run.draft
    run = run.with_stream(known=draft.findings)
    if run.stream.mode == "hold" and _may_release(run):
        run = outbox.show(run, StreamedText(text=draft.text, until=draft.until))
    return check_whole(run, run.stream.whole) if run.stream.whole else _preview(run)


def withdraw(run: WritingT) -> WritingT:
    """Retracts the streamed text, and drops its preview."""
    if not run.stream.mode:
        return run
    for step in run.pending:
        run = steps.close(run, step) if step.id.owner == "check" else run
    run = run.with_stream(latest=None, previewed=0, known=[], whole=None)
    return outbox.show(run, StreamedText())


def cut_short(run: WritingT, reason: Message) -> WritingT:
    """Leaves a waiting whole text unchecked, so that its preview cannot pass for its check."""
    if not run.stream.whole:
        return run
    run = run.replace(check=run.stream.whole).with_stream(whole=None)
    return run.with_draft(abandoned=[Abandoned(claims=None, reason=reason)])


def may_be_reviewed(run: Run) -> bool:
    return bool(set(run.review.on) - {"escalation", "observation"})


def _preview(run: WritingT) -> WritingT:
    latest = run.stream.latest
    if run.is_waiting_for("check") or not latest or latest.finished <= run.stream.previewed:
        return run
    draft = Draft(text=latest.text, until=latest.finished, known=run.stream.known)
    preview = CheckState(purpose="preview", citations=latest.citations, drafts=[draft])
    return _start(run.with_stream(previewed=latest.finished), preview)


def _may_release(run: WritingRun) -> bool:
    is_open = (run.draft.unchecked or run.draft.abandoned) and not run.releases_unchecked
    return not (run.draft.failed or is_open or may_be_reviewed(run))


def _start(run: WritingT, state: CheckState) -> WritingT:
    return check.start(run.replace(epoch=run.epoch + 1), state.replace(may_split=False))


def _received(run: WritingRun, reply: AnyReply) -> int:
    return run.stream.received if run.stream.writer == (reply.step, reply.attempt) else 0
