"""Counts runs. Hourly totals are kept as runs come and go, so that a chart need not read each run.

There are totals for every key's runs and for each key's, and within both for each tag.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, literal_column, select

from groundwire_contracts.history import HistoryStats, Period
from groundwire_services.history.database import insert, is_sqlite
from groundwire_services.history.index_counts import Counts, count_in_index
from groundwire_services.history.selection import Selection, id_at
from groundwire_services.history.tables import counts, runs
from groundwire_services.history.terms import tag_terms

_HOUR = 3600 * 10**6
_QUARTER = _HOUR // 4
"""Every time zone is a whole number of these from UTC."""
_KEY = ("scope", "hour", "verdict", "kinds")
_Tally = tuple[int, str, str, int]
"""A time within one period, a verdict, kinds of fault, and how many runs have them."""


def adjust_totals(connection: Connection, rows: Iterable[Mapping[Any, Any]], by: int) -> None:
    """Adds rows of `runs` to the totals, or with `by=-1` takes them out."""
    changes: Counter[tuple[str, int, str, str]] = Counter()
    for row in rows:
        for tag in ("", *tag_terms(row["tags"])):
            for owner in (None, row["owner"]) if row["owner"] else (None,):
                changes[_scope(owner, tag), row["id"] // _HOUR, row["verdict"], row["kinds"]] += by
    if not changes:
        return
    # In one order, so that replicas do not deadlock.
    values = [dict(zip(_KEY, key, strict=True), runs=n) for key, n in sorted(changes.items())]
    new = insert(connection, counts)
    added = {"runs": counts.c.runs + new.excluded.runs}
    connection.execute(new.on_conflict_do_update(index_elements=_KEY, set_=added), values)
    if by < 0:
        is_same = (counts.c[name] == bindparam(name) for name in _KEY)
        connection.execute(delete(counts).where(*is_same, counts.c.runs <= 0), values)


def stats_of(
    connection: Connection, selection: Selection, bounds: Sequence[datetime]
) -> HistoryStats:
    edges = [id_at(bound) for bound in bounds]
    selection = selection.between(edges[0], edges[-1])
    if not selection.filter.text.strip() and len(selection.filter.tags) <= 1:
        periods, kinds = _added_up(_from_totals(connection, selection, edges), edges)
    elif is_sqlite(connection):
        periods, kinds = count_in_index(connection, selection, edges)
    else:
        periods, kinds = _added_up(_from_runs(connection, selection, [selection]), edges)
    verdicts = sum(periods, Counter[str]())
    return HistoryStats(
        runs=verdicts.total(),
        verdicts=dict(verdicts.most_common()),
        kinds=dict(sorted(kinds.items(), key=lambda kind: (-kind[1], kind[0]))),
        periods=[
            Period(start=start, runs=period.total(), verdicts=period)
            for start, period in zip(bounds, periods, strict=False)
        ],
    )


def _added_up(tallies: Iterable[_Tally], edges: Sequence[int]) -> Counts:
    periods, kinds = [Counter[str]() for _ in edges[1:]], Counter[str]()
    for at, verdict, found, count in tallies:
        periods[bisect_right(edges, at) - 1][verdict] += count
        for kind in found.split():
            kinds[kind] += count
    return periods, kinds


def _from_totals(
    connection: Connection, selection: Selection, edges: Sequence[int]
) -> Iterator[_Tally]:
    """Whole hours come from the totals, and an hour that an edge divides from the runs."""
    cuts = [min(max(edge, selection.start), selection.end) for edge in edges]
    divided = {cut - cut % _HOUR for cut in cuts if cut % _HOUR}
    parts = [selection.between(start, start + _HOUR) for start in divided]
    yield from _from_runs(connection, selection, parts)
    wanted = selection.filter
    totals = (
        select(counts.c.verdict, counts.c.kinds, func.sum(counts.c.runs))
        .where(counts.c.scope == _scope(selection.owner, "".join(tag_terms(wanted.tags))))
        .where(counts.c.hour >= bindparam("first"), counts.c.hour < bindparam("last"))
        .group_by(counts.c.verdict, counts.c.kinds)
    )
    if wanted.verdict:
        totals = totals.where(counts.c.verdict.in_(wanted.verdict))
    for start, end in pairwise(cuts):
        hours = {"first": -(-start // _HOUR), "last": end // _HOUR}
        for verdict, kinds, count in connection.execute(totals, hours).all():
            if not wanted.kind or {*kinds.split()} & {*wanted.kind}:
                yield start, verdict, kinds, count


def _from_runs(
    connection: Connection, selection: Selection, parts: Iterable[Selection]
) -> Iterator[_Tally]:
    """The query is built once for all parts, since that takes longer than to run it."""
    quarter = runs.c.id.op("/")(literal_column(str(_QUARTER)))
    alike = (runs.c.verdict, runs.c.kinds)
    query = selection.query(connection, func.min(runs.c.id), *alike, func.count())
    query = query.group_by(quarter, *alike)
    for part in parts:
        yield from map(tuple, connection.execute(query, {"start": part.start, "end": part.end}))


def _scope(owner: str | None, tag: str) -> str:
    return f"{'*' if owner is None else owner}{tag}"
