"""The events that a run owes. They stay in its state until they are known to be published."""

from groundwire_contracts.events import Event
from groundwire_contracts.internal.replies import AnyReply
from groundwire_services.router.machine.state import Run, Shown, Tiding


def tell(run: Run, event: Event) -> Run:
    return _owe(run, Tiding(event=event.model_dump(mode="json")))


def tell_of(run: Run, reply: AnyReply) -> Run:
    return _owe(
        run, Tiding(reply=reply, round=max(0, len(run.drafts) - 1), task=run.task_of(reply.step))
    )


def show(run: Run, shown: Shown) -> Run:
    """Says what the answer is now, not how it changed, so the events cannot drift from it."""
    if shown == run.news.shown:
        return run
    run = _owe(run, Tiding(change=(run.news.shown, shown)))
    return run.but(news=run.news.but(shown=shown))


def told(run: Run, tidings: int, events: int) -> Run:
    """So many of each have been published."""
    news = run.news
    if not news.tidings_told < tidings <= news.tidings_told + len(news.owed):
        return run
    owed = news.owed[tidings - news.tidings_told :]
    return run.but(news=news.but(owed=owed, tidings_told=tidings, events_told=events))


def _owe(run: Run, tiding: Tiding) -> Run:
    return run.but(news=run.news.but(owed=[*run.news.owed, tiding]))
