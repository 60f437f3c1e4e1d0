"""Reads each part of an answer with what its place adds: a table's headers, a list's lead-in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from groundwire_services.extractor.clauses import split_clauses
from groundwire_services.extractor.grammar import AUXILIARY
from groundwire_services.extractor.non_claims import says_something_of_its_list, without_chatter
from groundwire_shared.text.layout import Block, read_blocks
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.tables import cell_statements
from groundwire_shared.text.traced import Traced, plain_text

_HAS_VERB = re.compile(rf"\w {AUXILIARY} \w", re.IGNORECASE)
_NUMBERING = re.compile(r"(?i)^(?:(?:step|part|section|option|method|étape|partie) \d+|[\d.]+ )")
_SHORT = 6


@dataclass(frozen=True)
class Unit:
    """A sentence, a clause, a table cell or a block of code."""

    start: int
    end: int
    meaning: Traced
    context: str = ""
    is_code: bool = False

    def meaning_as(self, meaning: Traced) -> Self:
        return replace(self, meaning=meaning)


def read_units(answer: str) -> Iterator[Unit]:
    blocks = read_blocks(answer)
    heading = lead_in = ""
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.kind == "code":
            yield Unit(block.start, block.end, Traced.plain(answer, 0, 0), is_code=True)
        elif block.kind == "row":
            for cell, meaning in cell_statements(answer, block):
                yield Unit(*cell, meaning, heading)
        elif _is_title(answer, block, following):
            heading, lead_in = plain_text(answer, block.start, block.end)[:100], ""
        else:
            units = list(_sentences(answer, block, heading))
            if block.kind in ("item", "step"):
                units[0] = _under_lead_in(units[0], lead_in, heading.rstrip(": "))
            else:
                lead_in = _lead_in(units[-1].meaning)
                if lead_in and following and _is_fragment_item(answer, following):
                    units.pop()  # It is checked as part of each item.
            yield from units


def _sentences(answer: str, block: Block, heading: str) -> Iterator[Unit]:
    for sentence in split_sentences(answer, block.start, block.end):
        for start, end in split_clauses(answer, *sentence):
            yield Unit(start, end, Traced.plain(answer, start, end), heading)


def _is_title(answer: str, block: Block, following: Block | None) -> bool:
    """A bare heading names a topic. One with a number, a verb or a link asserts something."""
    raw = answer[block.start : block.end]
    text = _NUMBERING.sub("", plain_text(answer, block.start, block.end))
    if re.search(r"\d|://", text) or "](" in raw or _HAS_VERB.search(text):
        return False
    if block.kind == "heading":
        return True
    is_bold = re.fullmatch(r"\*\*[^*.!]+\*\*:?", raw) and block.kind == "paragraph"
    is_label = text.endswith(":") and len(text.split()) <= 2
    return following is not None and bool(is_bold or is_label)


def _lead_in(sentence: Traced) -> str:
    text = without_chatter(sentence).text
    return text.rstrip(": ") if text.endswith(":") and says_something_of_its_list(text) else ""


def _is_fragment_item(answer: str, block: Block) -> bool:
    return block.kind in ("item", "step") and _is_fragment(
        plain_text(answer, block.start, block.end)
    )


def _is_fragment(item: str) -> bool:
    is_sentence = (item[:1].isupper() and item.endswith(".")) or _HAS_VERB.search(item)
    return len(item.split()) <= _SHORT and not is_sentence


def _under_lead_in(item: Unit, lead_in: str, heading: str) -> Unit:
    """A fragment means nothing alone, and under "Never do this:" an item means its opposite."""
    is_reversed = forbids(lead_in or heading) and not _HAS_VERB.search(item.meaning.text)
    if (lead_in or heading) and (is_reversed or _is_fragment(item.meaning.text)):
        return item.meaning_as(Traced.join([lead_in or heading, ": ", item.meaning]))
    return replace(item, context=f"{item.context} {lead_in}")
