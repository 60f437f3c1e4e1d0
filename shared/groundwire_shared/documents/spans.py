"""Ranges of a text, and how they are packed into chunks of even size."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from groundwire_shared.text.layout import LINE
from groundwire_shared.text.markup import blank_markup, readable_size
from groundwire_shared.text.outline import Piece
from groundwire_shared.text.sentences import Range, split_sentences, trim

TARGET_SIZE = 900
"""The size that a chunk should have, in readable characters."""
MAX_SIZE = 1300
"""The largest size of a chunk, in readable characters."""
MAX_RAW_SIZE = 8000
"""The largest size of a chunk with its markup, in characters."""
_BLOCK_SIZE = 20_000
_STOP = re.compile(r"[.!?]\s")


class ChunkSpan(NamedTuple):
    """A range of text, its readable size, and any table header or code fence to put before it."""

    start: int
    end: int
    size: int
    lead: str = ""

    @property
    def fits(self) -> bool:
        return self.size <= MAX_SIZE and self.end - self.start <= MAX_RAW_SIZE

    def through(self, later: "ChunkSpan") -> "ChunkSpan":
        return ChunkSpan(self.start, later.end, self.size + 1 + later.size, self.lead)


def pack(spans: Sequence[ChunkSpan]) -> list[ChunkSpan]:
    """The spans, with neighbours joined into parts of about the same size."""
    left = sum(span.size + 1 for span in spans) - 1
    packed, goal = list(spans[:1]), _goal(left)
    for span in spans[1:]:
        joined = packed[-1].through(span)
        if joined.fits and packed[-1].size + span.size / 2 <= goal:
            packed[-1] = joined
        else:
            left -= packed[-1].size + 1
            packed.append(span)
            goal = _goal(left)
    return packed


def cut(text: str, piece: Piece) -> list[ChunkSpan]:
    """The piece as one span if it fits in a chunk, or else as spans of even size."""
    whole = ChunkSpan(piece.start, piece.end, piece.size)
    if whole.fits:
        return [whole]
    raw = text[piece.start : piece.end]
    blanked = raw if piece.kind == "code" else blank_markup(raw)
    if piece.kind in ("table", "code"):
        parts = _lines(raw, blanked, is_table=piece.kind == "table")
    else:
        parts = (ChunkSpan(a, b, _size(blanked, a, b)) for a, b in _statements(blanked))
    return [
        part._replace(start=piece.start + part.start, end=piece.start + part.end)
        for part in pack(list(parts))
        if readable_size(blanked[part.start : part.end])
    ]


def _goal(size: int) -> float:
    return MAX_SIZE if size <= MAX_SIZE else size / max(2, round(size / TARGET_SIZE))


def _size(blanked: str, start: int, end: int) -> int:
    return len(" ".join(blanked[start:end].split()))


def _lines(raw: str, blanked: str, *, is_table: bool) -> Iterator[ChunkSpan]:
    """A span for each table row or line of code, with the header or the fence as its lead."""
    lines = [(line.start(), line.start() + len(line[0].rstrip())) for line in LINE.finditer(raw)]
    lines = [(start, end) for start, end in lines if start < end]
    opening = 2 if is_table else 1
    lead = "".join(f"{raw[start:end]}\n" for start, end in lines[:opening])
    if len(lead) > MAX_RAW_SIZE:
        lead = ""
    elif len(lines) > opening:
        lines[: opening + 1] = [(0, lines[opening][1])]
    for start, end in lines:
        line = ChunkSpan(start, end, _size(blanked, start, end), lead if start else "")
        if line.fits or (is_table and end - start <= MAX_RAW_SIZE):
            yield line
        else:
            for a, b in _sentences(blanked, start, end):
                yield ChunkSpan(a, b, _size(blanked, a, b), line.lead if a else "")


def _statements(blanked: str) -> Iterator[Range]:
    """The ranges of the sentences, split at each line too if the lines are records, as in a log."""
    by_line = blanked.count("\n") > 4 * len(_STOP.findall(blanked))
    lines = (line.span() for line in LINE.finditer(blanked)) if by_line else [(0, len(blanked))]
    for start, end in lines:
        yield from _sentences(blanked, start, end)


def _sentences(text: str, start: int, end: int) -> Iterator[Range]:
    """The ranges of the sentences, a block at a time: `split_sentences` is slow on megabytes."""
    while start < end:
        stop = min(end, start + _BLOCK_SIZE)
        found = split_sentences(text, *trim(text, start, stop))
        # The block may have cut its last sentence short.
        unfinished = stop < end and found and found[-1][0] > start
        start = found.pop()[0] if unfinished else stop
        yield from found
