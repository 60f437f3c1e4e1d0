"""A table's cells as statements that stand alone."""

from collections.abc import Iterator
from itertools import zip_longest

from groundwire_shared.text.aligned import AlignedText, plain_text
from groundwire_shared.text.layout import Block
from groundwire_shared.text.sentences import Range, split_sentences

_LONGEST_LABEL = 120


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
    first_header, first_cell = columns[0]
    subject = f"{first_header or ''} {plain_text(text, *first_cell)[:_LONGEST_LABEL]}: ".lstrip()
    if len(columns) == 1:
        subject, columns = "", [columns[0], columns[0]]
    for header, cell in columns[1:]:
        for part in split_sentences(text, *cell):
            value = AlignedText.plain(text, *part).strip(". ")
            if any(character.isalnum() or character in "✓✔✗✘✅❌" for character in value.text):
                yield (
                    part,
                    AlignedText.join([subject, f"{header} is " if header else "", value, "."]),
                )
