"""Whose work goes next. Keys take turns, so do the runs of one key, and batches yield."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from groundwire_contracts.requests import Priority

_BEFORE_A_BATCH = 7
"""The interactive turns after which a waiting batch gets one, so that it never starves."""


class Party(NamedTuple):
    """The run that a piece of work is for."""

    priority: Priority
    key: str
    """The hash of its API key. All runs without one share the empty text."""
    run_id: str


_OUTSIDE_ANY_RUN = Party("batch", "", "")
_current = ContextVar("party", default=_OUTSIDE_ANY_RUN)


def current_party() -> Party:
    """The party that this task works for. Work outside a run, such as an ingest, is a batch."""
    return _current.get()


@contextmanager
def working_for(party: Party) -> Iterator[None]:
    token = _current.set(party)
    try:
        yield
    finally:
        _current.reset(token)


class FairScheduler:
    """Chooses among the parties that wait: by priority, then by key, then by run."""

    def __init__(self) -> None:
        self._rotations = defaultdict[Priority, _RoundRobin](_RoundRobin)
        self._batches_passed_over = 0

    def choose(self, waiting: Iterable[Party]) -> Party:
        """The party whose turn it is. `waiting` lists at least one, the longest waiting first."""
        paths = defaultdict[Priority, list[tuple[str, ...]]](list)
        for party in waiting:
            paths[party.priority].append((party.key, party.run_id))
        is_due = "batch" in paths and self._batches_passed_over >= _BEFORE_A_BATCH
        priority: Priority = "interactive" if "interactive" in paths and not is_due else "batch"
        has_yielded = priority == "interactive" and "batch" in paths
        self._batches_passed_over = self._batches_passed_over + 1 if has_yielded else 0
        return Party(priority, *self._rotations[priority].choose(paths[priority]))


class _RoundRobin:
    """A rotation of names, each of which has a rotation of the names under it."""

    def __init__(self) -> None:
        self._order: dict[str, _RoundRobin] = {}
        self._last: str | None = None

    def choose(self, paths: list[tuple[str, ...]]) -> tuple[str, ...]:
        if not paths[0]:
            return ()
        under = defaultdict[str, list[tuple[str, ...]]](list)
        for path in paths:
            under[path[0]].append(path[1:])
        # A newcomer joins behind those that wait already, and ahead of the one just served.
        names = sorted(dict.fromkeys([*self._order, *under]), key=lambda name: name == self._last)
        self._order = {n: self._order.get(n) or _RoundRobin() for n in names if n in under}
        self._last = first = next(iter(self._order))
        return first, *self._order[first].choose(under[first])
