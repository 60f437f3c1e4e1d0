"""Telling the year 2000 from 2000 things."""

import re

from .patterns import comes_after, plural_follows
from .values import Date, Number
from .wording import DATES

_FOUR_DIGITS = re.compile(r"1\d{3}|20\d\d|2100")
_STREET = re.compile(r" [A-Z][a-z]")


def looks_like_year(number: Number) -> bool:
    return not number.units and number.scale == 1 and bool(_FOUR_DIGITS.fullmatch(number.text))


def as_year(number: Number, text: str) -> Date | None:
    """The number as a year, if the words around it suggest one."""
    digits = number.text[:4]
    if number.figure != (0, 4) or number.scale != 1 or not _FOUR_DIGITS.fullmatch(digits):
        return None
    year = int(digits)
    announced = comes_after(DATES["any"].before_a_year, text, number.start)
    recent = 1900 < year < 2050 and year != 2000
    if number.units:
        # "in 2019 dollars", "the 2019 year-end"
        is_year = announced and recent
    elif plural_follows(text, number.end):
        is_year = announced or (
            recent and year % 50 != 0 and DATES[number.language].years_qualify_nouns
        )
    elif year < 1500 and _STREET.match(text, number.end):
        is_year = announced
    else:
        is_year = recent or number.hedge in ("exactly", "about", "up to")
    if not is_year:
        return None
    end = number.start + 4
    return Date(
        "date", number.start, end, digits, number.language, ({"year": year},), {"year": (0, 4)}
    )
