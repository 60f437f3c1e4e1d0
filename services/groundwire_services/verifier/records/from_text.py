"""The records of a Markdown table, CSV, aligned columns and `Key: value` lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from groundwire_services.verifier.records.record import Field, Record, count_of
from groundwire_shared.lang import ANY
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.json_tree import spoken_key
from groundwire_shared.text.layout import Block
from groundwire_shared.text.rows import filled_down, ticked_value
from groundwire_shared.text.sentences import Range, trim

Row = tuple[Range, Sequence[str]]

_PAIR = re.compile(
    r"(?P<label>[^\W\d][\w()/%°$€#.-]*(?: [\w()/%°$€#.-]+){0,3}) ?(?:: |=) ?(?P<value>\S.*)"
)
_NEXT_PAIR = re.compile(r"(?: ?[,;|] (?=[^\W\d][\w ]{0,24}: )|[,;]? (?=[^\W\d]\w{0,24}=))")
_LONGEST_VALUE = 10
"""Words. A longer line is a sentence, perhaps after its speaker's name."""
_LONGEST_HEADER = 5


def csv_fields(text: str, parent: Record) -> list[Field] | None:
    """The fields of CSV or aligned columns. None unless the whole text is one such table."""
    for delimiter in (",", ";", "\t", None):
        rows = _csv_rows(text, delimiter) if delimiter else _aligned_rows(text)
        if rows and _is_header(rows[0][1], len(rows)):
            return list(_table_fields(rows[0][1], rows[1:], parent, parent.collection))
    return None


def table_fields(text: str, rows: Sequence[Block], parent: Record, title: str) -> Iterator[Field]:
    header = [plain_text(text, *cell) for cell in rows[0].header]
    texts = filled_down([plain_text(text, *cell) for cell in row.cells] for row in rows)
    read = [
        ((row.start, row.end), list(map(ticked_value, cells)))
        for row, cells in zip(rows, texts, strict=True)
        if any(cells)
    ]
    return _table_fields(header, read, parent, title) if read else iter(())


def pairs_in(text: str, block: Block) -> list[tuple[str, str]]:
    """The labels and values of a line that holds nothing else."""
    if block.kind not in ("paragraph", "item", "step"):
        return []
    line = plain_text(text, block.start, block.end)
    pairs = [_PAIR.fullmatch(part) for part in _NEXT_PAIR.split(line)]
    found = [(spoken_key(p["label"]), p["value"]) for p in pairs if p and _is_value(p["value"])]
    is_remark = any(label in ANY.myths or label in ANY.withdrawn for label, _ in found)
    return found if len(found) == len(pairs) and not is_remark else []


def pair_fields(
    text: str, lines: Sequence[Block], title: Block | None, siblings: list[Record], parent: Record
) -> Iterator[Field]:
    """The fields of neighbouring lines. A label that comes again starts the next record."""
    record, labels = parent.new_child(parent.collection, siblings), set[str]()
    if title:
        name = plain_text(text, title.start, title.end).rstrip(": ")
        yield Field(record, "", name, title.start, title.end, "title")
    for line in lines:
        for label, value in pairs_in(text, line):
            if label in labels:
                record, labels = parent.new_child(parent.collection, siblings), set()
            labels.add(label)
            yield Field(record, label, value, line.start, line.end)


def _is_value(value: str) -> bool:
    words = value.split()
    is_speech = value.endswith(("?", "!")) or (len(words) > 3 and value.endswith("."))
    is_speech |= any(word in ANY.subject_pronouns for word in re.findall(r"\w+", value)[:4])
    return len(words) <= _LONGEST_VALUE and not is_speech


def _table_fields(
    header: Sequence[str], rows: Sequence[Row], parent: Record, title: str
) -> Iterator[Field]:
    labels, siblings = list(map(spoken_key, header)), list[Record]()
    yield count_of(parent, "", len(rows), rows[0][0][0], rows[-1][0][1])
    for place, cells in rows:
        record = parent.new_child(title, siblings)
        for label, cell in zip_longest(labels, cells[: len(labels)], fillvalue=""):
            yield Field(record, label, cell.strip() or None, *place)


def _csv_rows(text: str, delimiter: str) -> list[Row]:
    lines = text.removeprefix("\ufeff").splitlines(keepends=True)
    reader = csv.reader(lines, delimiter=delimiter)
    rows: list[Row] = []
    start, read = int(text.startswith("\ufeff")), 0
    try:
        for cells in reader:
            end = start + sum(map(len, lines[read : reader.line_num]))
            if any(map(str.strip, cells)):
                if len(cells) < 2 or (rows and len(cells) != len(rows[0][1])):
                    return []
                rows.append((trim(text, start, end), cells))
            start, read = end, reader.line_num
    except csv.Error:
        return []
    return rows


def _aligned_rows(text: str) -> list[Row]:
    """Columns that spaces set apart, as command-line tools print them."""
    lines = list(re.finditer(r"\S(?:.*\S)?", text))
    rows: list[Row] = [(line.span(), re.split(r" {2,}", line[0])) for line in lines]
    widths = {len(cells) for _, cells in rows}
    return rows if len(widths) == 1 and min(widths) > 2 and "|" not in text else []


def _is_header(cells: Sequence[str], rows: int) -> bool:
    are_labels = all(
        len(cell.split()) <= _LONGEST_HEADER and not re.search(r"[.!?]$|[:|=]|^ ?\d", cell)
        for cell in cells
    )
    return rows > 1 and are_labels and (rows > 2 or not cells[1].startswith(" "))
