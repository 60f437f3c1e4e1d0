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
        parts = (selection.between(start, end) for start, end in pairwise(edges))
        periods, kinds = _added_up((t for p in parts for t in _from_totals(connection, p)), edges)
    elif is_sqlite(connection):
        periods, kinds = count_in_index(connection, selection, edges)
    else:
        periods, kinds = _added_up(_from_runs(connection, selection), edges)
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


def _from_totals(connection: Connection, period: Selection) -> Iterator[_Tally]:
    """Whole hours come from the totals, and what is left at either end from the runs."""
    first, last, wanted = -(-period.start // _HOUR), period.end // _HOUR, period.filter
    if first >= last:
        yield from _from_runs(connection, period)
        return
    yield from _from_runs(connection, period.between(end=first * _HOUR))
    yield from _from_runs(connection, period.between(start=last * _HOUR))
    scope = _scope(period.owner, "".join(tag_terms(wanted.tags)))
    totals = (
        select(counts.c.verdict, counts.c.kinds, func.sum(counts.c.runs))
        .where(counts.c.scope == scope, counts.c.hour >= first, counts.c.hour < last)
        .group_by(counts.c.verdict, counts.c.kinds)
    )
    if wanted.verdict:
        totals = totals.where(counts.c.verdict.in_(wanted.verdict))
    for verdict, kinds, count in connection.execute(totals):
        if not wanted.kind or {*kinds.split()} & {*wanted.kind}:
            yield period.start, verdict, kinds, count


def _from_runs(connection: Connection, selection: Selection) -> list[_Tally]:
    if selection.start >= selection.end:
        return []
    quarter, alike = (
        runs.c.id.op("/")(literal_column(str(_QUARTER))),
        (runs.c.verdict, runs.c.kinds),
    )
    query = selection.query(connection, func.min(runs.c.id), *alike, func.count())
    return [tuple(row) for row in connection.execute(query.group_by(quarter, *alike))]


def _scope(owner: str | None, tag: str) -> str:
    return f"{'*' if owner is None else owner}{tag}"
