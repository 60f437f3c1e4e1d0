"""Numbered procedures, which mislead unless they are given whole."""

import re
from collections.abc import Iterator, Sequence

from groundwire_shared.text.instructions import INSTRUCTIONS
from groundwire_shared.text.outline import Piece, read_outline
from groundwire_shared.text.sentences import Range, split_sentences, trim

_LONGEST_LEAD_IN = 200
_LONGEST_ASIDE = 1500
"""Readable characters between two steps. Past that, the numbers are those of sections."""
_NOTICE = re.compile(
    r"[\s>]*+(?:!!!|\?\?\?|:::|\[!|⚠"
    rf"|[*_]*+{INSTRUCTIONS.notices.pattern}[*_]*+\s*+(?:[:!]|$))",
    re.IGNORECASE | re.MULTILINE,
)
_STEP_HEADING = re.compile(rf"(?i)\W*{INSTRUCTIONS.step.pattern}\s*(?:[A-Z]\W?)?\d")
_BOLD_LINE = re.compile(r"\s*\*\*[^*\n]{1,100}\*\*")


def procedures(text: str) -> list[Range]:
    """Each list of two steps or more, from its lead-in, if any, to the end of its last step."""
    pieces = [piece for piece in read_outline(text) if piece.size]
    return [
        trim(text, _start(text, pieces[first]), pieces[last].end)
        for first, last in procedure_pieces(text, pieces)
    ]


def above_steps(headings: tuple[str, ...]) -> tuple[str, ...] | None:
    """The headings above the first that names a step, or None if none does."""
    return next((headings[:at] for at, h in enumerate(headings) if _STEP_HEADING.match(h)), None)


def procedure_pieces(text: str, pieces: Sequence[Piece]) -> Iterator[Range]:
    """The index of each procedure's first and last piece."""
    at = free = 0
    while at < len(pieces):
        if pieces[at].kind == "step":
            steps, last = _follow(text, pieces, at)
            if steps > 1:
                led = at > free and pieces[at - 1].kind in ("paragraph", "item")
                yield at - (led and introduces(text, pieces[at - 1])), last
                at, free = last, last + 1
        at += 1


def introduces(text: str, piece: Piece) -> bool:
    """Whether the piece only makes sense with the next: a lead-in, or a warning's label."""
    if text[max(piece.start, piece.end - 8) : piece.end].rstrip("*_ ").endswith((":", "：")):
        return not text.endswith(":::", piece.start, piece.end)
    if _BOLD_LINE.fullmatch(text, piece.start, piece.end):
        return True
    return is_notice(text, piece) and text[piece.end - 1] not in ".!:" and piece.size < 80


def is_notice(text: str, piece: Piece) -> bool:
    """Whether a piece opens with the label of a note or a warning."""
    return bool(_NOTICE.match(text, piece.start, piece.end))


def _start(text: str, first: Piece) -> int:
    if first.kind == "step" or first.end - first.start <= _LONGEST_LEAD_IN:
        return first.start
    return split_sentences(text, max(first.start, first.end - 2000), first.end)[-1][0]


def _follow(text: str, pieces: Sequence[Piece], first: int) -> tuple[int, int]:
    """How many steps the list has, and its last piece."""
    step, steps, last, aside, interrupted = pieces[first], 1, first, 0, False
    for at in range(first + 1, len(pieces)):
        piece = pieces[at]
        if piece.kind == "heading" or aside > _LONGEST_ASIDE:
            break
        nested = piece.indent > step.indent + 1
        if piece.kind == "step" and not nested:
            skips = (
                piece.number > step.number or piece.number == pieces[first].number == step.number
            )
            if piece.number != step.number + 1 and (interrupted or not skips):
                break
            step, steps, last, aside, interrupted = piece, steps + 1, at, 0, False
        elif last == at - 1 and (nested or _completes(text, pieces[last], piece, step)):
            last = at
        else:
            aside += piece.size
            outer = piece.kind == "item" and piece.indent < step.indent
            prose = piece.kind == "paragraph" and not nested and not is_notice(text, piece)
            interrupted |= outer or prose
    # Where the earlier steps have bullets that are not indented, so may the last.
    if any(p.kind == "item" and p.indent == step.indent for p in pieces[first:last]):
        for piece in (pieces[at] for at in range(last + 1, len(pieces))):
            if piece.kind != "item" or piece.indent < step.indent:
                break
            last += 1
    return steps, last


def _completes(text: str, above: Piece, piece: Piece, step: Piece) -> bool:
    """Whether a piece is the command or the list that a step announces, though not indented."""
    if piece.kind == above.kind == "item":
        return piece.indent >= above.indent
    announced = piece.kind != "paragraph" and piece.indent >= step.indent
    return announced and introduces(text, above)
