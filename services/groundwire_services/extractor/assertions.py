"""Decides whether a unit asserts something, and in which of its words."""

import re
from dataclasses import dataclass

from groundwire_contracts.internal.claims import Role
from groundwire_contracts.results import SkippedKind
from groundwire_services.extractor.framing import without_framing
from groundwire_services.extractor.grammar import WORDING, regex
from groundwire_services.extractor.roles import fact_in, role_of
from groundwire_services.extractor.units import Unit
from groundwire_shared.lang import ANY, NOTICES, by_language
from groundwire_shared.quantities import Value, find_values
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.words import WORD, is_negation

_LINK = re.compile(r"\]\((?P<address>[^\s)]+)")
_PROPOSALS = ("question", "offer", "plan")
"""The roles whose details may come from the user, so that the user's words are evidence."""
_BEFORE_A_FACT = by_language(
    lambda: {
        "courtesy": WORDING.before_a_fact_in_a_courtesy,
        "refusal": WORDING.before_a_fact_in_a_refusal,
    }
)
_MOST_DOUBT_IN_A_CLAUSE = 0.2


@dataclass(frozen=True)
class Assertion:
    standalone: AlignedText
    role: Role = "statement"


def assertion_in(unit: Unit, answer: str, *, follows_calls: bool) -> Assertion | SkippedKind:
    """What the unit asserts, or else what it is skipped as."""
    if unit.is_code:
        return Assertion(unit.standalone)
    found = _by_wording(unit, without_framing(unit.standalone), follows_calls=follows_calls)
    link = _LINK.search(answer, unit.start, unit.end)
    if link and not isinstance(found, Assertion):  # It is checked whatever the words around it.
        return Assertion(AlignedText.plain(answer, *link.span("address")))
    return found


def _by_wording(
    unit: Unit, standalone: AlignedText, *, follows_calls: bool
) -> Assertion | SkippedKind:
    text = standalone.text
    if text in NOTICES:
        return "refusal"
    if not any(map(str.isalnum, text)):
        return "courtesy"
    role = role_of(text, is_partial=unit.is_partial)
    values = list(filter(_is_specific, find_values(text)))
    above = role_of(unit.lead_in) if unit.lead_in.endswith((":", "?")) else None
    is_proposed = above and (above.skipped in _PROPOSALS or above.checked == "recap")
    if above and above.skipped == "question" and not (values or unit.is_field or role.has_fact):
        return "question"
    if unit.is_field and not text.endswith("?"):
        return Assertion(standalone, "aside" if is_proposed else "statement")
    has_address = any(value.kind in ("link", "email") for value in values)
    if not role.skipped:
        if role.checked == "failure" and not (follows_calls or has_address):
            return _last_clause(standalone, "refusal") if _is_own(text) else Assertion(standalone)
        checked = "recap" if regex(WORDING.users_detail).match(text) else role.checked
        return Assertion(standalone, "aside" if is_proposed else checked)
    if not (role.has_fact or has_address or (values and role.skipped != "refusal")):
        return _last_clause(standalone, role.skipped)
    start, end = fact_in(text)
    fact = standalone[
        min([start, *(value.start for value in values)]) : max([end, *(v.end for v in values)])
    ]
    inner = role_of(fact.text).checked
    # "I'm sorry that it broke" repeats what the user has said.
    is_echo = role.skipped == "courtesy" and inner == "statement" and not values
    is_aside = role.skipped in _PROPOSALS or is_echo or (inner == "failure" and not follows_calls)
    return Assertion(fact, "aside" if is_aside else inner)


def _last_clause(sentence: AlignedText, kind: SkippedKind) -> Assertion | SkippedKind:
    """The claim that ends a courtesy or a refusal, or else `kind`.

    The models read a whole sentence, so its familiar opening can outweigh a short clause.
    """
    if kind in _BEFORE_A_FACT and (joint := regex(_BEFORE_A_FACT[kind]).search(sentence.text)):
        clause = sentence[joint.end() :]
        role = role_of(clause.text)
        if role.checked != "failure" and role.doubt <= _MOST_DOUBT_IN_A_CLAUSE:
            return Assertion(clause, role.checked)
    return kind


def _is_own(failure: str) -> bool:
    """Whether the writer failed, as in "I couldn't" or "No luck", unlike "The upload failed"."""
    opening = WORD.findall(failure)[:1]
    return bool(ANY.first_person.search(failure)) or any(map(is_negation, opening))


def _is_specific(value: Value) -> bool:
    """Whether a value is worth checking, unlike the 3 of "here are 3 tips" or a quoted "yes"."""
    if value.kind == "number":
        return bool(getattr(value, "units", ())) and any(map(str.isdigit, value.text))
    return value.kind != "quotation" and (value.kind != "date" or any(map(str.isdigit, value.text)))
