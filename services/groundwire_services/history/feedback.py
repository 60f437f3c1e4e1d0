"""Stores, withdraws and reads the feedback on runs."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import Connection, delete, exists, select, update

from groundwire_contracts.history import GivenFeedback
from groundwire_services.history.tables import WHOLE_ANSWER, feedback, runs


def give(connection: Connection, id: int, given: GivenFeedback) -> bool:
    """False if the run has just been deleted."""
    if not _note_labels(connection, id):  # This locks the run, against any other writer.
        return False
    _remove(connection, id, given.claim, given.author)
    key = {"id": id, "claim": _position(given.claim), "author": given.author}
    connection.execute(feedback.insert(), {**key, "given": given.model_dump(mode="json")})
    _note_labels(connection, id)
    return True


def withdraw(connection: Connection, id: int, claim: int | None, author: str) -> bool:
    """False if the author has no such label."""
    _note_labels(connection, id)  # For its lock.
    was_there = _remove(connection, id, claim, author)
    _note_labels(connection, id)
    return was_there


def feedback_on(connection: Connection, ids: Iterable[int]) -> dict[int, list[GivenFeedback]]:
    """The feedback on each run, oldest first."""
    query = select(feedback.c.id, feedback.c.given).where(feedback.c.id.in_(ids))
    given = [(id, GivenFeedback(**fields)) for id, fields in connection.execute(query)]
    by_run = defaultdict(list)
    for id, each in sorted(given, key=lambda pair: pair[1].given_at):
        by_run[id].append(each)
    return by_run


def _remove(connection: Connection, id: int, claim: int | None, author: str) -> bool:
    is_same = (feedback.c.claim == _position(claim), feedback.c.author == author)
    return bool(connection.execute(delete(feedback).where(feedback.c.id == id, *is_same)).rowcount)


def _note_labels(connection: Connection, id: int) -> bool:
    is_labelled = runs.c.is_reviewed | exists().where(feedback.c.id == id)
    noted = update(runs).where(runs.c.id == id).values(is_labelled=is_labelled)
    return bool(connection.execute(noted).rowcount)


def _position(claim: int | None) -> int:
    return WHOLE_ANSWER if claim is None else claim
