"""Finds the run that an id means to a viewer, since each key has ids of its own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, or_, select

from groundwire_contracts.errors import ConflictError, NotFoundError
from groundwire_contracts.internal.history import RunCall, Viewer
from groundwire_services.history.tables import deleted, runs
from groundwire_shared.lang import english

RunRow = Row[Any]


def find(connection: Connection, call: RunCall, oldest: int) -> RunRow:
    """The viewer's newest run of that id, or else the one other run that it may see by that id."""
    kept = select(runs).where(runs.c.id >= oldest).order_by(runs.c.id.desc())
    if own := connection.execute(kept.where(runs.c.bus_id == call.bus_id)).first():
        return own
    if not call.viewer.sees_all:
        kept = kept.where(runs.c.owner == call.viewer.owner)
    # The viewer means a run of its own, so another key's must not be read or deleted in its place.
    was_own = (deleted.c.run_id == call.run_id, deleted.c.owner == call.viewer.owner)
    if call.is_on_the_bus or connection.scalar(select(deleted).where(*was_own)):
        raise unknown_run(call)
    names = (runs.c.record_id, runs.c.bus_id, runs.c.run_id)
    found = connection.execute(kept.where(or_(*(name == call.run_id for name in names)))).all()
    if len({row.owner for row in found}) > 1:
        raise ConflictError(english("errors.ambiguous_run", run_id=repr(call.run_id)))
    if not found:
        raise unknown_run(call)
    return found[0]


def unknown_run(call: RunCall) -> NotFoundError:
    return NotFoundError(english("errors.unknown_run", run_id=repr(call.run_id)))


def ids_for(connection: Connection, rows: Sequence[RunRow], viewer: Viewer) -> dict[int, str]:
    """For each row, an id by which `find` gives this viewer that very run."""
    namesakes = defaultdict(list)
    names = {row.run_id for row in rows}
    kept = select(runs.c.run_id, runs.c.owner, runs.c.id).where(runs.c.run_id.in_(names))
    gone = select(deleted.c.run_id, deleted.c.owner, deleted.c.ended_at)
    for other in connection.execute(kept.union_all(gone.where(deleted.c.run_id.in_(names)))):
        namesakes[other.run_id].append(other)

    def is_meant(row: RunRow) -> bool:
        others = namesakes[row.run_id]
        if any(other.owner == row.owner and other.id > row.id for other in others):
            return False
        return row.owner == viewer.owner or all(other.owner == row.owner for other in others)

    return {row.id: row.run_id if is_meant(row) else row.record_id for row in rows}
