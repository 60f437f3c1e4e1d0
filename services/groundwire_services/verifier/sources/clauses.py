"""The words that stand around a value in its sentence."""

import re
from itertools import takewhile

from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import (
    Stated,
)
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value
from groundwire_shared.text.words import WORD, term_of, terms_of

JOINT = by_language(lambda: re.compile(rf"[,;] | {WORDING.clause_joints.pattern} "))


def noun_terms(value: Value, passage: SourcePassage) -> set[str]:
    """What a number counts: the terms of the two words after it, unless they start a phrase."""
    words = WORD.findall(JOINT.split(passage.text[value.end :])[0])[:2]
    return {term for term in takewhile(bool, map(term_of, words)) if term}


def is_slot_for(stated: Stated, terms: set[str]) -> bool:
    """Whether the value's clause says just these terms, apart from what the value counts."""
    return terms <= clause_of(stated) <= terms | noun_terms(stated.value, stated.passage)


def clause_of(stated: Stated) -> set[str]:
    """The terms around a value, as far as the nearest comma or conjunction."""
    text, value = stated.passage.text, stated.value
    before, after = JOINT.split(text[: value.start])[-1], JOINT.split(text[value.end :])[0]
    return set(terms_of(f"{before} {after}"))


def terms_beside(text: str, values: list[Value]) -> set[str]:
    """The terms of a text, apart from those that spell these values."""
    words = (
        w for w in WORD.finditer(text) if not any(v.start <= w.start() < v.end for v in values)
    )
    return {term for word in words if (term := term_of(word[0]))}
