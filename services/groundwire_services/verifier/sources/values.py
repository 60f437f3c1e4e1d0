"""Exact checks: each number, date, time, identifier, quotation and address against the sources."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal

from groundwire_services.verifier.records.arithmetic import derivation_of
from groundwire_services.verifier.records.labels import (
    label_fit,
    senses_in,
    senses_near,
)
from groundwire_services.verifier.records.names import name_checks
from groundwire_services.verifier.sources.clauses import JOINT
from groundwire_services.verifier.sources.derived_values import is_derived
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.rivals import BOUND_BONUS, competes, is_sole, rivals_of
from groundwire_services.verifier.sources.routes import without_reversed
from groundwire_services.verifier.sources.stated import (
    Placed,
    Stated,
    ValueCheck,
    values_of,
)
from groundwire_services.verifier.sources.times import as_claimed
from groundwire_services.verifier.sources.windows import Window
from groundwire_shared.quantities import Value, agrees, in_text
from groundwire_shared.text.struck import blank_struck
from groundwire_shared.text.words import terms_of

ADDRESSES = ("link", "email")
_LITERAL = ("identifier", "quotation", *ADDRESSES)
_TOPIC_DISTANCE = 4
_JOINT_DISTANCE = 3
_DERIVED_FROM = 2
"""How many of the best passages may give the operands of a derived value."""
_MOST_FIELDS = 300
_SCOPE_NEARNESS = 0.3
_LONGEST_PLAIN_VALUE = 8
"""Words. In a longer value, the words around a figure say more than the label."""


def likeliest_first(checks: list[ValueCheck]) -> list[ValueCheck]:
    """The checks, likeliest fault first: in "the A10 carries 400 kg", 400 kg before A10."""
    return sorted(checks, key=lambda check: (check.status != "absent", -check.claimed.start))


def in_sources(value: Value, index: SourceIndex) -> bool:
    return any(in_text(value, blank_struck(source.text)) for source in index.sources)


def check_values(focus: Focus, window: Window) -> list[ValueCheck]:
    """A check of each claimed value, and of each name that the records contradict."""
    names, index = name_checks(focus), focus.index
    claimed = [
        value
        for value in focus.claimed
        if not any(n.claimed.start < value.end and value.start < n.claimed.end for n in names)
    ]
    positions = dict.fromkeys([*window.positions, *focus.bound[:_MOST_FIELDS]] if claimed else ())
    stated = _values_at(list(positions), index)
    checks = [*names, *(_check(value, focus, stated, window) for value in claimed)]
    return sorted(checks, key=lambda check: check.claimed.start)


def _values_at(positions: Sequence[int], index: SourceIndex) -> list[Placed]:
    passages = (index.passages[at] for at in positions)
    return [(value, p) for p in passages for value in values_of(p, index.language_of(p))]


def _check(value: Value, focus: Focus, stated: list[Placed], window: Window) -> ValueCheck:
    standalone, subject = focus.statement.standalone, focus.binding.subject_at(value.start)
    others = focus.binding.view - subject.view if subject and subject.records else set()
    own = [(as_claimed(v, p, value, focus), p) for v, p in stated if p.record not in others]
    own = without_reversed(own, standalone)
    placed = sorted(_placed(value, focus, own), key=lambda each: -each.fit)
    backings = [each for each in placed if agrees(value, each.value)]
    rivals = rivals_of(value, placed, focus)
    check = ValueCheck(value, "confirmed", backings, rivals[0] if rivals else None)
    if rivals:
        check = replace(check, is_sole_rival=is_sole(rivals, value, focus))
    if backings or _is_key_of_subject(value, focus):
        return check
    elsewhere = _elsewhere(check, focus, [pair for pair in stated if pair[1].record in others])
    if value.kind in _LITERAL and not (elsewhere and rivals) and _is_written(value, focus):
        return check
    nearest = [(v, p) for v, p in own if p in window.passages[:_DERIVED_FROM] and not p.field]
    derivation = derivation_of(value, focus, own, check.rival, is_elsewhere=bool(elsewhere))
    if derivation or is_derived(value, standalone, nearest):
        return replace(check, status="derived", uses_answer=derivation == "from the answer")
    return replace(check, status="absent", elsewhere=elsewhere)


def _is_key_of_subject(value: Value, focus: Focus) -> bool:
    applied = (m for subject in focus.binding.subjects for m in subject.applied)
    own = (m for m in applied if m in focus.binding.mentions and not m.is_date)
    return any(m.start <= value.start and value.end <= m.end for m in own)


def _is_written(value: Value, focus: Focus) -> bool:
    said = (turn.text for turn in focus.index.turns if turn.role == "user" and focus.admits_user)
    return in_sources(value, focus.index) or any(in_text(value, text) for text in said)


def _elsewhere(
    check: ValueCheck, focus: Focus, of_other_subjects: list[Placed]
) -> Literal["another subject", "outdated"] | None:
    """Where the evidence gives the claimed value for the same attribute."""
    index, label = focus.index, check.rival.passage.label if check.rival else None
    postings = (index.postings.get(term) for term in terms_of(check.claimed.text))
    rarest = min(filter(None, postings), key=len, default=[])

    def has_it(stated: list[Placed]) -> bool:
        return any(agrees(check.claimed, v) and label in (None, p.label) for v, p in stated)

    def is_in(positions: set[int]) -> bool:
        chosen = islice((at for at in rarest if at in positions), _MOST_FIELDS)
        return has_it(_values_at(list(chosen), index))

    if is_in(focus.replaced):
        return "outdated"
    is_others = is_in(focus.off_subject) or has_it(of_other_subjects)
    return "another subject" if is_others else None


def _placed(claimed: Value, focus: Focus, stated: list[Placed]) -> Iterator[Stated]:
    statement, index = focus.statement, focus.index
    around = _nearness(statement.standalone, claimed)
    weights = {term: nearness * index.idf(term) for term, nearness in around.items()}
    total = sum(weights.values()) or 1
    near = dict.fromkeys(senses_in(" ".join(statement.scope[-3:])), _SCOPE_NEARNESS)
    near |= senses_near(statement.standalone, claimed)
    for value, passage in stated:
        if not (agrees(claimed, value) or competes(claimed, value, passage)):
            continue
        if passage.kind == "fact" and len(passage.value_text.split()) <= _LONGEST_PLAIN_VALUE:
            fit = _field_fit(passage, near, focus)
        else:
            there = dict.fromkeys(terms_of(passage.topic), _near(_TOPIC_DISTANCE))
            there |= _nearness(passage.text, value)
            fit = sum(weight * there.get(term, 0) for term, weight in weights.items()) / total
        yield Stated(value, passage, fit)


def _field_fit(passage: SourcePassage, near: dict[str, float], focus: Focus) -> float:
    label, record = passage.label, passage.record
    if passage.field and passage.field.role == "count" and record:
        label = f"{label.removeprefix('number of ')} {'' if record.siblings else record.collection}"
    is_bound = record in focus.binding.view or record in focus.binding.likely
    return label_fit(label, near) + BOUND_BONUS * is_bound


def _nearness(text: str, value: Value) -> dict[str, float]:
    """The nearness of each term of the text to the value, from 0 to 1."""
    before = [terms_of(part)[::-1] for part in reversed(JOINT.split(text[: value.start]))]
    after = [terms_of(part) for part in JOINT.split(text[value.end :])]
    nearness: dict[str, float] = {}
    for clauses in (before, after):
        terms = ((joints, term) for joints, clause in enumerate(clauses) for term in clause)
        for distance, (joints, term) in enumerate(terms):
            nearness[term] = max(nearness.get(term, 0), _near(distance + _JOINT_DISTANCE * joints))
    return nearness


def _near(distance: int) -> float:
    return 1 / (1 + distance / 5)
