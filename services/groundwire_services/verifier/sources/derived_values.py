"""Recognises a claimed number that is computed from numbers in the sources' prose.

Some arithmetic always fits: 40 rooms and 10 suites give 30, 50 and 400. So an operation counts
only where the wording calls for it, and only among a few numbers.
"""

import re
from collections.abc import Sequence

from groundwire_services.verifier.sources.stated import Placed
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Operation, Value, derivable
from groundwire_shared.text.words import terms_of

_MOST_VALUES = 6
_COMPARES = by_language(lambda: re.compile(rf"\b{WORDING.difference}\b"))
_MULTIPLIES = by_language(
    lambda: re.compile(rf"\b{WORDING.product}\b|\w {WORDING.before_factor.pattern} \W?\d|[%×]")
)


def is_derived(claimed: Value, claim: str, stated: Sequence[Placed]) -> bool:
    """Whether `claimed` follows from the stated values by an operation that the wording allows."""
    values = [value for value, _ in stated]
    if len(values) > _MOST_VALUES:
        return False
    operations: list[Operation] = ["span"]
    thing = counted(claimed, claim)
    # If the source gives exactly one number of "rooms", no sum may give another.
    if sum(bool(thing) and counted(value, p.text) == thing for value, p in stated) != 1:
        operations.append("sum")
    if _COMPARES.search(claim):
        operations.append("difference")
    if any(_MULTIPLIES.search(passage.text) for _, passage in stated):
        operations.append("product")
    if not any("%" in value.text for value in values):
        operations.append("share")
    return derivable(claimed, values, operations)


def counted(value: Value, text: str) -> list[str]:
    """The term of the word after a value: "rooms" in "40 rooms"."""
    return terms_of(" ".join(text[value.end :].split()[:1]))
