"""The lines that have to be quoted with a line of a list or a table, given by position."""

from collections.abc import Sequence
from itertools import takewhile

from groundwire_shared.text.quotable import Quotable

_LONGEST_LIST = 12
"""Lines. The rest of a longer list or table is left to the citation."""


def with_context(parts: Sequence[Quotable], at: int) -> set[int]:
    """A line with its lead-in, parent and children. Under "Never:", an item means its opposite."""
    above, below = _list_around(parts, at)
    nested = list(takewhile(lambda n: _depth(parts, n) > _depth(parts, at), below))
    positions = {at, *nested[:_LONGEST_LIST]} if above else {at}
    if parts[at].leads_in and len(positions) == 1:
        positions |= set(below[:_LONGEST_LIST] or range(at, len(parts))[1:2])
    if parent := [n for n in above if _depth(parts, n) < _depth(parts, at)][:1]:
        positions |= set(parent)
    if above:  # An item's first sentence says what the others are about.
        positions.add(next(n for n, part in enumerate(parts) if part.block == parts[at].block))
    return positions | _lead_in(parts, above[-1] if above else at)


def whole_list(parts: Sequence[Quotable], at: int) -> set[int]:
    """The lines of the list that holds a line, with the list's lead-in."""
    above, below = _list_around(parts, at)
    return {*above, *below} | _lead_in(parts, above[-1])


def _list_around(parts: Sequence[Quotable], at: int) -> list[list[int]]:
    """The lines of the list from `at` upwards, and the lines below `at`."""
    ways = (range(at, -1, -1), range(at + 1, len(parts)))
    return [list(takewhile(lambda n: parts[n].is_listed, way)) for way in ways]


def _lead_in(parts: Sequence[Quotable], first: int) -> set[int]:
    return {first - 1} if first > 0 and parts[first - 1].leads_in else set()


def _depth(parts: Sequence[Quotable], at: int) -> int:
    opening = next(part for part in parts if part.block == parts[at].block)
    return len(opening.marker) - len(opening.marker.lstrip())
