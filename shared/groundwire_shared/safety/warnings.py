"""The warnings in a chunk of a manual, and the hazards that an answer from it involves."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.safety.hazards import Hazard, hazards_in
from groundwire_shared.text.normalize import folded
from groundwire_shared.text.outline import Piece, read_outline
from groundwire_shared.text.procedures import introduces
from groundwire_shared.text.prohibitions import cautions
from groundwire_shared.text.sentences import Range, trim

UNMARKED, WARNING, DANGER = range(3)

_SAFETY = re.compile(
    r"\b(?:safety|safely|hazards?|dangers?|warnings?|(?:pre)?cautions?|securite|avertissements?"
    r"|mises? en garde)\b(?! (?:valves?|lights?|lamps?|codes?|messages?|informatique|des donnees))"
)
_SIGNAL = "danger|warning|caution|attention|avertissement|prudence|mise[ ]en[ ]garde"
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
_URGES = re.compile(
    r"\b(?:never|do not|don t|must|always|careful|immediately|jamais|ne pas|toujours|obligatoire"
    r"|immediatement|couper|coupez|disconnect|risks?|risques?)\b"
)
_ISOLATES = re.compile(
    r"\b(?:(?:turn|switch|shut)\w* off|unplug\w*|disconnect\w*|coupe[rz]|debranche[rz])\b"
    r"(?: \w+){0,8} (?:power|mains|breaker|alimentation|disjoncteur|courant|secteur)\b"
)


@dataclass(frozen=True)
class Caution:
    """Offsets are into the chunk's text."""

    chunk: Chunk
    start: int
    end: int
    gravity: int

    @property
    def text(self) -> str:
        return self.chunk.text[self.start : self.end]

    @cached_property
    def hazards(self) -> Counter[Hazard]:
        """In a safety section, its heading may be all that names the hazard."""
        above = self.chunk.headings[-2:] if is_safety_section(self.chunk) else ()
        return hazards_in(" ".join((*above, self.text)))


def names_safety(label: str) -> bool:
    return bool(_SAFETY.search(folded(label)))


def urges(text: str) -> bool:
    return bool(_URGES.search(folded(text)))


def is_safety_section(chunk: Chunk) -> bool:
    return names_safety(f"{chunk.source.rpartition('/')[2]} > {chunk.place}")


def is_general(chunk: Chunk) -> bool:
    """Whether its warnings hold for the whole manual."""
    return is_safety_section(chunk) or not (chunk.headings or chunk.position)


def stands_over(chunk: Chunk, cited: Chunk) -> bool:
    """Whether it is of the cited section, or opens a chapter that holds that section."""
    above = cited.headings[: len(chunk.headings) or None]
    return chunk.source == cited.source and chunk.headings == above


def cautions_in(chunk: Chunk) -> list[Caution]:
    """Those that are marked. A safety section is one as a whole, marked or not."""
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
    """By its own words, by the passages that it comes from, or by what its section warns of."""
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
        return DANGER if "danger" in piece[: mark.end() + 20].lower() else WARNING
    words = folded(piece)
    is_urgent = urges(words)
    if is_urgent and _SHOUTED.search(piece):
        return WARNING
    warns = is_urgent and (cautions(piece.lstrip("0123456789")) or "careful" in words)
    return UNMARKED if _ISOLATES.search(words) or (warns and hazards_in(piece)) else None


def _last_piece(text: str, pieces: Sequence[Piece], first: int) -> int:
    """A warning takes in what is indented under it, and what it only announces."""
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
