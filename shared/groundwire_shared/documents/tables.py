"""Tables of any format as Markdown. A merged cell is repeated, so that each row stands alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from groundwire_shared.documents.typography import one_line
from groundwire_shared.lang import english
from groundwire_shared.text.rows import filled_down
from groundwire_shared.text.tick_boxes import SURE_BOX

_FIGURE = re.compile(r"[^\w]{0,3}(?:[A-Z]{1,3}[ -]?)?\d")
_LONGEST_GROUP = 60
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
        _limit(repeated)
    return grid


def limit_repeats(places: Iterable[Cell]) -> None:
    """Raises if cells that are listed at each of their places repeat too much text."""
    _limit(sum(len(cell.text) + 3 for cell in places if cell.columns * cell.rows > 1))


def _limit(repeated: int) -> None:
    if repeated > _MOST_REPEATED:
        raise OversizedTableError(
            english("files.merged_cells", seen=repeated, limit=_MOST_REPEATED)
        )


def grid_table(grid: Sequence[Sequence[Cell]], header_rows: int | None = None) -> str:
    """The grid as Markdown. By default the header has two rows if the first groups columns."""
    captions = []
    rows = [row for row in grid if any(cell.text.strip() for cell in row)]
    while rows and len(set(rows[0])) == 1:
        captions.append(rows.pop(0)[0].text.strip())
        header_rows = header_rows and header_rows - 1
    if rows and _is_form(rows):
        rows, header_rows = [[Cell("")], *rows], 1
    elif not header_rows or header_rows >= len(rows):
        header_rows = 2 if len(rows) > 2 and _heads_groups(rows[0], rows[1]) else 1
    columns = zip_longest(*rows[:header_rows], fillvalue=Cell(""))
    header = [" ".join(cell.text for cell in dict.fromkeys(column)) for column in columns]
    body = list(filled_down(_with_groups(rows[header_rows:], len(header))))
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


def is_header_over(row: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether the row has words in every column in which the body has figures."""
    given = [row[at] for at in _figure_columns(body) if at < len(row) and row[at]]
    return bool(given) and all(len(cell) > 3 and not _FIGURE.match(cell) for cell in given)


def is_data_row(row: Sequence[str], header: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether the row has figures where the body has, under a header that has none."""
    columns = [at for at in _figure_columns(body) if at < min(len(row), len(header))]
    shapes = [(row[at], {_shape(cells[at]) for cells in body if cells[at:]}) for at in columns]
    is_like_header = all(_shape(row[at]) == _shape(header[at]) for at in columns)
    return not is_like_header and any(cell and _shape(cell) in seen for cell, seen in shapes)


def _figure_columns(body: Sequence[Sequence[str]]) -> list[int]:
    columns = ([cell for cell in column if cell] for column in zip_longest(*body, fillvalue=""))
    return [
        at
        for at, cells in enumerate(columns)
        if 2 * sum(bool(_FIGURE.match(cell)) for cell in cells) > len(cells)
    ]


def _shape(cell: str) -> str:
    """The cell's pattern, which is the same for "12 kg" and "1,250 g". A year has its own."""
    if re.fullmatch(r"(?:19|20)\d\d", cell):
        return "year"
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d[\d.,]*", "9", cell))


def _with_groups(body: Sequence[Sequence[Cell]], width: int) -> Iterator[list[str]]:
    """The rows' texts. If merged rows head groups of rows, each row ends with its group's name."""

    def is_heading(row: Sequence[Cell]) -> bool:
        return len(row) > 1 and len(set(row)) == 1 and len(row[0].text) <= _LONGEST_GROUP

    is_grouped, group = bool(body) and is_heading(body[0]), ""
    for row, below in zip_longest(body, body[1:]):
        if not is_grouped or (len(set(row)) == 1 and not (below and len(set(below)) > 1)):
            yield row_texts(row)
        elif is_heading(row):
            group = row[0].text
        else:
            yield [*row_texts(row), *[""] * (width - len(row_texts(row))), group]


def _is_form(rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether the table has no header, since its first row is a question or an option too."""
    if any(SURE_BOX.search(cell.text) for cell in rows[0]):
        return True
    are_labels = len(rows) > 1 and all(row[0].text.rstrip().endswith(":") for row in rows)
    return are_labels and len(rows[0]) == 2


def _heads_groups(first: Sequence[Cell], second: Sequence[Cell]) -> bool:
    """Whether the second row names the columns under a merged cell, and does not fill them."""
    under = [b.text for a, b in zip(first, second, strict=False) if a.columns > 1 and a is not b]
    return len(set(under)) > 1 and (
        first[0] is second[0] or all(text.strip()[:1].isalpha() for text in under)
    )


def _weight(cells: Sequence[Cell]) -> int:
    return sum(len(cell.text) + 3 for cell in cells)
