"""The dimension that a question asks for. A manual says "45 Nm" where a question says "torque"."""

import re

from groundwire_contracts.languages import Language, known
from groundwire_services.generator.extractive.wording import ANY_WORDING, terms_in, wording_of
from groundwire_shared.lang import by_language, cache_by_language
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.questions import asked_terms, language_of_question

# The weights were fitted with these terms applied to questions in every active language.
DIMENSION_BY_TERM = by_language(
    lambda: ({t: name for name, ws in ANY_WORDING.dimensions.items() for t in terms_in(ws)})
)
_EXACT_DIMENSIONS = by_language(
    lambda: DIMENSION_BY_TERM.keys() - terms_in(ANY_WORDING.loose_dimensions)
)
EXACT_TERMS = by_language(lambda: terms_in(ANY_WORDING.exact_attributes).union(_EXACT_DIMENSIONS))
"""The terms for attributes that a text has to name or measure, such as a torque."""

# Notations that `find_values` does not read as units: a nominal bore, a thread, a sound level.
_NOTATIONS = by_language(
    lambda: (
        {
            "length": re.compile(r"\b(?:DN ?\d{1,4}|M\d\d?)\b|Ø ?\d"),
            "sound": re.compile(rf"\d ?(?:dB|{ANY_WORDING.decibels.pattern})"),
        }
    )
)
_CAPACITIES = {"volume", "data", "charge", "energy"}
_RANGE = by_language(lambda: re.compile(rf"(?i)\d ?[–-] ?\d|{ANY_WORDING.ranges}"))


@cache_by_language(256)
def asked_dimensions(question: str) -> dict[str, str]:
    """The dimension of each term that the question asks for, and does not merely mention."""
    wording = wording_of(question)
    opening = rf"\b{wording.focus_openers.pattern}\b{wording.focus_fillers}*"
    nouns = rf"(?i){opening}((?: ?(?!{wording.focus_ends.pattern}\b)[\w-]+\b){{1,2}})"
    found = re.search(rf"(?i)\b{wording.dimension_verbs}", question) or re.search(nouns, question)
    terms = asked_terms(" ".join(found.groups(""))) if found else []
    return {term: name for term in terms if (name := DIMENSION_BY_TERM.get(term))}


@cache_by_language(256)
def measurements_in(question: str) -> tuple[Number, ...]:
    """The user's own measurements, as in "Is 3 bar enough?", which no manual has to repeat."""
    if not re.search(rf"(?i)\b{wording_of(question).comparisons}\b", question):
        return ()
    return tuple(n for n in _numbers(question, known(language_of_question(question))) if n.units)


def dimensions_in(text: str, language: Language) -> set[str]:
    """The dimensions of the quantities in a text."""
    written = {unit.dimension for number in _numbers(text, language) for unit in number.units}
    written |= {"capacity"} if written & _CAPACITIES else set()
    return written | {name for name, notation in _NOTATIONS.items() if notation.search(text)}


def has_limit_for(question: str, text: str) -> bool:
    """Whether the text has a limit or a range to compare the user's measurement with."""
    asked = {unit.dimension for number in measurements_in(question) for unit in number.units}
    language = known(language_of_question(question))
    is_limit = any(number.hedge not in ("exactly", "about") for number in _numbers(text, language))
    return bool(asked & dimensions_in(text, language)) and (is_limit or bool(_RANGE.search(text)))


def _numbers(text: str, language: Language) -> list[Number]:
    return [value for value in find_values(text, language) if isinstance(value, Number)]
