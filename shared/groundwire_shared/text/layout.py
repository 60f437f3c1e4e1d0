"""The blocks of a Markdown or plain text, with exact offsets.

Markdown libraries report lines, not offsets, and join lines that a chat answer or a scraped page
means as separate statements. This reader is line-based and knows only what checking needs.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from groundwire_shared.text.instructions import INSTRUCTIONS
from groundwire_shared.text.sentences import Range, trim

Kind = Literal["paragraph", "heading", "item", "step", "row", "code"]


@dataclass(frozen=True)
class Block:
    """A paragraph, heading, list item, table row or piece of code.

    `start` and `end` leave out the marker (`#`, `-`, `1.`), which begins at `line_start`.
    """

    kind: Kind
    line_start: int
    start: int
    end: int
    cells: tuple[Range, ...] = ()
    header: tuple[Range, ...] = ()

    @property
    def is_listed(self) -> bool:
        return self.kind in ("item", "step")


LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
MARKER = re.compile(
    rf"""
    [\s>]*+
    (?: (?P<heading>\#{{1,6}}\s+)
      | (?P<item>[-*+•–]\s+(?:\[[ xX]\]\s+)?|•)
      | (?P<step>(?:\d{{1,3}}[.)]|{INSTRUCTIONS.step.pattern}\ \d{{1,3}}\ ?[:.])\s+
          | \d\ufe0f?\u20e3\s*)
    )?
    """,
    re.VERBOSE,
)
FENCE = re.compile(r"(`{3,}|~{3,})[^`]*$")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| \t]+$")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_WRAPPED_LINE = 60


def read_blocks(text: str) -> list[Block]:
    """Every block that holds some text, in order."""
    lines = [(line.start(), *trim(text, *line.span())) for line in LINE.finditer(text)]
    blocks: list[Block] = []
    at = 0
    while at < len(lines):
        line_start, start, end = lines[at]
        following = text[slice(*lines[at + 1][1:])] if at + 1 < len(lines) else ""
        if fence := FENCE.match(text, start, end):
            body = list(_until_fence(text, lines, at + 1, fence[1]))
            if body:
                blocks.append(Block("code", line_start, *trim(text, body[0][0], body[-1][1])))
            at += len(body) + 2
        elif "|" in text[start:end] and TABLE_RULE.match(following):
            header = _cells(text, start, end)
            at += 2
            while at < len(lines) and "|" in text[slice(*lines[at][1:])]:
                blocks.append(Block("row", *lines[at], _cells(text, *lines[at][1:]), header))
                at += 1
        else:
            block = _line_block(text, line_start, end)
            if (
                at
                and blocks
                and blocks[-1].end == lines[at - 1][2]
                and _wraps(text, blocks[-1], block)
            ):
                blocks[-1] = replace(blocks[-1], end=end)
            elif block.start < block.end:
                blocks.append(block)
            at += 1
    return [block for block in blocks if block.start < block.end]


def list_depth(text: str, item: Block) -> int:
    """A rank that is larger for a nested item. Dashes under a number count as nested."""
    line = text[item.line_start : item.start].expandtabs(4)
    return 2 * (len(line) - len(line.lstrip())) + (item.kind == "item")


def _until_fence(
    text: str, lines: list[tuple[int, int, int]], first: int, fence: str
) -> Iterator[Range]:
    for at in range(first, len(lines)):
        line_start, start, end = lines[at]
        if text.startswith(fence, start, end):
            return
        yield line_start, end


def _line_block(text: str, line_start: int, end: int) -> Block:
    marker = MARKER.match(text, line_start, end)
    assert marker  # every part of the pattern is optional
    kinds: tuple[Kind, ...] = ("heading", "item", "step")
    kind: Kind = next((kind for kind in kinds if marker[kind]), "paragraph")
    return Block(kind, line_start, marker.end(), end)


def _wraps(text: str, above: Block, line: Block) -> bool:
    """Whether a line continues a sentence that did not fit on the line above."""
    if line.kind != "paragraph" or line.start == line.end:
        return False
    if text[line.start] in "☐☑☒" or text.startswith(("[ ] ", "[x] ", "[X] "), line.start):
        return False
    if above.kind not in ("paragraph", "item", "step") or text[above.end - 1] in ".!?:|":
        return False
    if re.match(
        r"\W{0,5}[\w ]{1,25}\** ?:\** ", text[line.start : line.start + 40]
    ):  # a speaker, or a key
        return False
    return text[line.start].islower() or above.end - above.line_start >= _WRAPPED_LINE


def _cells(text: str, start: int, end: int) -> tuple[Range, ...]:
    borders = [border.start() for border in _CELL_BORDER.finditer(text, start, end)]
    if not borders or borders[0] > start:
        borders.insert(0, start - 1)
    if borders[-1] < end - 1:
        borders.append(end)
    return tuple(trim(text, a + 1, b) for a, b in pairwise(borders))
