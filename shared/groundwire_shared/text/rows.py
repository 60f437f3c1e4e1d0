"""A table's cells as their author meant them, so that each row stands alone."""

from collections.abc import Iterable, Iterator, Sequence

from groundwire_shared.lang import ANY
from groundwire_shared.text.tick_boxes import (
    BOX,
    SURE_BOX,
    Question,
    are_boxes,
    questions_in,
    wording_for,
)

_DITTO = frozenset(['"', "″", "〃", "”", "''", "^^"])
_LONGEST_NAME = 100


def filled_down(rows: Iterable[Sequence[str]]) -> Iterator[list[str]]:
    """The rows, with the value from above in each ditto mark and each empty leading cell.

    That is how a merged cell is written where there are none, as in Markdown.
    """
    above: Sequence[str] = ()
    for row in rows:
        cells = list(row)
        given = [at for at, cell in enumerate(cells) if cell]
        is_grouped = len(given) > 1 and not ANY.totals.search(cells[given[0]])
        for at, value in enumerate(above[: len(cells)]):
            is_name = len(value) <= _LONGEST_NAME and not BOX.search(value) and len(value) > 1
            if cells[at] in _DITTO or (is_grouped and at < given[0] and is_name):
                cells[at] = value[:_LONGEST_NAME]
        above = cells if len(given) > 1 else ()
        yield cells


def with_boxes_shown(cell: str) -> str:
    """The cell with only its ticked answer, or with the state of its one box in words."""
    if SURE_BOX.fullmatch(cell):
        [question] = questions_in(cell)
        words = wording_for(Question(""))
        return f"{cell} {words.ticked if question.ticked else words.unticked}"
    return "; ".join(q.shown for q in questions_in(cell)) if _has_options(cell) else cell


def ticked_value(cell: str) -> str:
    """The cell as a field's value: its ticked options, or yes or no for a lone box."""
    if SURE_BOX.fullmatch(cell):
        return with_boxes_shown(cell).rpartition(" ")[2]
    if not _has_options(cell):
        return cell
    answers = ((q.label, ", ".join(option.text for option in q.ticked)) for q in questions_in(cell))
    return "; ".join(": ".join(filter(None, answer)) for answer in answers if answer[1])


def _has_options(cell: str) -> bool:
    return bool(BOX.search(cell)) and are_boxes(cell)
