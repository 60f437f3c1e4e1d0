"""A text with one character for each number or day, and a sign for each operator in words."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Self

from groundwire_contracts.languages import Language
from groundwire_shared.calculations.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value, find_values
from groundwire_shared.quantities.dates import calendar_day
from groundwire_shared.quantities.values import Date, Number

NUMBER, DAY = "[\ue000-\uefff]", "[\uf000-\uf7ff]"

_FIRST_NUMBER, _FIRST_DAY, _MOST_VALUES = 0xE000, 0xF000, 200
_DAY_OR_OPERATOR = re.compile(
    r"(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4})|(?<=[\d)%] )[-−x](?= )|(?<=[\d)%])[-−x](?=[\d(])|[*/^+]"
)
_SYMBOLS = {"−": "-", "[×·]|(?<![a-z])x(?![a-z])": "*", "÷": "/", r"\^": "**"}
_SIGNS = by_language(
    lambda: (
        {**_SYMBOLS, "²": " ** 2", "³": " ** 3"}
        | {words.replace("NUMBER", NUMBER): sign for words, sign in WORDING.operators.items()}
    )
)
_ONE_OF_A_UNIT = by_language(lambda: re.compile(str(WORDING.one_of_a_unit), re.IGNORECASE))


@dataclass(frozen=True)
class MaskedText:
    """The masked text, and the number or the day that each placeholder stands for."""

    text: str
    numbers: dict[str, Number]
    days: dict[str, date]

    @classmethod
    def of(cls, text: str, language: Language) -> Self:
        text = re.sub(f"{NUMBER}|{DAY}", "?", text)
        text = _ONE_OF_A_UNIT.sub(lambda found: "1".rjust(len(found[0])), text)
        # Or "3/4" would be one number, and "17x23" a code.
        masked = _DAY_OR_OPERATOR.sub(lambda found: found[1] or "|", text)
        numbers, days, parts, done = {}, {}, [], 0
        for at, value in enumerate(find_values(masked, language)[:_MOST_VALUES]):
            if number := _as_number(value, language):
                numbers[mark := chr(_FIRST_NUMBER + at)] = number
            elif day := _as_day(value):
                days[mark := chr(_FIRST_DAY + at)] = day
            else:
                continue
            parts += [text[done : value.start], mark]
            done = value.end
        masked = " ".join("".join([*parts, text[done:]]).split())
        for words, sign in _SIGNS.items():
            masked = re.sub(words, sign, masked, flags=re.IGNORECASE)
        return cls(" ".join(masked.split()), numbers, days)


def _as_number(value: Value, language: Language) -> Number | None:
    if isinstance(value, Date) and value.text.isdecimal():  # It was taken for a year.
        place, amount = (value.start, value.end, value.text), Decimal(value.text)
        return Number("number", *place, language, amount, Decimal(1), (0, len(value.text)))
    return value if isinstance(value, Number) and value.form != "ordinal" else None


def _as_day(value: Value) -> date | None:
    is_plain = isinstance(value, Date) and len(value.readings) == 1
    return calendar_day(value.readings[0]) if isinstance(value, Date) and is_plain else None
