"""Which stated values could take a claimed one's place, and whether a correction may write one."""

import math
from collections.abc import Sequence

from groundwire_services.verifier.records.labels import (
    MEASURES,
    attributes_of,
    label_fit,
    measures_of,
    senses_near,
)
from groundwire_services.verifier.sources.clauses import JOINT, clause_of, noun_terms
from groundwire_services.verifier.sources.derived_values import counted
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import (
    Stated,
    share_a_unit,
)
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import Value, agrees, comparable
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.words import terms_of

BOUND_BONUS = 0.15
_CLEAR_LEAD = 0.02


def rivals_of(value: Value, placed: Sequence[Stated], focus: Focus) -> list[Stated]:
    """The stated values that could stand in the claimed one's place, in the order given."""
    claim = focus.statement.standalone
    rivals = [
        each
        for each in placed
        if competes(value, each.value, each.passage)
        and not _is_taken(each, value, focus)
        and not _counts_another_thing(each, counted(value, claim))
        and _may_fill(each.passage, value, claim)
    ]
    alike = [each for each in rivals if not _is_unlike(each, value, rivals, claim)]
    return [] if alike and _is_likelier_another(alike[0], rivals, value, claim) else alike


def _is_unlike(rival: Stated, value: Value, rivals: list[Stated], claim: str) -> bool:
    """Whether the rival has no unit, while another field of its record has the claimed unit."""
    is_bare = rival.passage.field and not getattr(rival.value, "units", True)
    alike = (each for each in rivals if each.passage.record is rival.passage.record)
    has_like = any(share_a_unit(value, each.value) for each in alike)
    is_named = attributes_of(rival.passage.label) & measures_of(value) or (
        "price" in measures_of(value) and _has_label(claim, rival)
    )
    return bool(is_bare) and not is_named and has_like


def _has_label(claim: str, stated: Stated) -> bool:
    return not set(terms_of(stated.passage.label)).isdisjoint(terms_of(claim))


def _is_likelier_another(best: Stated, rivals: list[Stated], value: Value, claim: str) -> bool:
    """Whether the claim names no field, and one with an unknown label is nearer in size.

    "Take-home: $3,900" is not about `tax: 760`, though only that is known to be money.
    """

    def distance(stated: Stated) -> float:
        amounts = [abs(float(getattr(each, "amount", 0))) for each in (value, stated.value)]
        return max(amounts) / min(amounts) if min(amounts) else math.inf

    own = (each for each in rivals if each.passage.record is best.passage.record)
    unknown = (each for each in own if each.passage.field and not attributes_of(each.passage.label))
    return not _has_label(claim, best) and any(distance(each) < distance(best) for each in unknown)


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


def is_sole(rivals: list[Stated], value: Value, focus: Focus) -> bool:
    best = rivals[0]
    close = (each for each in rivals[1:] if best.fit - each.fit < _CLEAR_LEAD)
    if not all(agrees(best.value, each.value) for each in close):
        return False
    around = f"{focus.statement.earlier} {focus.statement.later}"
    if best.passage.is_key and best.passage.value_text in around:
        return False  # The answer already names that record, so the claimed one is invented.
    record, subject = best.passage.record, focus.binding.subject_at(value.start)
    if best.passage.kind == "prose" or not record:
        return best.passage.topic != "User" and not _is_a_part(best, rivals, focus)
    if subject and record in subject.view:
        # A unit that only one of the record's fields has identifies that field.
        is_only = sum(each.passage.record in subject.view for each in rivals) == 1
        is_only &= value.kind != "number" or share_a_unit(value, best.value)
        return subject.is_named and (best.fit > BOUND_BONUS or is_only)
    return best.fit > 0 and not any(each.siblings[1:] for each in record.lineage())


def _is_a_part(best: Stated, rivals: list[Stated], focus: Focus) -> bool:
    """Whether the claim may mean more than the rival does: "240 to the drug and 236 to placebo"."""
    claim, text = focus.statement.standalone, best.passage.text
    if best.value.kind != "number":
        return False
    if ANY.totals.search(claim) and not ANY.totals.search(text):
        return any(each.value.kind == "number" for each in rivals[1:])
    has_sibling = any(each.passage is best.passage for each in rivals[1:])
    its_own = terms_of(JOINT.split(text[best.value.end :])[0])
    return has_sibling and not set(its_own[-1:]) <= set(terms_of(claim))


def competes(claimed: Value, stated: Value, passage: SourcePassage) -> bool:
    """Whether two values are comparable. A unit may be in a key, or later: "5 business days"."""
    if comparable(claimed, stated):
        return True
    stated_units, claimed_units = (getattr(value, "units", ()) for value in (stated, claimed))
    if stated.kind != "number" or stated_units or not claimed_units:
        return False
    is_measure = passage.field and passage.field.role == "value" and not passage.is_key
    return (passage.kind == "fact" and bool(is_measure)) or bool(
        set(terms_of(claimed.text)[-1:]) & noun_terms(stated, passage)
    )


def _counts_another_thing(stated: Stated, thing: list[str]) -> bool:
    """Whether a number counts something else: "3 cats, and no other animals" counts no animals."""
    own = counted(stated.value, stated.passage.text)
    is_count = stated.value.kind == "number" and not getattr(stated.value, "units", ())
    named_apart = set(thing) <= set(terms_of(stated.passage.text)) - clause_of(stated)
    return is_count and bool(thing and own) and named_apart
