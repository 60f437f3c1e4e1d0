"""Finds names and codes in the wrong place: another record's owner, or a reversed route."""

from collections.abc import Iterator
from dataclasses import replace

from groundwire_services.verifier.records.binding import Subject
from groundwire_services.verifier.records.labels import OPPOSITES, attributes_of
from groundwire_services.verifier.records.mentions import Mention
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import Stated, ValueCheck
from groundwire_shared.quantities import Value

_FIT = 0.5
_LONGEST = 6
"""Words. A longer value is a description, which may hold the name."""


def name_checks(focus: Focus) -> list[ValueCheck]:
    bound = (check for subject in focus.binding.subjects for check in _of_subject(subject, focus))
    return [*bound, *(check for mention in focus.stale for check in _of_stale(mention, focus))]


def _of_subject(subject: Subject, focus: Focus) -> Iterator[ValueCheck]:
    catalog, binding = focus.index.catalog, focus.binding
    own = [mention for mention in binding.mentions if binding.subject_at(mention.start) is subject]
    taken = {at for mention in own for at in mention.positions} | focus.replaced
    for mention in (mention for mention in own if not mention.is_date):
        if rivals := _in_place_of_reversed(mention, subject, focus):
            yield from _check(mention, rivals, focus, is_named=subject.is_named)
        elif mention in subject.conflicts:
            rivals = _alike(mention, set(catalog.positions_in(subject.view)) - taken, focus)
            checks = _check(mention, rivals, focus, is_named=subject.is_named)
            yield from (replace(check, elsewhere="another subject") for check in checks)


def _of_stale(mention: Mention, focus: Focus) -> Iterator[ValueCheck]:
    later = set(range(max(mention.positions), focus.index.first_said)) - focus.excluded
    rivals = [] if mention.is_date or not mention.is_whole else _alike(mention, later, focus)
    checks = _check(mention, rivals, focus, is_named=True)
    return (replace(check, elsewhere="outdated") for check in checks)


def _alike(mention: Mention, positions: set[int], focus: Focus) -> list[SourcePassage]:
    labels, passages = {label for _, label in mention.columns}, focus.index.passages
    return [passages[at] for at in sorted(positions) if passages[at].label in labels]


def _in_place_of_reversed(mention: Mention, subject: Subject, focus: Focus) -> list[SourcePassage]:
    """The origins of the subject's records, if the claim gives their destination as one."""
    if not mention.direction:
        return []
    catalog, name = focus.index.catalog, focus.index.passages[mention.positions[0]].value_text
    own = [catalog.passages[at] for at in catalog.positions_in(subject.records)]
    held = [field for field in own if field.value_text == name]
    opposite = OPPOSITES.get(mention.direction)
    if not (held and all(opposite in attributes_of(field.label) for field in held)):
        return []
    return [field for field in own if mention.direction in attributes_of(field.label)]


def _check(
    mention: Mention, rivals: list[SourcePassage], focus: Focus, *, is_named: bool
) -> Iterator[ValueCheck]:
    text = focus.statement.standalone[mention.start : mention.end]
    rivals = [f for f in rivals if f.kind == "fact" and len(f.value_text.split()) <= _LONGEST]
    if rivals:
        field = rivals[0]
        stated = Value("name", field.value_start, len(field.text) - 1, field.value_text)
        is_sole = is_named and len({rival.value_text for rival in rivals}) == 1
        claimed = Value("name", mention.start, mention.end, text)
        yield ValueCheck(claimed, "absent", [], Stated(stated, field, _FIT), is_sole)
