"""Which runs a viewer's filter selects, as SQL for either database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Row,
    ScalarSelect,
    Select,
    bindparam,
    cast,
    column,
    func,
    literal_column,
    select,
    table,
)
from sqlalchemy.dialects.postgresql import TSQUERY

from groundwire_contracts.history import RunFilter
from groundwire_contracts.internal.history import Viewer
from groundwire_services.history.database import is_sqlite
from groundwire_services.history.tables import bodies, runs
from groundwire_services.history.terms import Wanted, wanted_by

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_FOR_EVER = 2**62
_READ_PER_MATCH = 40
_FTS5 = table("history_terms", column("rowid", BigInteger), column("history_terms"))


def id_at(moment: datetime) -> int:
    """The id of a run that ends at this moment."""
    return (moment - _EPOCH) // _MICROSECOND


def moment_of(id: int) -> datetime:
    return _EPOCH + id * _MICROSECOND


@dataclass(frozen=True)
class Selection:
    """The runs that meet a filter, and whose ids are from `start` and below `end`."""

    filter: RunFilter
    owner: str | None
    """None for every key's runs."""
    start: int
    end: int

    @classmethod
    def of(cls, filter: RunFilter, viewer: Viewer, oldest: int) -> Self:
        start = max(oldest, id_at(filter.since)) if filter.since else oldest
        end = id_at(filter.until) if filter.until else _FOR_EVER
        return cls(filter, None if viewer.sees_all else viewer.owner, start, end)

    def between(self, start: int = 0, end: int = _FOR_EVER) -> Self:
        return replace(self, start=max(start, self.start), end=min(end, self.end))

    def query(self, connection: Connection, *columns: Any) -> Select[Any]:
        """These columns of the selected rows of `runs`, in no order.

        Its parameters `start` and `end` can be given other values when it is run.
        """
        return self._query(connection, wanted_by(self.filter, self.owner), *columns).order_by(None)

    def offsets_as_text(self) -> ScalarSelect[Any]:
        """How far each id in SQLite's index is from `start`, with commas between them.

        One text is far faster to fetch than a row for each. It goes on past `end`, because to test
        for that would take a fifth of the time.
        """
        id, is_match = _FTS5.c.rowid, _fts5_match(wanted_by(self.filter, self.owner))
        offsets = select(func.group_concat(id - self.start)).where(is_match, id >= self.start)
        return offsets.scalar_subquery()

    def newest(
        self, connection: Connection, count: int, *conditions: ColumnElement[bool]
    ) -> Sequence[Row[Any]]:
        """The newest of the selected rows of `runs` that also meet the conditions."""
        wanted = wanted_by(self.filter, self.owner)
        # FTS5 first gathers every match of a long prefix. A common one is found sooner by reading.
        if wanted and wanted[-1].is_prefix and is_sqlite(connection):
            has_word = bodies.c.terms.contains(f" {wanted[-1].any_of[0]}").label("has_word")
            others = self._query(connection, wanted[:-1], runs.c.id, has_word).where(*conditions)
            others = others.join(bodies, bodies.c.id == runs.c.id)
            read = connection.execute(others.limit(most := count * _READ_PER_MATCH)).all()
            ids = [row.id for row in read if row.has_word][:count]
            if len(ids) == count or len(read) < most:
                found = select(runs).where(runs.c.id.in_(ids)).order_by(runs.c.id.desc())
                return connection.execute(found).all()
        query = self._query(connection, wanted, runs).where(*conditions)
        return connection.execute(query.limit(count)).all()

    def _query(self, connection: Connection, wanted: list[Wanted], *columns: Any) -> Select[Any]:
        query = select(*columns).select_from(runs)
        id: ColumnElement[int] = runs.c.id
        if wanted and is_sqlite(connection):
            id = _FTS5.c.rowid  # Only by its own column does FTS5 skip to a range, and keep order.
            query = query.join(_FTS5, id == runs.c.id).where(_fts5_match(wanted))
        elif wanted:
            terms = func.string_to_array(bodies.c.terms, literal_column("' '"))
            is_match = func.array_to_tsvector(terms).bool_op("@@")(cast(_tsquery(wanted), TSQUERY))
            query = query.join(bodies).where(is_match)
        in_range = id >= bindparam("start", self.start), id < bindparam("end", self.end)
        return query.where(*in_range).order_by(id.desc())


# A term has only letters, digits and underscores, so it cannot leave its quotes.
def _fts5_match(wanted: list[Wanted]) -> ColumnElement[bool]:
    groups = ([f'"{term}"{"*" * each.is_prefix}' for term in each.any_of] for each in wanted)
    return _FTS5.c.history_terms.match(" AND ".join(f"({' OR '.join(g)})" for g in groups))


def _tsquery(wanted: list[Wanted]) -> str:
    groups = ([f"'{term}'{':*' * each.is_prefix}" for term in each.any_of] for each in wanted)
    return " & ".join(f"({' | '.join(group)})" for group in groups)
