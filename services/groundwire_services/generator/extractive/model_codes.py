"""A model or an error code is one character from its sibling, and the models hardly notice."""

import re

_CODE = re.compile(r"\b(?P<family>[A-Z]{1,4})-?(?P<number>\d+(?:\.\d+)?)(?!\d)")
_ANY_CASE = re.compile(_CODE.pattern, re.IGNORECASE)
_SPAN = re.compile(r"\b([A-Z]{1,4})-?(\d{1,6}) ?(?:[-–…]|to|through|à) ?\1-?(\d{1,6})\b")


def is_about_a_sibling(question: str, text: str) -> bool:
    """Whether the question names a code, and the text has only others of its family."""
    asked, given = _codes(_ANY_CASE, question), _codes(_CODE, text)
    families = {family for family, _ in given - asked}
    return any(
        family in families and not _is_spanned(family, number, text)
        for family, number in asked - _codes(_ANY_CASE, text)
    )


def _codes(pattern: re.Pattern[str], text: str) -> set[tuple[str, float]]:
    return {(code["family"].upper(), float(code["number"])) for code in pattern.finditer(text)}


def _is_spanned(family: str, number: float, text: str) -> bool:
    """As E4 is by "E1 to E9"."""
    return any(own == family and int(a) <= number <= int(b) for own, a, b in _SPAN.findall(text))
