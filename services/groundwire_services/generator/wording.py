"""Selections as the text of an answer, in Markdown, with a mark for each citation."""

import re
from collections.abc import Sequence
from itertools import groupby

from groundwire_contracts.internal.chunks import Citation
from groundwire_services.generator.selection import Selection
from groundwire_shared.text.quotable import Quotable
from groundwire_shared.text.words import denies

_DIFFER = {"en": "The documents differ.", "fr": "Les documents diffèrent."}
_WARNS_OFF = re.compile(r"(?i)\b(?:don['’]?ts|avoid|forbidden|prohibited|interdi\w+|éviter)\b")


def word(selections: Sequence[Selection], language: str) -> tuple[str, list[Citation]]:
    texts, citations = [], []
    for number, selection in enumerate(selections, start=1):
        lines = [_DIFFER.get(language, _DIFFER["en"])] if number == 1 < len(selections) else []
        lines += _label(selection, selections)
        body = _body(selection.parts)
        gap = "\n\n" if selection.parts[-1].kind in ("row", "code") else " "
        texts.append("\n\n".join([*lines, f"{body}{gap}[{number}]"]))
        citations.append(
            Citation(
                passage=selection.best.passage,
                start=selection.parts[0].start,
                end=selection.parts[-1].end,
                deciding=selection.best.part.text,
                labels=tuple(lines),
                confidence=selection.score,
            )
        )
    return "\n\n".join(texts), citations


def _label(selection: Selection, among: Sequence[Selection]) -> list[str]:
    """Which document it is, if there are several, and a heading that reverses what it holds."""
    passage, names = selection.best.passage, []
    if len(among) > 1:
        titles = [other.best.passage.title for other in among]
        names.append(passage.title if titles.count(passage.title) == 1 else passage.source)
    names += [h for h in passage.headings[-1:] if denies(h) or _WARNS_OFF.search(h)]
    return [f"**{' '.join(': '.join(names).split())}**"] if names else []


def _body(parts: Sequence[Quotable]) -> str:
    blocks = [list(sentences) for _, sentences in groupby(parts, lambda part: part.block)]
    text, margin = "", min((_indent(p.marker) for p in parts if p.marker), default=0)
    for above, block in zip([None, *blocks], blocks, strict=False):
        first = block[0]
        goes_on = bool(above and above[0].is_listed and first.is_listed)
        if first.kind == "row":
            goes_on = bool(above and above[0].header == first.header)
        text += ("\n" if goes_on else "\n\n") + _block(
            block, margin, is_alone=len(blocks) == 1, goes_on=goes_on
        )
    return text.strip("\n")


def _block(sentences: list[Quotable], margin: int, *, is_alone: bool, goes_on: bool) -> str:
    first = sentences[0]
    if first.kind == "code":
        return f"```\n{first.text}\n```"
    if first.kind == "row":
        rows = (
            [first.cells] if goes_on else [first.header, ("---",) * len(first.header), first.cells]
        )
        return "\n".join(f"| {' | '.join(c.replace('|', '¦') for c in row)} |" for row in rows)
    said = " ".join(sentence.text for sentence in sentences)
    if is_alone or not first.is_listed:
        return said
    return (first.marker[margin:] or "- ") + said


def _indent(marker: str) -> int:
    return len(marker) - len(marker.lstrip())
