"""A table's cells as statements that stand alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from groundwire_shared.lang import load
from groundwire_shared.text.aligned import AlignedText, plain_text
from groundwire_shared.text.language import language_of
from groundwire_shared.text.layout import Block
from groundwire_shared.text.sentences import Range, split_sentences

_LONGEST_LABEL = 120


@dataclass(frozen=True)
class _Wording:
    statement: str  # what comes before a cell's value


def cell_statements(text: str, row: Block) -> Iterator[tuple[Range, AlignedText]]:
    """Each cell, with its row's first cell and its header: "Model A10: Max load is 250 kg."."""
    headers = [plain_text(text, *cell)[:_LONGEST_LABEL] for cell in row.header]
    columns = [
        (header, cell)
        for header, cell in zip_longest(headers, row.cells)
        if cell and cell[0] < cell[1]
    ]
    if not columns:
        return
    wording = load(_Wording, "cells", language_of(" ".join([*headers, text[row.start : row.end]])))
    first_header, first_cell = columns[0]
    subject = f"{first_header or ''} {plain_text(text, *first_cell)[:_LONGEST_LABEL]}: ".lstrip()
    if len(columns) == 1:
        subject, columns = "", [columns[0], columns[0]]
    for header, cell in columns[1:]:
        for part in split_sentences(text, *cell):
            value = AlignedText.plain(text, *part).strip(". ")
            if any(character.isalnum() or character in "✓✔✗✘✅❌" for character in value.text):
                lead = wording.statement.format(header=header) if header else ""
                yield part, AlignedText.join([subject, lead, value, "."])
