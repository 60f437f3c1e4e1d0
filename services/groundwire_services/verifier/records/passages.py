"""Turns the fields of records into passages, such as "weight: 2.5 kg.", for the index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from groundwire_contracts.requests import Source
from groundwire_services.verifier.records.labels import MEASURES, attributes_of, is_key_label
from groundwire_services.verifier.records.record import Field, Record
from groundwire_services.verifier.records.spoken import spoken
from groundwire_services.verifier.sources.passages import Kind, SourcePassage
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.text.json_tree import unescape
from groundwire_shared.text.sentences import split_sentences

_LONGEST_FACT = 120
_LONGEST_NAME = 80
FLAGS = by_language(
    lambda: (
        dict.fromkeys([*WORDING.yes_and_no, *"✓✔✅"], True)
        | dict.fromkeys([*WORDING.yes_and_no.values(), *"✗✘❌"], False)
    )
)


def field_passages(
    source: Source, fields: Sequence[Field], topic: str = ""
) -> Iterator[SourcePassage]:
    fields = _with_attributes_lifted(fields)
    keys = _naming_fields(fields)
    names, currencies = _names(keys), _currencies(fields)
    for field in fields:
        record, value = field.record, field.value
        name = _inherited(names, record) or topic
        if field.string and isinstance(value, str) and len(value) > _LONGEST_FACT:
            for start, end in split_sentences(source.text, *field.string):
                sentence = " ".join(unescape(source.text[start:end]).split())
                about = f"{name} {field.label}".strip()
                yield SourcePassage(source, start, end, sentence, topic=about, record=record)
            continue
        kind, label, said = _kind_label_and_value(field, _inherited(currencies, record))
        text = f"{label}: {said}." if label else f"{said}."
        yield SourcePassage(
            source, field.start, field.end, text, kind, name, record, field, label, field in keys
        )


def _with_attributes_lifted(fields: Sequence[Field]) -> list[Field]:
    """The fields, with a row like `{name: colour, value: red}` as `colour: red` in its parent."""
    by_record: dict[Record, list[Field]] = defaultdict(list)
    for field in fields:
        by_record[field.record].append(field)
    lifted = []
    for field in fields:
        *names, last = by_record[field.record]
        parent = field.record.parent
        if not (parent and 0 < len(names) <= 2 and last.label in ANY.value_labels):
            lifted.append(field)
        elif field is last:
            label = " ".join(str(name.value) for name in names if name.value).lower()
            lifted.append(replace(last, record=parent, label=label[:_LONGEST_NAME]))
    return lifted


def _kind_label_and_value(field: Field, currency: str) -> tuple[Kind, str, str]:
    value = FLAGS.get(str(field.value).lower(), field.value)
    if value is None or value == "":
        return "null", field.label, "unknown"
    if isinstance(value, bool):
        return ("true", field.label, "yes") if value else ("false", field.label, "no")
    if field.role != "value":
        return "fact", field.label, value
    return "fact", *spoken(field.label, " ".join(value.split()), currency)


def _naming_fields(fields: Sequence[Field]) -> dict[Field, None]:
    """The fields that name their record, as an ordered set: titles, keys, a row's first field."""
    named = [f for f in fields if isinstance(f.value, str) and f.role != "count"]
    firsts = {field.record: field for field in reversed(named)}
    return dict.fromkeys(
        field
        for field in named
        if len(str(field.value)) <= _LONGEST_NAME
        and (
            field.role == "title"
            or is_key_label(field.label)
            or (field is firsts[field.record] and _may_name_a_row(field))
        )
    )


def _may_name_a_row(field: Field) -> bool:
    """Whether a row's first field may be its name: "Flex" may, but no date, origin or amount."""
    attributes = attributes_of(field.label)
    is_worded = bool(attributes & MEASURES) and str(field.value)[:2].isalpha()
    return bool(field.record.siblings) and (not attributes or is_worded)


def _names(keys: dict[Field, None]) -> dict[Record, str]:
    """For each record, a name in words if it has one, and else its first key."""
    names: dict[Record, str] = {}
    worded = [[], *([key] for key in WORDING.name_keys)]
    for field in sorted(keys, key=lambda key: key.label.split()[-1:] not in worded):
        value = str(field.value)
        is_bare = not re.search(r"[^\W\d]{2}", value)
        names.setdefault(field.record, f"{field.label} {value}".strip() if is_bare else value)
    return names


def _currencies(fields: Sequence[Field]) -> dict[Record, str]:
    return {
        field.record: code[0]
        for field in fields
        if field.label.rpartition(" ")[2] in ANY.currency_labels
        or field.label in ANY.currency_labels
        if (code := re.fullmatch(r"[A-Za-z]{3}", str(field.value).strip(". ")))
    }


def _inherited(by_record: dict[Record, str], record: Record) -> str:
    return next((by_record[each] for each in record.lineage() if each in by_record), "")
