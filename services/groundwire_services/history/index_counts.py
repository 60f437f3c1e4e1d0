"""Counts runs from SQLite's full-text index alone, since a row takes far longer to look up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, select

from groundwire_contracts.history import RunFilter, RunVerdict
from groundwire_contracts.results import FaultKind
from groundwire_services.history.selection import Selection

Counts = tuple[list[Counter[str]], Counter[str]]
"""The runs of each period by verdict, and all the runs by kind of fault."""
_Ids = NDArray[np.int64]
_USUAL = "grounded"
"""Its runs are most of the index, so they are counted as those with no other verdict."""


def count_in_index(connection: Connection, selection: Selection, edges: Sequence[int]) -> Counts:
    """`edges` has the first id of each period, and then the end of the last one."""
    verdicts = {v: RunFilter(verdict=[v]) for v in get_args(RunVerdict) if v != _USUAL}
    kinds = {kind: RunFilter(kind=[kind]) for kind in get_args(FaultKind)}
    classes = (replace(selection, filter=f, owner=None) for f in (verdicts | kinds).values())
    selected, *lists = _ids_of(connection, [selection, *classes])
    found = dict(zip(verdicts | kinds, (_common(ids, selected) for ids in lists), strict=True))

    by_verdict = {verdict: np.diff(found[verdict].searchsorted(edges)) for verdict in verdicts}
    by_verdict[_USUAL] = np.diff(selected.searchsorted(edges)) - sum(by_verdict.values())
    periods = [
        +Counter({verdict: int(counts[at]) for verdict, counts in by_verdict.items()})
        for at in range(len(edges) - 1)
    ]
    return periods, +Counter({kind: len(found[kind]) for kind in kinds})


def _ids_of(connection: Connection, selections: Sequence[Selection]) -> list[_Ids]:
    """Each selection's ids, in order. One statement reads them, so all are of the same moment."""
    texts = connection.execute(select(*(each.offsets_as_text() for each in selections))).one()
    return [_parsed(text or "", each) for text, each in zip(texts, selections, strict=True)]


def _parsed(offsets: str, selection: Selection) -> _Ids:
    ids = np.fromstring(offsets, np.int64, sep=",")
    ids += selection.start
    ids.sort(kind="stable")  # SQL promises no order. On sorted ids, this kind takes no time.
    return ids[: ids.searchsorted(selection.end)]


def _common(first: _Ids, second: _Ids) -> _Ids:
    """Both are in order, so this is faster than `intersect1d`."""
    few, many = sorted((first, second), key=len)
    return few.compress(many.take(many.searchsorted(few), mode="clip") == few)
