"""The measure that a question asks for. A manual says "45 Nm" where the question says "torque"."""

import re
from functools import lru_cache

from groundwire_contracts.languages import Language
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.words import terms_of

_WORDS = {
    "torque": "torque couple",
    "voltage": "voltage volts tension",
    "current": "amperage amps amperes ampérage ampères intensité courant",
    "pressure": "pressure pression",
    "temperature": "temperature",
    "mass": "weight weigh heavy poids pèse",
    "length": """length diameter thickness size dimensions clearance distance
        longueur diamètre épaisseur taille dégagement""",
    "volume": "volume contenance",
    "capacity": "capacity capacité",
    "power": "wattage watts puissance",
    "money": "price cost prix coûte",
    "sound": "loud noisy decibels sonore bruyant bruyante décibels",
}
MEASURES = {term: dimension for dimension, words in _WORDS.items() for term in terms_of(words)}
"""The dimension that each term names."""

# What is no unit to the reader of quantities: a nominal bore, a thread, a sound level.
_NOTATIONS = {
    "length": re.compile(r"\b(?:DN ?\d{1,4}|M\d\d?)\b|Ø ?\d"),
    "sound": re.compile(r"\d ?(?:dB|d[eé]cibel)"),
}
_CAPACITIES = {"volume", "data", "charge", "energy"}
_HEAD = re.compile(
    r"""(?ix)\b(?:what|which|how\ many|quel(?:le)?s?|combien)\b
    (?:\ (?:is|are|est|sont|the|les?|la|de)\b|['’]s|\ [ld]['’])*
    (?P<words>(?:\ ?(?!(?:of|for|to|in|on|is|are|does|do|de|du|des|d|pour|à)\b)[\w-]+\b){1,2})"""
)
_BY_A_VERB = re.compile(
    r"""(?ix)\b(?:how\ much|what\ (?:does|do|will|would))\b.*\b(?P<verb>weigh|cost)s?\W*$
    | \bhow\ (?P<adjective>heavy|loud|noisy)\b"""
)
_COMPARES = re.compile(
    r"""(?ix)\b(?:is|are|est-ce|c['’]est|est-(?:il|elle))\b.{0,40}
    \b(?:enough|too|within|normale?|acceptable|assez|trop|suffisante?)\b"""
)
_RANGE = re.compile(
    r"(?i)\b(?:between|entre) [\d.,]+ ?\S* (?:and|et) \d|\d ?(?:–|-|to|à) ?\d|\bm(?:in|ax)"
)


@lru_cache(maxsize=256)
def measures_asked(question: str) -> dict[str, str]:
    """Its terms that say what is to be measured, and not those that are only mentioned."""
    head, verb = _HEAD.search(question), _BY_A_VERB.search(question)
    words = (verb["verb"] or verb["adjective"]) if verb else head["words"] if head else ""
    return {term: MEASURES[term] for term in asked_terms(words) if term in MEASURES}


@lru_cache(maxsize=256)
def readings_in(question: str) -> tuple[Number, ...]:
    """The asker's own figures, as in "Is 3 bar enough?", which no manual has to repeat."""
    numbers = _numbers(question, _tongue(question)) if _COMPARES.search(question) else []
    return tuple(number for number in numbers if number.units)


def dimensions_in(text: str, language: Language) -> set[str]:
    written = {unit.dimension for number in _numbers(text, language) for unit in number.units}
    written |= {"capacity"} if written & _CAPACITIES else set()
    return written | {name for name, notation in _NOTATIONS.items() if notation.search(text)}


def bounds_a_reading(question: str, text: str) -> bool:
    """Whether it has a limit or a range to compare the asker's figure with."""
    asked = {unit.dimension for reading in readings_in(question) for unit in reading.units}
    language = _tongue(question)
    is_limit = any(number.hedge not in ("exactly", "about") for number in _numbers(text, language))
    return bool(asked & dimensions_in(text, language)) and (is_limit or bool(_RANGE.search(text)))


def _numbers(text: str, language: Language) -> list[Number]:
    return [value for value in find_values(text, language) if isinstance(value, Number)]


def _tongue(question: str) -> Language:
    return "fr" if language_of_question(question) == "fr" else "en"
