"""Tables of any format as Markdown. A merged cell is repeated, so that each row stands alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from groundwire_shared.documents.typography import one_line
from groundwire_shared.lang import english

_MOST_COLUMNS = 1000
_MOST_REPEATED = 5_000_000
"""The characters that merged cells may repeat, so that a small file cannot become a huge text."""


class OversizedTableError(Exception):
    """A table's merged cells would fill the memory."""


@dataclass(frozen=True, eq=False)
class Cell:
    """A table cell. A merged cell is the same object at each place that it covers."""

    text: str
    columns: int = 1
    rows: int = 1


def laid_out(rows: Iterable[Sequence[Cell]]) -> list[list[Cell]]:
    """The full grid of cells, from rows that list a merged cell only where it begins."""
    grid: list[list[Cell]] = []
    hanging: dict[int, tuple[Cell, int]] = {}
    repeated = 0
    for at, cells in enumerate(rows):
        hanging = {column: held for column, held in hanging.items() if held[1] > at}
        column = 0
        for cell in cells:
            while column in hanging:
                column += 1
            for _ in range(max(1, min(cell.columns, _MOST_COLUMNS))):
                hanging[column] = cell, at + cell.rows
                column += 1
        width = max(hanging, default=-1) + 1
        grid.append([hanging[c][0] if c in hanging else Cell("") for c in range(width)])
        repeated += _weight(grid[-1]) - _weight(cells)
        if repeated > _MOST_REPEATED:
            raise OversizedTableError(
                english("files.merged_cells", seen=repeated, limit=_MOST_REPEATED)
            )
    return grid


def grid_table(grid: Sequence[Sequence[Cell]], header_rows: int | None = None) -> str:
    """The grid as Markdown. By default the header has two rows if the first groups columns."""
    captions = []
    rows = [row for row in grid if any(cell.text.strip() for cell in row)]
    while rows and len(set(rows[0])) == 1:
        captions.append(rows.pop(0)[0].text.strip())
        header_rows = header_rows and header_rows - 1
    if not header_rows or header_rows >= len(rows):
        header_rows = 2 if len(rows) > 2 and _heads_groups(rows[0], rows[1]) else 1
    columns = zip_longest(*rows[:header_rows], fillvalue=Cell(""))
    header = [" ".join(cell.text for cell in dict.fromkeys(column)) for column in columns]
    body = [row_texts(row) for row in rows[header_rows:]]
    return "\n\n".join(filter(None, [*captions, markdown_table(header, body)]))


def row_texts(row: Sequence[Cell]) -> list[str]:
    return [cell.text for cell in (row[:1] if len(set(row)) == 1 else row)]


def markdown_table(header: Sequence[str], body: Sequence[Sequence[str]]) -> str:
    if not body:  # A header alone states nothing to a reader of tables.
        return " | ".join(filter(None, map(one_line, header)))
    width = max(len(header), *map(len, body))
    padded = [*header, *[""] * (width - len(header))]
    return "\n".join(map(markdown_row, [padded, ["---"] * width, *body]))


def markdown_row(cells: Sequence[str]) -> str:
    escaped = (one_line(cell).replace("\\|", "|").replace("|", "\\|") for cell in cells)
    return f"| {' | '.join(escaped)} |"


def _heads_groups(first: Sequence[Cell], second: Sequence[Cell]) -> bool:
    """Whether the second row names the columns under a merged cell, and does not fill them."""
    under = [b.text for a, b in zip(first, second, strict=False) if a.columns > 1 and a is not b]
    return len(set(under)) > 1 and all(text.strip()[:1].isalpha() for text in under)


def _weight(cells: Sequence[Cell]) -> int:
    return sum(len(cell.text) + 3 for cell in cells)
