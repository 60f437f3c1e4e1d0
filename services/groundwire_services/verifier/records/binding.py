"""Binds a claim to the records that it is about.

Each name narrows the candidates, the surest first: the claim's own codes and names, then those of
the list items and headings that it stands under, then other values and dates.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from groundwire_services.verifier.records.catalog import Catalog
from groundwire_services.verifier.records.mentions import Mention
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language

_JOINT = by_language(
    lambda: re.compile(rf"[,;] | (?:{ANY.conjunctions.pattern}|{WORDING.comparisons}) |\(")
)


@dataclass
class Subject:
    """The records that one part of a claim is about. "A costs $5 and B costs $7" has two."""

    start: int
    records: set[Record] = field(default_factory=set)
    applied: list[Mention] = field(default_factory=list)
    """The mentions that chose those records."""
    conflicts: list[Mention] = field(default_factory=list)
    """The claim's own mentions for which those records have another value."""
    is_shared: bool = False
    """Whether its values may belong to the subject before: "A and B cost $5 and $7"."""

    @cached_property
    def view(self) -> set[Record]:
        """The records with their ancestors and descendants."""
        return _view(self.records)

    @property
    def is_named(self) -> bool:
        """Whether the subject is one identified thing, and not any of several."""
        is_one = len(self.records) == 1 or any(m.is_key and m.is_whole for m in self.applied)
        return bool(self.records) and is_one and not self.is_shared


@dataclass(frozen=True)
class Binding:
    subjects: Sequence[Subject] = ()
    mentions: Sequence[Mention] = ()
    """The mentions in the claim itself, without those of its headings."""
    rivals: frozenset[Record] = frozenset()
    """Records of the same kind that the claim is not about."""
    likely: frozenset[Record] = frozenset()
    """If the claim names no record, those that the question or earlier sentences name."""

    @cached_property
    def view(self) -> set[Record]:
        return {record for subject in self.subjects for record in subject.view}

    @cached_property
    def records(self) -> set[Record]:
        return {record for subject in self.subjects for record in subject.records}

    def subject_at(self, offset: int) -> Subject | None:
        return next((s for s in reversed(self.subjects) if s.start <= offset), None)


def bind(
    claim: str,
    own: Sequence[Mention],
    scope: Sequence[Mention],
    nearby: Sequence[Mention],
    catalog: Catalog,
) -> Binding:
    subjects: list[Subject] = []
    inherited = list(scope)
    for start, mentions in _stretches(claim, own):
        taken = {column for mention in mentions if mention.is_key for column in mention.columns}
        renamed = {column for mention in mentions for column in mention.columns}
        others = [m for m in inherited if (renamed if m in own else taken).isdisjoint(m.columns)]
        subject = _narrowed(Subject(start), mentions, others, catalog)
        if subjects and _says_nothing(claim, subjects[-1].start, start, own):
            subject.records |= subjects[-1].records
            subject.is_shared = True
        subjects.append(subject)
        inherited = [*mentions, *inherited]
    if not any(subject.records for subject in subjects):
        likely = _narrowed(Subject(0), [], nearby, catalog).records
        return Binding(mentions=own, likely=frozenset(likely))
    view = {record for subject in subjects for record in subject.view}
    applied = (mention for subject in subjects for mention in subject.applied)
    # A part of a name, or a date, may be chance. It rules others out only beside a sure name.
    is_sure = any(m.is_whole and not m.is_date for subject in subjects for m in subject.applied)
    columns = {column for mention in applied for column in mention.columns if is_sure}
    alike = catalog.records_of(at for column in columns for at in catalog.columns[column])
    rivals = {record for other in alike - view for record in other.subtree()}
    return Binding(subjects, own, frozenset(rivals - view))


def _stretches(claim: str, mentions: Sequence[Mention]) -> Iterable[tuple[int, list[Mention]]]:
    """Each stretch's start and mentions. A second value of one column starts a new stretch."""
    start, own = 0, list[Mention]()
    for mention in mentions:
        if any(_are_alternatives(mention, earlier) for earlier in own):
            joints = list(_JOINT.finditer(claim, own[-1].end, mention.start))
            end = joints[-1].start() if joints else mention.start
            yield start, own
            start, own = end, []
        own.append(mention)
    yield start, own


def _are_alternatives(one: Mention, other: Mention) -> bool:
    is_route = bool(one.direction) and one.direction != other.direction
    return one.positions != other.positions and bool(one.columns & other.columns) and not is_route


def _says_nothing(claim: str, start: int, end: int, mentions: Sequence[Mention]) -> bool:
    """Whether a stretch has no figure outside its mentions."""
    digits = (at for at in range(start, end) if claim[at].isdigit())
    return all(any(m.start <= at < m.end for m in mentions) for at in digits)


def _narrowed(
    subject: Subject, own: Sequence[Mention], others: Sequence[Mention], catalog: Catalog
) -> Subject:
    def sureness(mention: Mention) -> tuple[bool, ...]:
        return not (mention.is_key and mention.is_whole), mention.is_date, not mention.is_whole

    for mention in sorted([*own, *others], key=sureness):
        named = catalog.records_of(mention.positions)
        if kept := _consistent(subject.records, named, mention, catalog):
            subject.records = kept
        elif mention not in own:
            continue
        elif _has_label(_view(subject.records), mention, catalog):
            subject.conflicts += [mention] if mention.is_whole else []
            continue
        elif mention.is_key and mention.is_whole:
            subject.records = subject.records | named  # Another kind of thing.
        else:
            continue
        subject.applied.append(mention)
    return subject


def _consistent(
    records: set[Record], named: set[Record], mention: Mention, catalog: Catalog
) -> set[Record]:
    """The records in both sets, where a record counts as in a set if an ancestor is."""
    if not records:
        return named
    kept = {record for record in named if not records.isdisjoint(record.lineage())}
    kept |= {record for record in records if not named.isdisjoint(record.lineage())}
    # One flight may stand in a booking, with its date, and in a timetable, without.
    silent = {r for r in records - kept if not _has_label(_view([r]), mention, catalog)}
    return kept and kept | silent


def _has_label(records: Iterable[Record], mention: Mention, catalog: Catalog) -> bool:
    columns, labels = mention.columns, {label for _, label in mention.columns}
    return any(
        # `name` and `id` mean something else in each kind of record.
        (record.collection, label) in columns or (label in labels and label not in ANY.key_labels)
        for record in records
        for label in (catalog.passages[at].label for at in catalog.fields.get(record, ()))
    )


def _view(records: Iterable[Record]) -> set[Record]:
    return {each for record in records for each in (*record.lineage(), *record.subtree())}
