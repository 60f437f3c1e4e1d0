"""Reads each part of an answer with what its place adds: headings, parent items, table headers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from groundwire_services.extractor.clauses import split_clauses
from groundwire_services.extractor.framing import without_framing
from groundwire_services.extractor.grammar import AUXILIARY, WORDING
from groundwire_services.extractor.json_answers import json_units
from groundwire_services.extractor.roles import role_of
from groundwire_services.extractor.units import Unit
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.text.aligned import AlignedText, plain_text
from groundwire_shared.text.json_tree import read_json
from groundwire_shared.text.layout import Block, list_depth, read_blocks
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.tables import cell_statements
from groundwire_shared.text.words import denies

_HAS_VERB = by_language(lambda: re.compile(rf"\w {AUXILIARY} \w", re.IGNORECASE))
_NUMBERING = by_language(lambda: re.compile(rf"(?i)^(?:{WORDING.sections.pattern} \d+|[\d.]+ )"))
_FIELD = re.compile(r"(?P<label>[^:.!?]{1,50}?) ?: \S")
_SHORT = 6
_LONGEST_SUBJECT = 100
_MOST_FIELDS = 8
_MOST_LISTED = 60


@dataclass
class _Level:
    """A line that the following lines stand under."""

    depth: int
    text: str
    subject: str
    """The line's words that complete a fragment below it. Empty if they would add nothing."""
    fields: dict[str, str] = field(default_factory=dict)
    """The `label: value` lines seen under it, which describe one thing."""


_HEADING, _TITLE, _PARAGRAPH = -3, -2, -1


def read_units(answer: str) -> Iterator[Unit]:
    if documents := read_json(answer):
        yield from (unit for document in documents for unit in json_units(answer, document))
        return
    blocks, levels = read_blocks(answer), [_Level(_HEADING - 1, "", "")]
    for at, block in enumerate(blocks):
        if block.kind == "code":
            yield from _of_code(answer, block)
        elif block.kind == "row":
            yield from _of_row(answer, block, _scope(levels))
        else:
            yield from _of_line(answer, block, blocks[at + 1 : at + _MOST_LISTED], levels)


def _of_code(answer: str, block: Block) -> Iterator[Unit]:
    documents = read_json(answer, block.start, block.end) or []
    units = [unit for document in documents for unit in json_units(answer, document)]
    yield from units or [
        Unit(block.start, block.end, AlignedText.plain(answer, 0, 0), is_code=True)
    ]


def _of_row(answer: str, row: Block, scope: tuple[str, ...]) -> Iterator[Unit]:
    cells = {
        cell: f"{plain_text(answer, *header)}: {plain_text(answer, *cell)}"[:_LONGEST_SUBJECT]
        for header, cell in zip(row.header, row.cells[:_MOST_FIELDS], strict=False)
    }
    for (start, end), standalone in cell_statements(answer, row):
        before = (text for cell, text in cells.items() if cell[1] <= start)
        yield Unit(
            start, end, standalone, (*before, *scope), context=" ".join(scope), is_field=True
        )


def _of_line(
    answer: str, block: Block, following: Sequence[Block], levels: list[_Level]
) -> Iterator[Unit]:
    """The units of a heading, an item or a paragraph. It updates `levels` for the next line."""
    plain = AlignedText.plain(answer, block.start, block.end)
    text, depth = without_framing(plain).text, _depth(answer, block)
    below = list(takewhile(lambda other: _is_under(answer, other, depth), following))
    is_title = _is_title(answer, block, text, below if block.is_listed else following)
    if block.kind == "paragraph" and (is_title or _is_bold(answer, block)):
        depth = _TITLE
    while levels[-1].depth >= depth:
        levels.pop()
    named = _FIELD.match(text)
    if named and named["label"] in levels[-1].fields:
        levels[-1].fields.clear()
    units = [] if is_title else _in_place(answer, block, levels)
    subject = text.rstrip(": ")[:_LONGEST_SUBJECT] if is_title or _is_fragment(text) else ""
    if units and block.kind == "paragraph" and depth != _TITLE:
        units[-1], subject = _introducing(answer, units[-1], below)
        if subject and below and _is_fragment(plain_text(answer, below[0].start, below[0].end)):
            units.pop()  # It is checked as part of each item.
    yield from units
    if named and len(levels[-1].fields) < _MOST_FIELDS and not below:
        levels[-1].fields[named["label"]] = plain.text[:_LONGEST_SUBJECT]
    levels.append(_Level(depth, plain.text[-3 * _LONGEST_SUBJECT :], subject))


def _in_place(answer: str, block: Block, levels: list[_Level]) -> list[Unit]:
    scope, above = _scope(levels), [level.subject for level in levels if level.subject]
    lead_in = next((level.text for level in levels if level.depth == _PARAGRAPH), "")
    units = [
        Unit(start, end, AlignedText.plain(answer, start, end), scope, "", " ".join(above), lead_in)
        for sentence in split_sentences(answer, block.start, block.end)
        for start, end in split_clauses(answer, *sentence)
    ]
    units = [replace(unit, is_partial=unit.standalone.text[:1].islower()) for unit in units]
    first = units[0].standalone.text
    is_field = bool(_FIELD.match(first)) and _is_fragment(first.partition(":")[2])
    units[0] = replace(
        units[0],
        is_partial=block.is_listed or units[0].is_partial,
        is_field=is_field and block.is_listed,
    )
    # A fragment means nothing alone, and under "Never do this:" an item means its opposite.
    if block.is_listed and above:
        is_reversed = forbids(above[-1]) and not _HAS_VERB.search(first)
        if is_reversed or _is_fragment(first):
            units[0] = replace(units[0], subject=above[-1])
    return units


def _introducing(answer: str, sentence: Unit, items: list[Block]) -> tuple[Unit, str]:
    """A paragraph's last sentence with its list, and the words of it that each item completes."""
    text = without_framing(sentence.standalone).text
    listed = tuple(
        plain_text(answer, item.start, item.end)[:_LONGEST_SUBJECT]
        for item in items
        if _depth(answer, item) == _depth(answer, items[0])
    )
    has_figure = any(map(str.isdigit, text))
    is_completed = text.endswith(":") and not has_figure and _says_something_of_items(text)
    return replace(sentence, listed=listed), text.rstrip(": ") if is_completed else ""


def _says_something_of_items(lead_in: str) -> bool:
    """True of "These can be returned:", and not of "Here are the details:"."""
    role = role_of(lead_in)
    if role.skipped == "lead_in":
        return bool(forbids(lead_in) or denies(lead_in) or ANY.modals.search(lead_in))
    return forbids(lead_in) or (not role.skipped and role.checked == "statement")


def _scope(levels: list[_Level]) -> tuple[str, ...]:
    texts = (t for level in reversed(levels) for t in (*level.fields.values(), level.text))
    return tuple(filter(None, texts))


def _depth(answer: str, block: Block) -> int:
    if not block.is_listed:
        return _HEADING if block.kind == "heading" else _PARAGRAPH
    return list_depth(answer, block)


def _is_under(answer: str, block: Block, depth: int) -> bool:
    return block.is_listed and _depth(answer, block) > depth


def _is_title(answer: str, block: Block, text: str, below: Sequence[Block]) -> bool:
    """Whether a line only names a topic. One with a number, a verb or a link asserts something."""
    raw = answer[block.start : block.end]
    if re.search(r"\d|://", _NUMBERING.sub("", text)) or "](" in raw or _HAS_VERB.search(text):
        return False
    if block.kind == "heading":
        return True
    is_label = text.endswith(":") and len(text.split()) <= (_SHORT if block.is_listed else 2)
    is_name = _is_bold(answer, block) and not _FIELD.match(text)
    return bool(below) and (is_label or is_name or not text)


def _is_bold(answer: str, block: Block) -> bool:
    return bool(re.fullmatch(r"\*\*[^*.!]+\*\*:?", answer[block.start : block.end]))


def _is_fragment(item: str) -> bool:
    is_sentence = (item[:1].isupper() and item.endswith(".")) or _HAS_VERB.search(item)
    return len(item.split()) <= _SHORT and not is_sentence
