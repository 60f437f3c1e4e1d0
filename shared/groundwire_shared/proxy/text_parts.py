"""A reply's text comes in parts. They are checked as one text, and corrected each in its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple

from groundwire_contracts import Correction
from groundwire_shared.loose_json import Json
from groundwire_shared.text.tags import thinking_in

PARAGRAPH = "\n\n"
_OFFSETS = ("start_index", "end_index", "index")


class TextPart(NamedTuple):
    text: str
    separator: str = PARAGRAPH
    """What stands between this part and the next, when they are read as one text."""


class _Change(NamedTuple):
    start: int
    end: int
    new_length: int


_Rounds = Sequence[Sequence[_Change]]
"""The changes of each round are in order, with offsets into the text that it started from."""


@dataclass(frozen=True)
class CorrectedPart:
    """One part of a corrected text, and where in the whole it began, before and after."""

    text: str
    old_start: int = 0
    new_start: int = 0
    rounds: _Rounds | None = None
    """None if offsets into the old text cannot be followed."""

    def moved(self, annotation: Json) -> Json | None:
        """The annotation with offsets into the new text, or None if its words have changed."""
        offsets = {
            name: self.old_start + annotation[name]
            for name in _OFFSETS
            if isinstance(annotation.get(name), int)
        }
        if not offsets or self.rounds is None:
            return None
        for changes in self.rounds:
            first, last = min(offsets.values()), max(offsets.values())
            # A single offset marks the end of the words that it is about.
            if any(c.start < last and c.end > first - (first == last) for c in changes):
                return None
            shift = sum(c.new_length - (c.end - c.start) for c in changes if c.end <= first)
            offsets = {name: at + shift for name, at in offsets.items()}
        return annotation | {name: at - self.new_start for name, at in offsets.items()}


def joined(parts: Sequence[TextPart]) -> str:
    return "".join(_with_separators(parts))


def corrected_parts(parts: Sequence[TextPart], correction: Correction) -> list[CorrectedPart]:
    """The correction of the joined text, cut into the same parts, without any `<think>` block."""
    rounds = [
        [_Change(edit.start, edit.end, len(edit.new)) for edit in edits]
        for _, edits in groupby(correction.edits, key=lambda edit: edit.round)
    ]
    text = correction.text
    for start, end in reversed(thinking_in(text)):
        rest = text[end:].lstrip()
        rounds.append([_Change(start, len(text) - len(rest), 0)])
        text = text[:start] + rest
    old_starts = [0, *accumulate(map(len, _with_separators(parts)))][:-1]
    starts = [_moved(at, rounds) for at in old_starts]
    return [
        CorrectedPart(text[start:end].removesuffix(part.separator), old, start, rounds)
        for part, old, start, end in zip(
            parts, old_starts, starts, [*starts[1:], None], strict=True
        )
    ]


def _with_separators(parts: Sequence[TextPart]) -> list[str]:
    return [*(part.text + part.separator for part in parts[:-1]), *(p.text for p in parts[-1:])]


def _moved(offset: int, rounds: _Rounds) -> int:
    """The offset after the changes. One inside a change moves to its end."""
    for changes in rounds:
        earlier = (change for change in changes if change.start < offset)
        offset += sum(c.new_length - (min(c.end, offset) - c.start) for c in earlier)
    return offset
