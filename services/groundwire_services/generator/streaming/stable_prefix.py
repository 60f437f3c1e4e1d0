"""How much of a text that is still being written will stay as it is."""

import re
from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.generator.llm.citations import clean_answer
from groundwire_services.generator.streaming.progress import PartialText
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.sentences import split_sentences

_UNDECIDED = re.compile(r"(?:!?\[[^\n]{0,300}\]\([^)\s]*|\[[\d, ]*|\S*(?:://|www\.)\S*|&\w*)\Z")
"""An unfinished mark or link. The mark may be renumbered, and an invented link is removed."""
_CITED = re.compile(r"\[\d+\][^\w\[]*\Z")
_LOOK_BACK = 2000


def plain(text: str) -> PartialText:
    """The text, finished up to its last complete sentence."""
    return PartialText(text, max(_sentence_ends(text), default=0))


def cited(passages: Sequence[Passage], text: str) -> PartialText:
    """The cleaned text, finished up to its last citation, since a check needs the source."""
    if undecided := _UNDECIDED.search(text, max(0, len(text) - _LOOK_BACK)):
        text = text[: undecided.start()]
    text, citations = clean_answer(text, passages)
    ends = (end for end in _sentence_ends(text) if _CITED.search(text, max(0, end - 20), end))
    return PartialText(text, max(ends, default=0), citations)


def _sentence_ends(text: str) -> list[int]:
    """The ends of the sentences after which a whole word has begun the next sentence."""
    settled = text[: max(text.rfind(" "), text.rfind("\n"), 0)]
    if settled.count("```") % 2:
        settled = settled[: settled.rfind("```")]
    blocks = read_blocks(settled)
    return [end for b in blocks for _, end in split_sentences(settled, b.start, b.end)][:-1]
