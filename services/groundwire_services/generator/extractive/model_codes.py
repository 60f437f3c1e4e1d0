"""Tells similar model and error codes apart, such as E1 and E7, which the models confuse."""

import re

from groundwire_services.generator.extractive.wording import ANY_WORDING
from groundwire_shared.lang import by_language

_CODE = re.compile(r"\b(?P<family>[A-Z]{1,4})-?(?P<number>\d+(?:\.\d+)?)(?!\d)")
_ANY_CASE = re.compile(_CODE.pattern, re.IGNORECASE)
_TO = by_language(lambda: rf"(?:[-–…]|{ANY_WORDING.code_range_words.pattern})")
_RANGE = by_language(
    lambda: re.compile(rf"\b([A-Z]{{1,4}})-?(\d{{1,6}}) ?{_TO} ?\1-?(\d{{1,6}})\b")
)


def has_only_other_codes(question: str, text: str) -> bool:
    """Whether the question names a code, and the text has only others of its family."""
    asked, given = _codes(_ANY_CASE, question), _codes(_CODE, text)
    families = {family for family, _ in given - asked}
    return any(
        family in families and not _is_in_range(family, number, text)
        for family, number in asked - _codes(_ANY_CASE, text)
    )


def _codes(pattern: re.Pattern[str], text: str) -> set[tuple[str, float]]:
    return {(code["family"].upper(), float(code["number"])) for code in pattern.finditer(text)}


def _is_in_range(family: str, number: float, text: str) -> bool:
    """Whether a range in the text includes the code, as "E1 to E9" includes E4."""
    return any(own == family and int(a) <= number <= int(b) for own, a, b in _RANGE.findall(text))
