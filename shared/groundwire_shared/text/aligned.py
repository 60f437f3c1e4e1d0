"""Text that keeps, through every rewording, the original offset of each character."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from groundwire_shared.text.superscripts import (
    Notes,
    has_script,
    notes_in,
    script_readings,
    with_scripts_read,
)

_NOTE_REACH = 3000
"""How far after a superscript its footnote is looked for, in characters."""
_MARKUP = re.compile(
    r"""
      !?\[(?=[^\[\]\n]{0,300}\]\()                    # the opening of a link or an image
    | \]\((?:[^()\s]|\([^()\s]*\))*+(?:\ "[^"]*")?\)  # and its address
    | \s?(?:\[\^?\d{1,3}(?:[,–-]\ ?\d{1,3})*\](?!\()|【[^】]{0,60}】)  # citation marks
    | \[\^[a-z][\w-]{0,30}\]                          # a footnote's letter or name
    | (?<![\d*])(?<!\d\ )\*\*+ | (?<=\d)\*\*+(?!\d) | (?<=\d\ )\*\*+(?!\ \d)  # but not 2**8
    | (?<!\w)__|__(?!\w) | ~~ | `+
    | (?<![\w*])[*_](?=\w) | (?<=[^\s*])[*_](?![\w*])
    | </?(?:b|i|em|strong|br|p|sup|sub|code)\ ?/?>
    | \\(?=[|*_\#\[\]$])
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class AlignedText:
    """A text in which `origins[i]` is the original offset of `text[i]`, or None if it was added."""

    text: str
    origins: tuple[int | None, ...]

    @classmethod
    def plain(cls, original: str, start: int, end: int) -> Self:
        """A range of the original without markup, on one line."""
        spaced = re.sub(r"[\t\r\n]", " ", original[start:end])
        read = cls(spaced, tuple(range(start, end)))._with_scripts_read(_notes(original, end))
        return read.without(_MARKUP).without(r"(?<= ) +").strip()

    @classmethod
    def join(cls, parts: Iterable["str | AlignedText"]) -> Self:
        """The parts in a row. A plain string counts as added text."""
        aligned = [cls(p, (None,) * len(p)) if isinstance(p, str) else p for p in parts]
        origins = tuple(origin for part in aligned for origin in part.origins)
        return cls("".join(part.text for part in aligned), origins)

    def __getitem__(self, part: slice) -> Self:
        return type(self)(self.text[part], self.origins[part])

    def without(self, pattern: str | re.Pattern[str]) -> Self:
        hits = (re.compile(pattern) if isinstance(pattern, str) else pattern).finditer(self.text)
        edges = [0, *(edge for hit in hits for edge in hit.span())]
        if len(edges) == 1:
            return self
        edges.append(len(self.text))
        return self.join(self[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))

    def _with_scripts_read(self, notes: Notes) -> Self:
        parts, done = [], 0
        for start, end, read in script_readings(self.text, notes):
            # Both ends keep their offsets, so a value's span still covers its superscript.
            origins = (*[self.origins[start]] * (len(read) - 1), self.origins[end - 1])
            parts += [self[done:start], type(self)(read, origins[: len(read)])]
            done = end
        return self.join([*parts, self[done:]]) if parts else self

    def strip(self, characters: str | None = None) -> Self:
        start = len(self.text) - len(self.text.lstrip(characters))
        return self[start : len(self.text.rstrip(characters))]


def plain_text(text: str, start: int, end: int) -> str:
    """The text of `AlignedText.plain`, without its offsets."""
    return " ".join(_MARKUP.sub("", scripts_read(text[start:end], text, end)).split())


def scripts_read(part: str, text: str, end: int) -> str:
    """A part of `text` that ends at `end`, with its superscripts and subscripts read."""
    return with_scripts_read(part, _notes(text, end)) if has_script(part) else part


def _notes(text: str, end: int) -> Notes:
    return lambda: notes_in(f".{text[end : end + _NOTE_REACH]}")
