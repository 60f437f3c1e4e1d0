"""Checks a superlative, such as "the cheapest", against the other records of the list."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from groundwire_services.verifier.records.labels import attributes_of, label_fit, senses_in
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import values_of
from groundwire_shared.lang import ANY
from groundwire_shared.quantities.values import Date, Number, Time
from groundwire_shared.text.words import denies


@dataclass(frozen=True)
class Superlative:
    """A superlative in a claim. `start` and `end` are offsets into the standalone claim."""

    start: int
    end: int
    field: SourcePassage
    """The compared field of the claim's record."""
    better: SourcePassage | None
    """The same field of a sibling that beats it."""


def check_superlative(focus: Focus) -> Superlative | None:
    standalone, magnitude = focus.statement.standalone, partial(_magnitude, focus=focus)
    if not focus.binding.records or denies(standalone):
        return None
    for name, words in ANY.superlatives.items():
        found = words.regex.search(standalone, focus.statement.prefix_length)
        subject = found and focus.binding.subject_at(found.start())
        if not (found and subject and subject.is_named):
            continue
        extreme, attribute = name.split()
        near = dict.fromkeys(senses_in(f"{standalone} {focus.statement.context}"), 0.4)
        near |= dict.fromkeys(senses_in(standalone[found.end() :][:30]), 1.0)
        fields = [
            f for r in subject.records if r.siblings[1:] for f in _fields(r, attribute, focus)
        ]
        field = max(fields, key=lambda each: label_fit(each.label, near), default=None)
        is_named = field and (len(fields) == 1 or label_fit(field.label, near) > 0.3)
        if field and field.record and (attribute != "any" or is_named):
            alike = (f for r in field.record.siblings for f in _fields(r, attribute, focus))
            choose = min if extreme == "min" else max
            best = choose((f for f in alike if f.label == field.label), key=magnitude)
            better = None if magnitude(best) == magnitude(field) else best
            return Superlative(*found.span(), field, better)
    return None


def _fields(record: Record, attribute: str, focus: Focus) -> Iterator[SourcePassage]:
    wanted = {"start", "date"} if attribute == "start" else {attribute}
    for field in (focus.index.passages[at] for at in focus.index.catalog.fields[record]):
        is_wanted = attribute == "any" or wanted & attributes_of(field.label)
        if is_wanted and field.kind == "fact" and not field.is_key and _magnitude(field, focus):
            yield field


def _magnitude(field: SourcePassage, focus: Focus) -> tuple[Decimal | int, ...]:
    parts: list[Decimal | int] = []
    for value in values_of(field, focus.index.language_of(field)):
        if isinstance(value, Date):
            reading = value.readings[0]
            parts += (reading.get("year", 0), reading.get("month", 0), reading.get("day", 0))
        elif isinstance(value, Time):
            parts.append(value.readings[0])
        elif isinstance(value, Number):
            parts.append(value.amount)
    return tuple(parts)
