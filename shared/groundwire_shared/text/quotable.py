"""The smallest parts of a chunk that an answer can quote: sentences, table rows and code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.aligned import plain_text, scripts_read
from groundwire_shared.text.forms import Form, with_forms
from groundwire_shared.text.layout import Block, Kind, read_blocks
from groundwire_shared.text.markup import blank_markup, readable_size
from groundwire_shared.text.rows import filled_down, with_boxes_shown
from groundwire_shared.text.sentences import Range, split_sentences, trim
from groundwire_shared.text.struck import blank_struck

_SHORT, _LONGEST = 60, 560
_LINK = re.compile(r"\[([^\[\]]*)\](?: {3,}(?=[.,;:)])|(?=   ))")
_VERBATIM = re.compile(r"`[^`\n]+`|(?<=>)_|_(?=<)|(?<=\w)\[\d+\]")
_HELD = "\ufffc"
_ADMONITION = re.compile(r"(?:!!!|\?\?\?\+?|:::) ?(?P<kind>\w*) ?\"?(?P<title>[^\"\r\n]*)\"?")


@dataclass(frozen=True)
class Quotable:
    """A sentence, a table row or a piece of code. Offsets are into the chunk's text."""

    start: int
    end: int
    text: str  # without markup; a row names its columns
    kind: Kind
    block: int  # the same for all sentences of one paragraph or item
    marker: str = ""  # the indentation and the bullet or number, if it opens an item
    header: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()

    @property
    def leads_in(self) -> bool:
        return self.text.endswith(":")

    @property
    def is_listed(self) -> bool:
        return self.kind not in ("paragraph", "heading")


def quotables(chunk: Chunk) -> list[Quotable]:
    whole, shift = blank_struck(chunk.lead + chunk.text), len(chunk.lead)
    blanked = blank_markup(whole)
    parts = [part for part in with_forms(blanked, read_blocks(whole)) if part.start >= shift]
    rows = _row_cells(blanked, [part for part in parts if isinstance(part, Block)])
    found: list[Quotable] = []
    for number, part in enumerate(parts):
        start, end = part.start - shift, part.end - shift
        if isinstance(part, Form):
            found.append(Quotable(start, end, part.shown, "paragraph", number))
        elif part.kind == "row":
            header = tuple(_plain(blanked, *cell) for cell in part.header)
            found += _of_row(Quotable(start, end, "", "row", number, "", header, rows[part.start]))
        else:
            found += _of_block(whole if part.kind == "code" else blanked, part, number, shift)
    return found


def is_terse(parts: Sequence[Quotable]) -> bool:
    """Whether the parts are mostly lists, tables and short lines, and not running prose."""
    return 2 * sum(part.is_listed or len(part.text) < _SHORT for part in parts) > len(parts)


def _row_cells(text: str, blocks: Sequence[Block]) -> dict[int, tuple[str, ...]]:
    """The cells of each table row, by the row's offset."""
    cells = {}
    for _, run in groupby(blocks, lambda block: block.header):
        rows = list(run)
        texts = filled_down([_plain(text, *cell) for cell in row.cells] for row in rows)
        for row, own in zip(rows, texts, strict=True):
            cells[row.start] = tuple(map(with_boxes_shown, own))
    return cells


def _of_row(row: Quotable) -> Iterator[Quotable]:
    pairs = zip_longest(row.header, row.cells, fillvalue="")
    named = (f"{name}: {cell}" if name else cell for name, cell in pairs if cell.strip("-–— "))
    if said := "; ".join(named):
        yield replace(row, text=said)


def _of_block(text: str, block: Block, number: int, shift: int) -> Iterator[Quotable]:
    start, end = block.start - shift, block.end - shift
    if block.kind == "code":
        yield Quotable(start, end, text[block.start : block.end], "code", number)
    elif label := _ADMONITION.fullmatch(text, block.start, block.end):
        if name := label["title"].strip() or label["kind"].capitalize():
            yield Quotable(start, end, name.rstrip(" :") + ":", "paragraph", number)
    else:
        marker = text[block.line_start : block.start].replace("\f", "").replace(">", "")
        for first, last in _sentences(text, block):
            if readable_size(said := _plain(text, first, last)):
                opening = marker if block.kind in ("item", "step") else ""
                yield Quotable(first - shift, last - shift, said, block.kind, number, opening)
                marker = ""


def _sentences(text: str, block: Block) -> Iterator[Range]:
    for start, end in split_sentences(text, block.start, block.end):
        if end - start > _LONGEST:
            reach = (start + _LONGEST // 3, start + _LONGEST)
            cut = next(filter(None, (text.rfind(p, *reach) + 1 for p in (", ", " "))), reach[1])
            yield trim(text, start, cut)
            start = cut
        yield trim(text, start, end)


def _plain(text: str, start: int, end: int) -> str:
    """A range without markup, except for markup that carries meaning."""
    verbatim = iter(_VERBATIM.findall(part := text[start:end].replace(_HELD, "")))
    # A link has lost its address by now, and its brackets would be left.
    part = _LINK.sub(r"\1", scripts_read(_VERBATIM.sub(_HELD, part), text, end))
    return re.sub(_HELD, lambda _: next(verbatim), plain_text(part, 0, len(part)))
