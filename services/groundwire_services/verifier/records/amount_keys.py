"""Selects table rows by an amount in the claim, as "with a 25% deposit" does among rates."""

from collections.abc import Sequence
from dataclasses import replace

from groundwire_services.verifier.records.binding import Binding, Subject
from groundwire_services.verifier.records.labels import label_fit, senses_near
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.stated import is_exact, values_of
from groundwire_shared.quantities import Value, agrees

_MOST_ROWS = 50
_LABEL_BESIDE = 0.4


def narrowed_by_amounts(
    binding: Binding, claim: str, values: Sequence[Value], index: SourceIndex
) -> Binding:
    """The binding, narrowed by each of the claim's figures but the last, which it asserts."""
    if len(binding.subjects) != 1 or not 1 < len(binding.records) <= _MOST_ROWS:
        return binding
    subject, records, catalog = binding.subjects[0], binding.records, index.catalog
    if len({id(record.siblings) for record in records}) > 1:
        return binding
    for value in [value for value in values if value.kind == "number" and is_exact(value)][:-1]:
        near = senses_near(claim, value)
        fields = (catalog.passages[at] for at in catalog.positions_in(records))
        named = (field for field in fields if label_fit(field.label, near) >= _LABEL_BESIDE)
        stated = ((f.record, own) for f in named for own in values_of(f, index.language_of(f)))
        held = (record for record, own in stated if agrees(value, own))
        records = set[Record](filter(None, held)) or records
    others = {each for record in binding.records - records for each in record.subtree()}
    narrowed = Subject(subject.start, records, subject.applied, subject.conflicts)
    return replace(binding, subjects=[narrowed], rivals=binding.rivals | others)
