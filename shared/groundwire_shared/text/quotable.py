"""The smallest parts of a chunk that an answer can quote: sentences, table rows and code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.aligned import plain_text
from groundwire_shared.text.layout import Block, Kind, read_blocks
from groundwire_shared.text.markup import blank_markup, readable_size
from groundwire_shared.text.sentences import Range, split_sentences, trim

_SHORT, _LONGEST = 60, 560
_LINK = re.compile(r"\[([^\[\]]*)\](?: {3,}(?=[.,;:)])|(?=   ))")
_VERBATIM = re.compile(r"`[^`\n]+`|~~|(?<=>)_|_(?=<)|(?<=\w)\[\d+\]")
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
    whole, shift = chunk.lead + chunk.text, len(chunk.lead)
    blanked = blank_markup(whole)
    return [
        quotable
        for number, block in enumerate(read_blocks(whole))
        if block.start >= shift
        for quotable in _of_block(whole if block.kind == "code" else blanked, block, number, shift)
    ]


def is_terse(parts: Sequence[Quotable]) -> bool:
    """Whether the parts are mostly lists, tables and short lines, and not running prose."""
    return 2 * sum(part.is_listed or len(part.text) < _SHORT for part in parts) > len(parts)


def _of_block(text: str, block: Block, number: int, shift: int) -> Iterator[Quotable]:
    start, end = block.start - shift, block.end - shift
    if block.kind == "code":
        yield Quotable(start, end, text[block.start : block.end], "code", number)
    elif block.kind == "row":
        header, cells = (
            tuple(_plain(text, *c) for c in row) for row in (block.header, block.cells)
        )
        pairs = zip_longest(header, cells, fillvalue="")
        said = "; ".join(
            f"{name}: {cell}" if name else cell for name, cell in pairs if cell.strip("-–— ")
        )
        if said:
            yield Quotable(start, end, said, "row", number, header=header, cells=cells)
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
    part = _LINK.sub(r"\1", _VERBATIM.sub(_HELD, part))
    return re.sub(_HELD, lambda _: next(verbatim), plain_text(part, 0, len(part)))
