"""The dimensions of quantities. A manual says "45 Nm" where a question says "torque"."""

import re

from groundwire_contracts.languages import Language
from groundwire_services.generator.extractive.wording import ANY_WORDING, terms_in
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.values import Number

# The weights were fitted with these terms applied to questions in every active language.
DIMENSION_BY_TERM = by_language(
    lambda: ({t: name for name, ws in ANY_WORDING.dimensions.items() for t in terms_in(ws)})
)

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


def dimensions_in(text: str, language: Language) -> set[str]:
    """The dimensions of the quantities in a text."""
    numbers = (value for value in find_values(text, language) if isinstance(value, Number))
    written = {unit.dimension for number in numbers for unit in number.units}
    written |= {"capacity"} if written & _CAPACITIES else set()
    return written | {name for name, notation in _NOTATIONS.items() if notation.search(text)}
