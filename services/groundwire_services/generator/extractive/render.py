"""Renders selections as an answer in Markdown, with a mark for each citation."""

from collections.abc import Sequence
from itertools import groupby

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_contracts.languages import Language
from groundwire_services.generator.extractive.selection import Selection
from groundwire_services.generator.extractive.wording import Wording
from groundwire_shared.lang import load
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.quotable import Quotable


def render(selections: Sequence[Selection], language: Language) -> tuple[str, list[Citation]]:
    """The answer and its citations. Each of several selections is labelled with its source."""
    passages, texts, citations = [selection.best.passage for selection in selections], [], []
    opening = load(Wording, "answering", language).several_passages
    for number, selection in enumerate(selections, start=1):
        passage, parts, lines = selection.best.passage, selection.parts, []
        if len(selections) > 1:
            lines = [opening] * (number == 1) + [_label(passage, passages)]
        # Under "Prohibited uses", an item means its opposite.
        prohibitions = [f"{h.rstrip(': ')}:" for h in passage.headings if forbids(h)]
        lines += prohibitions[-1:]
        body = _body(parts, is_led_in=bool(prohibitions))
        gap = "\n\n" if parts[-1].kind in ("row", "code") else " "
        texts.append("\n\n".join([*lines, f"{body}{gap}[{number}]"]))
        deciding = selection.best.part if selection.best.part in parts else parts[0]
        citations.append(
            Citation(
                passage=passage,
                start=parts[0].start,
                end=parts[-1].end,
                deciding=deciding.text,
                labels=tuple(lines),
                confidence=selection.score,
            )
        )
    return "\n\n".join(texts), citations


def quoted_whole(passage: Passage) -> tuple[str, list[Citation]]:
    citation = Citation(passage=passage, start=0, end=len(passage.text), deciding=passage.text)
    return f"{passage.text} [1]", [citation]


def _label(passage: Passage, among: Sequence[Passage]) -> str:
    """The shortest name that tells the passage from the others, in bold."""
    others = [other for other in among if other is not passage]
    name = passage.source if any(o.title == passage.title for o in others) else passage.title
    if any(other.source == passage.source for other in others):
        name = passage.topic
    return f"**{' '.join(name.split())}**"


def _body(parts: Sequence[Quotable], *, is_led_in: bool) -> str:
    blocks = [list(sentences) for _, sentences in groupby(parts, lambda part: part.block)]
    is_alone = len(blocks) == 1 and not is_led_in
    text, margin = "", min((_indent(p.marker) for p in parts if p.marker), default=0)
    for above, block in zip([None, *blocks], blocks, strict=False):
        first = block[0]
        continues = bool(above and above[0].is_listed and first.is_listed)
        if first.kind == "row":
            continues = bool(above and above[0].header == first.header)
        text += "\n" if continues else "\n\n"
        text += _block(block, margin, is_alone=is_alone, continues=continues)
    return text.strip("\n")


def _block(sentences: list[Quotable], margin: int, *, is_alone: bool, continues: bool) -> str:
    first = sentences[0]
    if first.kind == "code":
        return f"```\n{first.text}\n```"
    if first.kind == "row":
        header = [] if continues else [first.header, ("---",) * len(first.header)]
        rows = [*header, first.cells]
        return "\n".join(f"| {' | '.join(c.replace('|', '¦') for c in row)} |" for row in rows)
    text = " ".join(sentence.text for sentence in sentences)
    if first.kind == "heading":
        return f"**{text}**"
    if is_alone or not first.is_listed:
        return text
    return (first.marker[margin:] or "- ") + text


def _indent(marker: str) -> int:
    return len(marker) - len(marker.lstrip())
