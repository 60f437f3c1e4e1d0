"""The warnings in a chunk of a manual, and the hazards that an answer from it involves."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.lang import Phrases, load_all
from groundwire_shared.safety.hazards import Hazard, hazards_in
from groundwire_shared.text.normalize import folded
from groundwire_shared.text.outline import Piece, read_outline
from groundwire_shared.text.procedures import introduces
from groundwire_shared.text.prohibitions import cautions
from groundwire_shared.text.sentences import Range, trim

UNMARKED, WARNING, DANGER = range(3)


@dataclass(frozen=True)
class _Wording:
    headings: Phrases  # name a safety section
    not_after_a_heading: Phrases  # "safety valve" names none
    signal_words: Phrases  # label a warning
    gravest: Phrases  # the signal words that mark a danger
    urgent: Phrases
    warning_words: Phrases  # make an urgent sentence a warning, wherever they stand
    switch_off: Phrases
    power: Phrases


# Of all languages, so that no warning is missed because its language was mistaken.
_WORDING = load_all(_Wording, "safety_warnings")
_SAFETY = re.compile(rf"\b{_WORDING.headings.pattern}\b(?! {_WORDING.not_after_a_heading.pattern})")
_SIGNAL = _WORDING.signal_words.pattern
_MARK = re.compile(
    rf"""(?mx)
      ^[ \t>]*+(?:!!!|\?\?\?\+?|:::|\[!)\ ?(?i:{_SIGNAL})\b
    | (?:^|[.!]\ )[ \t>*_+-]*+(?i:{_SIGNAL})[*_ \u00a0\u202f]*+(?:[:!—–]|-\ |\r?$)
    | \*\*(?i:{_SIGNAL})\*\*
    | \b(?:{_SIGNAL.upper()})\b
    | [⚠☠]
    """
)
_LABEL = re.compile(rf"(?:{_SIGNAL})?")
_SHOUTED = re.compile(r"\*\*[^a-zà-ÿ*\n]{0,80}?[A-ZÀ-Þ]{2,20} [^a-zà-ÿ*\n]{2,120}\*\*")
_ISOLATES = re.compile(
    rf"\b{_WORDING.switch_off.pattern}\b(?: \w+){{0,8}} {_WORDING.power.pattern}\b"
)


@dataclass(frozen=True)
class Caution:
    """A warning in a chunk. Offsets are into the chunk's text."""

    chunk: Chunk
    start: int
    end: int
    gravity: int

    @property
    def text(self) -> str:
        return self.chunk.text[self.start : self.end]

    @cached_property
    def hazards(self) -> Counter[Hazard]:
        """The hazards that the warning names. In a safety section, the headings count too."""
        above = self.chunk.headings[-2:] if is_safety_section(self.chunk) else ()
        return hazards_in(" ".join((*above, self.text)))


def names_safety(label: str) -> bool:
    """Whether a heading or a file name is about safety."""
    return bool(_SAFETY.search(folded(label)))


def urges(text: str) -> bool:
    """Whether a text has an urgent word, such as "never" or "must"."""
    return bool(_WORDING.urgent.search(folded(text)))


def is_safety_section(chunk: Chunk) -> bool:
    return names_safety(f"{chunk.source.rpartition('/')[2]} > {chunk.place}")


def is_general(chunk: Chunk) -> bool:
    """Whether a chunk's warnings hold for the whole manual."""
    return is_safety_section(chunk) or not (chunk.headings or chunk.position)


def stands_over(chunk: Chunk, cited: Chunk) -> bool:
    """Whether a chunk is in the cited section, or opens a chapter that holds that section."""
    above = cited.headings[: len(chunk.headings) or None]
    return chunk.source == cited.source and chunk.headings == above


def cautions_in(chunk: Chunk) -> list[Caution]:
    """The warnings of a chunk. A safety section is one warning as a whole, marked or not."""
    text = chunk.text
    pieces = [piece for piece in read_outline(text) if piece.size and piece.kind != "code"]
    found = [Caution(chunk, *span, gravity) for span, gravity in _marked(text, pieces)]
    if pieces and is_safety_section(chunk):
        gravity = max((each.gravity for each in found), default=UNMARKED)
        return [Caution(chunk, *trim(text, pieces[0].start, pieces[-1].end), gravity)]
    return found


def hazards_involved(
    question: str, answer: str, cited: Sequence[Chunk], section: Iterable[Chunk]
) -> Counter[Hazard]:
    """The hazards in an exchange, in the chunks that it cites, and in their section's warnings."""
    involved = hazards_in(f"{question}\n{answer}")
    for chunk in cited:
        involved.update(hazards_in("\n".join((*chunk.headings[-2:], chunk.text))).keys())
    for chunk in section:
        for caution in cautions_in(chunk):
            involved.update(caution.hazards.keys())
    return involved


def _marked(text: str, pieces: Sequence[Piece]) -> Iterator[tuple[Range, int]]:
    at = 0
    while at < len(pieces):
        first = pieces[at]
        gravity = _gravity(text[first.start : first.end])
        if gravity is not None:
            at = _last_piece(text, pieces, at)
            yield trim(text, first.start, pieces[at].end), gravity
        at += 1


def _gravity(piece: str) -> int | None:
    if mark := _MARK.search(piece):
        opening = piece[: mark.end() + 20].lower()
        return DANGER if any(word in opening for word in _WORDING.gravest.items) else WARNING
    words = folded(piece)
    is_urgent = urges(words)
    if is_urgent and _SHOUTED.search(piece):
        return WARNING
    warns = is_urgent and (
        cautions(piece.lstrip("0123456789")) or _WORDING.warning_words.search(words)
    )
    return UNMARKED if _ISOLATES.search(words) or (warns and hazards_in(piece)) else None


def _last_piece(text: str, pieces: Sequence[Piece], first: int) -> int:
    """The index of a warning's last piece: what is indented under it or announced by it."""
    last, opening = first, pieces[first]
    is_quoted = text[opening.start : opening.end].lstrip().startswith(">")
    is_label = _LABEL.fullmatch(folded(text[opening.start : opening.end]))
    is_fenced = text.startswith(":::", opening.start)
    for piece in pieces[first + 1 :]:
        above = pieces[last]
        if is_fenced and ":::" in text[max(above.end - 3, opening.start + 3) : piece.start]:
            break
        goes_on = (
            is_fenced
            or piece.indent > opening.indent
            or (is_quoted and ">" in text[above.end : piece.start])
            or (opening.kind == "paragraph" and piece.kind == above.kind in ("item", "step"))
            or ((last == first or above.indent == opening.indent) and introduces(text, above))
            or (is_label and last == first)
        )
        if not goes_on:
            break
        last += 1
    return last
