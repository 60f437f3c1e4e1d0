"""Adds runs to the database, each once, and takes them out."""

import hashlib
import zlib
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, select, update

from groundwire_contracts.internal.history import EndedRun, Located, Texts
from groundwire_services.history.counts import adjust_totals
from groundwire_services.history.database import insert
from groundwire_services.history.selection import id_at, moment_of
from groundwire_services.history.tables import bodies, deleted, runs
from groundwire_services.history.terms import terms_of
from groundwire_shared.history.results import kinds_of, report_of, verdict_of

_EXCERPT = 200
_EXPIRED_AT_ONCE = 500
Columns = dict[str, Any]


def rows_for(run: EndedRun) -> tuple[Columns, Columns]:
    """The run's rows of `runs` and of `bodies`."""
    result, report, texts = run.result, report_of(run.result), run.texts or Texts()
    id, verdict, kinds = id_at(run.ended_at), verdict_of(result), kinds_of(result)
    owner, run_id = (
        (run.submitter.owner, run.submitter.run_id) if run.submitter else ("", run.bus_id)
    )
    label = getattr(result, "id", None)
    shown = texts.question if run.flow == "ask" else texts.answer or texts.question
    row = {
        "id": id,
        "record_id": hashlib.sha256(f"{run.bus_id} {id}".encode()).hexdigest()[:32],
        "bus_id": run.bus_id,
        "run_id": run_id,
        "owner": owner,
        "verdict": verdict,
        "kinds": " ".join(kinds),
        "flow": run.flow,
        "risk": report.risk if report else None,
        "tags": result.tags,
        "has_text": run.texts is not None,
        "is_reviewed": bool(texts.decisions),
        "is_labelled": bool(texts.decisions),
        "label": label,
        "excerpt": shown[:_EXCERPT].replace("\0", "\ufffd"),  # PostgreSQL's text cannot hold it.
    }
    text = f"{run_id} {'' if label is None else label} {texts.question} {texts.answer}"
    terms = terms_of(owner, verdict, kinds, result.tags, text)
    return row, {"id": id, "terms": terms, "body": zlib.compress(run.model_dump_json().encode())}


def stored_run(connection: Connection, id: int) -> EndedRun | None:
    body = connection.scalar(select(bodies.c.body).where(bodies.c.id == id))
    return EndedRun.model_validate_json(zlib.decompress(body)) if body else None


def add(connection: Connection, run: EndedRun) -> None:
    """Stores a run, unless it is stored already or has been deleted."""
    row, body = rows_for(run)
    new = insert(connection, runs).on_conflict_do_nothing().returning(runs.c.id)
    while connection.scalar(new, row) is None:
        if connection.scalar(select(runs.c.id).where(runs.c.record_id == row["record_id"])):
            return
        row["id"] += 1  # Another run ended in the same microsecond.
    # After the insert, which waits for a deletion that is under way.
    if connection.scalar(select(deleted).where(deleted.c.record_id == row["record_id"])):
        connection.execute(delete(runs).where(runs.c.id == row["id"]))
        return
    connection.execute(bodies.insert(), body | {"id": row["id"]})
    adjust_totals(connection, [row], 1)


def remove(connection: Connection, id: int) -> None:
    """Deletes a run for good."""
    for row in _removed(connection, runs.c.id == id):
        mark = {name: row[name] for name in ("record_id", "bus_id", "run_id", "owner")}
        connection.execute(deleted.insert(), mark | {"ended_at": id})


def left_on_the_bus(connection: Connection) -> list[Located]:
    """The deleted runs whose results and events have yet to be removed from the bus."""
    marks = connection.execute(select(deleted).where(deleted.c.bus_id.is_not(None)))
    return [
        Located(bus_id=mark.bus_id, run_id=mark.run_id, ended_at=moment_of(mark.ended_at))
        for mark in marks
    ]


def note_gone_from_the_bus(connection: Connection, run: Located) -> None:
    is_same = (deleted.c.ended_at == id_at(run.ended_at), deleted.c.bus_id == run.bus_id)
    connection.execute(update(deleted).where(*is_same).values(bus_id=None))


def expire(connection: Connection, oldest: int) -> bool:
    """Deletes some of the runs before `oldest`, so that no lock is held long. True if any went."""
    connection.execute(delete(deleted).where(deleted.c.ended_at < oldest))
    some = select(runs.c.id).where(runs.c.id < oldest).order_by(runs.c.id).limit(_EXPIRED_AT_ONCE)
    return bool(_removed(connection, runs.c.id.in_(some)))


def _removed(connection: Connection, which: ColumnElement[bool]) -> list[Columns]:
    gone = connection.execute(delete(runs).where(which).returning(runs)).mappings()
    rows = [dict(row) for row in gone]
    adjust_totals(connection, rows, -1)
    return rows
