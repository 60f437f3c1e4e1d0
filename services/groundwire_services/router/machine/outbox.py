"""The transactional outbox: events stay in the state until they are known to be published."""

from groundwire_contracts.events import Event
from groundwire_contracts.internal.replies import AnyReply
from groundwire_services.router.machine.state.run import (
    PendingEvent,
    RunT,
    StreamedText,
)


def emit(run: RunT, event: Event) -> RunT:
    return _append(run, PendingEvent(event=event.model_dump(mode="json")))


def emit_reply(run: RunT, reply: AnyReply, task: int | None = None) -> RunT:
    """Adds the events that a reply gives, such as its claims and verdicts."""
    return _append(
        run, PendingEvent(reply=reply, round=max(0, len(run.check.drafts) - 1), task=task)
    )


def show(run: RunT, text: StreamedText) -> RunT:
    """Sets the streamed answer. The events are derived from the change, so they cannot drift."""
    if text == run.outbox.streamed:
        return run
    run = _append(run, PendingEvent(change=(run.outbox.streamed, text)))
    return run.replace(outbox=run.outbox.replace(streamed=text))


def mark_published(run: RunT, entries: int, events: int) -> RunT:
    """Drops the entries that have been published. Both numbers count from the run's start."""
    outbox, done = run.outbox, entries - run.outbox.entries_published
    if not 0 < done <= len(outbox.pending):
        return run
    rest = outbox.replace(
        pending=outbox.pending[done:], entries_published=entries, events_published=events
    )
    return run.replace(outbox=rest)


def _append(run: RunT, entry: PendingEvent) -> RunT:
    return run.replace(outbox=run.outbox.replace(pending=[*run.outbox.pending, entry]))
