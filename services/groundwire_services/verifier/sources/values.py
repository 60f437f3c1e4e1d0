"""Exact checks: each number, date, time, identifier, quotation and address against the sources."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Literal

from groundwire_services.verifier.records.arithmetic import derivation_of
from groundwire_services.verifier.records.labels import (
    MEASURES,
    attributes_of,
    label_fit,
    measures_of,
    senses_in,
    senses_near,
)
from groundwire_services.verifier.records.names import name_checks
from groundwire_services.verifier.sources.derived_values import counted, is_derived
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.routes import without_reversed
from groundwire_services.verifier.sources.stated import (
    Placed,
    Stated,
    ValueCheck,
    share_a_unit,
    values_of,
)
from groundwire_services.verifier.sources.times import as_claimed
from groundwire_services.verifier.sources.windows import Window
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value, agrees, comparable, in_text
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.struck import blank_struck
from groundwire_shared.text.words import WORD, term_of, terms_of

ADDRESSES = ("link", "email")
_JOINT = by_language(lambda: re.compile(rf"[,;] | {WORDING.clause_joints.pattern} "))
_LITERAL = ("identifier", "quotation", *ADDRESSES)
_TOPIC_DISTANCE = 4
_JOINT_DISTANCE = 3
_DERIVED_FROM = 2
"""How many of the best passages may give the operands of a derived value."""
_MOST_FIELDS = 300
_SCOPE_NEARNESS = 0.3
_BOUND_BONUS = 0.15
_CLEAR_LEAD = 0.02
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
    rivals = [
        each
        for each in placed
        if _competes(value, each.value, each.passage)
        and not _is_taken(each, value, focus)
        and not _counts_another_thing(each, counted(value, standalone))
        and _may_fill(each.passage, value, standalone)
    ]
    rivals = [each for each in rivals if not _is_unlike(each, value, rivals)]
    check = ValueCheck(value, "confirmed", backings, rivals[0] if rivals else None)
    if rivals:
        check = replace(check, is_sole_rival=_is_sole(rivals, value, focus))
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


def _is_unlike(rival: Stated, value: Value, rivals: list[Stated]) -> bool:
    """Whether the rival has no unit, while another field of its record has the claimed unit."""
    is_bare = rival.passage.field and not getattr(rival.value, "units", True)
    alike = (each for each in rivals if each.passage.record is rival.passage.record)
    has_like = any(share_a_unit(value, each.value) for each in alike)
    is_named = attributes_of(rival.passage.label) & measures_of(value)
    return bool(is_bare) and not is_named and has_like


def _is_key_of_subject(value: Value, focus: Focus) -> bool:
    applied = (m for subject in focus.binding.subjects for m in subject.applied)
    own = (m for m in applied if m in focus.binding.mentions and not m.is_date)
    return any(m.start <= value.start and value.end <= m.end for m in own)


def _is_written(value: Value, focus: Focus) -> bool:
    said = (turn.text for turn in focus.index.turns if turn.role == "user" and focus.admits_user)
    return in_sources(value, focus.index) or any(in_text(value, text) for text in said)


def _is_taken(stated: Stated, value: Value, focus: Focus) -> bool:
    """Whether the claim gives this stated value itself, for example as the other end of a range."""
    if agrees(value, stated.value):
        return True
    binding, standalone, label = focus.binding, focus.statement.standalone, stated.passage.label
    return any(
        agrees(other, stated.value)
        # A weekday and the date beside it fill one slot together.
        and not (value.kind == "date" and 0 <= other.start - value.end <= len(", "))
        and binding.subject_at(other.start) is binding.subject_at(value.start)
        and label_fit(label, senses_near(standalone, other)) + 0.05
        >= label_fit(label, senses_near(standalone, value))
        for other in focus.claimed
    )


def _may_fill(passage: SourcePassage, value: Value, standalone: str) -> bool:
    """Whether a field measures the same kind of thing as the value: a count is not a price."""
    if not passage.field or passage.kind != "fact":
        return True
    if passage.field.role == "count":
        things = terms_of(f"{passage.label} {passage.field.record.collection}")
        after = terms_of(" ".join(standalone[value.end :].split()[:3]))
        is_count = any(words in standalone.lower() for words in WORDING.number_of.items)
        return is_count or not set(things).isdisjoint(after)
    if value.kind == "number" and attributes_of(passage.label) & {"address", "phone"}:
        return passage.value_text.split()[1:2] == standalone[value.end :].split()[:1]
    if _is_bare_count(passage) and isinstance(value, Number) and value.units:
        return not set(terms_of(value.text)).isdisjoint(terms_of(passage.label))
    measured = attributes_of(passage.label) & MEASURES
    return not measured or not measures_of(value) or bool(measured & measures_of(value))


def _is_bare_count(field: SourcePassage) -> bool:
    """Whether a field counts things, as `nights: 2` and `checked bags: 1` do."""
    is_plural = field.label.endswith(WORDING.plural_endings)
    is_count = is_plural and not attributes_of(field.label) - {"quantity"}
    return is_count and field.value_text.isdecimal() and len(field.value_text) <= 2


def _is_sole(rivals: list[Stated], value: Value, focus: Focus) -> bool:
    best = rivals[0]
    close = (each for each in rivals[1:] if best.fit - each.fit < _CLEAR_LEAD)
    if not all(agrees(best.value, each.value) for each in close):
        return False
    around = f"{focus.statement.earlier} {focus.statement.later}"
    if best.passage.is_key and best.passage.value_text in around:
        return False  # The answer already names that record, so the claimed one is invented.
    record, subject = best.passage.record, focus.binding.subject_at(value.start)
    if best.passage.kind == "prose" or not record:
        return best.passage.topic != "User"
    if subject and record in subject.view:
        # A unit that only one of the record's fields has identifies that field.
        is_only = sum(each.passage.record in subject.view for each in rivals) == 1
        is_only &= value.kind != "number" or share_a_unit(value, best.value)
        return subject.is_named and (best.fit > _BOUND_BONUS or is_only)
    return best.fit > 0 and not any(each.siblings[1:] for each in record.lineage())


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


def _competes(claimed: Value, stated: Value, passage: SourcePassage) -> bool:
    """Whether two values are comparable. A unit may be in a key, or later: "5 business days"."""
    if comparable(claimed, stated):
        return True
    stated_units, claimed_units = (getattr(value, "units", ()) for value in (stated, claimed))
    if stated.kind != "number" or stated_units or not claimed_units:
        return False
    is_measure = passage.field and passage.field.role == "value" and not passage.is_key
    return (passage.kind == "fact" and bool(is_measure)) or bool(
        set(terms_of(claimed.text)[-1:]) & _label(stated, passage)
    )


def _label(value: Value, passage: SourcePassage) -> set[str]:
    """What a number counts: the terms of the two words after it, unless they start a phrase."""
    words = WORD.findall(_JOINT.split(passage.text[value.end :])[0])[:2]
    return {term for term in takewhile(bool, map(term_of, words)) if term}


def is_slot_for(stated: Stated, terms: set[str]) -> bool:
    """Whether the value's clause says just these terms, apart from what the value counts."""
    return terms <= clause_of(stated) <= terms | _label(stated.value, stated.passage)


def _counts_another_thing(stated: Stated, thing: list[str]) -> bool:
    """Whether a number counts something else: "3 cats, and no other animals" counts no animals."""
    own = counted(stated.value, stated.passage.text)
    is_count = stated.value.kind == "number" and not getattr(stated.value, "units", ())
    named_apart = set(thing) <= set(terms_of(stated.passage.text)) - clause_of(stated)
    return is_count and bool(thing and own) and named_apart


def clause_of(stated: Stated) -> set[str]:
    """The terms around a value, as far as the nearest comma or conjunction."""
    text, value = stated.passage.text, stated.value
    before, after = _JOINT.split(text[: value.start])[-1], _JOINT.split(text[value.end :])[0]
    return set(terms_of(f"{before} {after}"))


def _placed(claimed: Value, focus: Focus, stated: list[Placed]) -> Iterator[Stated]:
    statement, index = focus.statement, focus.index
    around = _nearness(statement.standalone, claimed)
    weights = {term: nearness * index.idf(term) for term, nearness in around.items()}
    total = sum(weights.values()) or 1
    near = dict.fromkeys(senses_in(" ".join(statement.scope[-3:])), _SCOPE_NEARNESS)
    near |= senses_near(statement.standalone, claimed)
    for value, passage in stated:
        if not (agrees(claimed, value) or _competes(claimed, value, passage)):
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
    return label_fit(label, near) + _BOUND_BONUS * is_bound


def _nearness(text: str, value: Value) -> dict[str, float]:
    """The nearness of each term of the text to the value, from 0 to 1."""
    before = [terms_of(part)[::-1] for part in reversed(_JOINT.split(text[: value.start]))]
    after = [terms_of(part) for part in _JOINT.split(text[value.end :])]
    nearness: dict[str, float] = {}
    for clauses in (before, after):
        terms = ((joints, term) for joints, clause in enumerate(clauses) for term in clause)
        for distance, (joints, term) in enumerate(terms):
            nearness[term] = max(nearness.get(term, 0), _near(distance + _JOINT_DISTANCE * joints))
    return nearness


def _near(distance: int) -> float:
    return 1 / (1 + distance / 5)


def terms_beside(text: str, values: list[Value]) -> set[str]:
    """The terms of a text, apart from those that spell these values."""
    words = (
        w for w in WORD.finditer(text) if not any(v.start <= w.start() < v.end for v in values)
    )
    return {term for word in words if (term := term_of(word[0]))}
