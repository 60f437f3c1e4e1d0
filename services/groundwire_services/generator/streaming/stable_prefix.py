"""How much of a text that is still being written will stay as it is."""

import re
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.generator.llm.citations import made_sound
from groundwire_services.generator.streaming.progress import SoFar
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.sentences import split_sentences

_UNDECIDED = re.compile(r"(?:!?\[[^\n]{0,300}\]\([^)\s]*|\[[\d, ]*|\S*(?:://|www\.)\S*|&\w*)\Z")
"""A mark may get another number, and an invented link will go."""
_CITED = re.compile(r"\[\d+\][^\w\[]*\Z")
_LOOK_BACK = 2000


def plain(text: str) -> SoFar:
    return SoFar(text, max(_sentence_ends(text), default=0))


def cited(passages: Sequence[Passage], text: str) -> SoFar:
    """A sentence cannot be checked before a mark says what it rests on."""
    if undecided := _UNDECIDED.search(text, max(0, len(text) - _LOOK_BACK)):
        text = text[: undecided.start()]
    text, citations = made_sound(text, passages)
    ends = (end for end in _sentence_ends(text) if _CITED.search(text, max(0, end - 20), end))
    return SoFar(text, max(ends, default=0), citations)


def _sentence_ends(text: str) -> list[int]:
    """Only a whole word shows that the next sentence has begun, and not "e.g." or a mark."""
    settled = text[: max(text.rfind(" "), text.rfind("\n"), 0)]
    if settled.count("```") % 2:
        settled = settled[: settled.rfind("```")]
    blocks = read_blocks(settled)
    return [end for b in blocks for _, end in split_sentences(settled, b.start, b.end)][:-1]
