"""The dimensions of quantities. A manual says "45 Nm" where a question says "torque"."""

import re
from dataclasses import dataclass

from groundwire_contracts.languages import Language
from groundwire_shared.lang import Phrases, by_language, load_active, main_language
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.words import WORD, term_of, terms_of


@dataclass(frozen=True)
class _Wording:
    words: dict[str, Phrases]  # By the dimension's name in `quantities`.
    decibels: Phrases


_ANY = load_active(_Wording, "dimensions")
# The weights were fitted with these terms applied to questions in every active language.
DIMENSION_BY_TERM = by_language(
    lambda: {t: name for name, ws in _ANY.words.items() for t in terms_of(" ".join(ws.items))}
)

# Notations that `find_values` does not read as units: a nominal bore, a thread, a sound level.
_NOTATIONS = by_language(
    lambda: (
        {
            "length": re.compile(r"\b(?:DN ?\d{1,4}|M\d\d?)\b|Ø ?\d"),
            "sound": re.compile(rf"\d ?(?:dB|{_ANY.decibels.pattern})"),
        }
    )
)
_CAPACITIES = {"volume", "data", "charge", "energy"}


def dimensions_in(text: str, language: Language) -> set[str]:
    """The dimensions of the quantities in a text."""
    numbers = (value for value in find_values(text, language) if isinstance(value, Number))
    written = {unit.dimension for number in numbers for unit in number.units}
    written |= {"capacity"} if written & _CAPACITIES else set()
    return written | {name for name, notation in _NOTATIONS.items() if notation.search(text)}


def with_dimensions_named(text: str, question: str) -> str:
    """The text, with the question's word for a quantity's dimension after it: "750 W (watts)"."""
    terms = {term: word for word in WORD.findall(question) if (term := term_of(word))}
    asked = terms.keys() & DIMENSION_BY_TERM.keys()
    if not (asked and (missing := sorted(asked.difference(terms_of(text))))):
        return text
    word_for = {DIMENSION_BY_TERM[term]: terms[term] for term in missing}
    for value in reversed(find_values(text, main_language())):
        units = value.units if isinstance(value, Number) else ()
        if words := [word_for[unit.dimension] for unit in units if unit.dimension in word_for]:
            text = f"{text[: value.end]} ({words[0]}){text[value.end :]}"
    return text
