"""Cuts sources into the smallest passages that can be quoted and read alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from groundwire_contracts.internal.chunks import PAGE_BREAK
from groundwire_contracts.requests import Source
from groundwire_contracts.results import Evidence
from groundwire_services.verifier.sources.field_units import currencies, with_unit
from groundwire_services.verifier.sources.json_fields import Field, read_fields, unescape
from groundwire_shared.text.layout import read_blocks
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.tables import cell_statements
from groundwire_shared.text.traced import plain_text

Kind = Literal["prose", "fact", "true", "false", "null"]

_NAMING_KEYS = ("name", "title", "label", "product", "model", "nom", "titre", "sku", "id")
_WRAPPING_KEYS = ("attributes", "properties", "data", "result", "results", "response", "fields")
_LONGEST_FACT = 120
_LONGEST_LABEL = 80
_SPEAKER = re.compile(r"[A-Z][\w .]{0,24}(?=: )")


@dataclass(frozen=True)
class SourcePassage:
    """A sentence, a table cell or a field of a record."""

    source: Source
    start: int
    end: int
    text: str
    """As the model reads it."""
    kind: Kind = "prose"
    topic: str = ""
    """Whose words these are, or what they stand under: a speaker, a heading, a record's name."""
    record: tuple[int, ...] = ()
    """The same for the facts of one object or table row."""
    is_forbidden: bool = False
    """It is an item in a list of what must not be done."""

    def as_evidence(self) -> Evidence:
        return quote_of(self.source, self.start, self.end)


def quote_of(source: Source, start: int, end: int) -> Evidence:
    text = source.text
    page = text.count(PAGE_BREAK, 0, start) + 1 if PAGE_BREAK in text else None
    return Evidence(source=source.id, quote=text[start:end], start=start, end=end, page=page)


def read_passages(source: Source) -> list[SourcePassage]:
    fields = read_fields(source.text)
    passages = _of_text(source) if fields is None else _of_record(source, fields)
    return [passage for passage in passages if any(map(str.isalnum, passage.text))]


def _of_text(source: Source) -> Iterator[SourcePassage]:
    text, heading, lead_in = source.text, "", ""
    for block in read_blocks(text):
        if block.kind == "row":
            row = (block.start,)
            for _, statement in cell_statements(text, block):
                yield SourcePassage(
                    source, block.start, block.end, statement.text, "fact", heading, row
                )
            continue
        whole = plain_text(text, block.start, block.end)
        if block.kind == "heading":
            heading = whole[:_LONGEST_LABEL]
        speaker = _SPEAKER.match(whole) if block.kind == "paragraph" else None
        listed = lead_in if block.kind in ("item", "step") else ""
        is_forbidden = block.kind in ("item", "step") and forbids(listed or heading)
        for at, (start, end) in enumerate(split_sentences(text, block.start, block.end)):
            topic = speaker[0] if speaker and at else listed or heading
            said = plain_text(text, start, end)
            yield SourcePassage(
                source, start, end, said, topic=topic, is_forbidden=is_forbidden and not at
            )
        if block.kind not in ("item", "step"):
            lead_in = (
                whole.rstrip(": ") if whole.endswith(":") and len(whole) < _LONGEST_FACT else ""
            )


def _of_record(source: Source, fields: list[Field]) -> Iterator[SourcePassage]:
    names, money = _record_names(fields), currencies(fields)
    for field in fields:
        topic, label, value = _nearest(names, field), _label(field.path), field.value
        if isinstance(value, str):
            label, value = with_unit(label, value, _nearest(money, field))
        if isinstance(field.value, str) and len(field.value) > _LONGEST_FACT:
            for start, end in split_sentences(source.text, field.value_start, field.value_end):
                sentence = " ".join(unescape(source.text[start:end]).split())
                yield SourcePassage(source, start, end, sentence, topic=f"{topic} {label}".strip())
        else:
            kind, statement = _state(label, value)
            yield SourcePassage(
                source, field.start, field.end, statement, kind, topic, field.owners[-1:]
            )


def _nearest(by_object: dict[int, str], field: Field) -> str:
    return next((by_object[owner] for owner in reversed(field.owners) if owner in by_object), "")


def _record_names(fields: list[Field]) -> dict[int, str]:
    """For each object that has one, the value of its most name-like key."""
    named = [f for f in fields if f.owners and f.path and f.path[-1].lower() in _NAMING_KEYS]
    named.sort(key=lambda field: -_NAMING_KEYS.index(field.path[-1].lower()))
    return {f.owners[-1]: f.value[:_LONGEST_LABEL] for f in named if isinstance(f.value, str)}


def _state(label: str, value: str | bool | None) -> tuple[Kind, str]:
    if value is None or value == "":
        return "null", f"{label}: unknown."
    if value is True:
        return "true", f"{label}: yes."
    if value is False or str(value).lower() == "no":
        return "false", f"{label}: no."
    spoken = re.sub(r"(?<![\d:])(\d\d?):(\d\d?)(?![\d:])", _clock, str(value)).rstrip(".")
    return "fact", f"{label}: {spoken}." if label else f"{spoken}."


def _clock(time: re.Match[str]) -> str:
    """Entailment models do not know that 17:30 is 5:30 pm."""
    hour, minute = int(time[1]), int(time[2])
    if hour > 24 or minute > 59 or (len(time[2]) == 1 and minute):
        return time[0]
    return f"{hour % 12 or 12}:{minute:02} {'pm' if 12 <= hour < 24 else 'am'}"


def _label(path: tuple[str, ...]) -> str:
    """The key, after its parent's key where that adds something: "hours monday"."""
    parent, key = (_spoken(step) for step in ("", "", *path)[-2:])
    adds_nothing = parent in _WRAPPING_KEYS or set(parent.split()) & set(key.split())
    return (key if adds_nothing else f"{parent} {key}").strip()[:_LONGEST_LABEL]


def _spoken(key: str) -> str:
    """`outdoorSeating` and `outdoor_seating` as "outdoor seating". `WiFi` is one word."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])|[_-]+", " ", key).lower()
