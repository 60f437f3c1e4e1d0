"""Reading the unit or the currency beside a figure."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .patterns import SPACE, WORD_END, WORD_START, any_of, fold
from .unit_names import UNIT_NAMES
from .values import Language, Unit

Readings = dict[str, tuple[Unit, ...]]


class UnitMention(NamedTuple):
    units: tuple[Unit, ...]
    edge: int  # the offset of its far side, seen from the figure


def _spellings(column: int) -> Iterator[tuple[str, Unit]]:
    for dimension, rows in UNIT_NAMES.items():
        for row in rows:
            for spelling in filter(None, row[column].split(", ")):
                yield spelling, Unit(dimension, row[0])


def _inflect(name: str) -> tuple[str, str]:
    singular = name.replace("~", "")
    return singular, singular if name.endswith("s") else name.replace("~", "s") + "s"


def _forms(name: str) -> set[str]:
    return {*_inflect(name), name.replace("~", "s")}


def _index(spellings: Iterator[tuple[str, Unit]]) -> Readings:
    readings: Readings = {}
    for spelling, unit in spellings:
        if unit not in readings.get(spelling, ()):
            readings[spelling] = (*readings.get(spelling, ()), unit)
    return readings


_COLUMNS: dict[Language, int] = {"en": 2, "fr": 3}
_SYMBOLS = _index(_spellings(1))
_NAMES = {
    language: _index(
        (fold(form), unit) for name, unit in _spellings(column) for form in _forms(name)
    )
    for language, column in _COLUMNS.items()
}
_IRREGULAR = [("foot", "feet"), ("inch", "inches"), ("century", "centuries")]
_INVARIABLE = {"percent", "per cent", "pour cent", "yen", "yuan", "hertz", "horsepower", "celsius"}

CURRENCY_SIGN = any_of(sign for sign, units in _SYMBOLS.items() if units[0].dimension == "money")
_CURRENCY_BEFORE = re.compile(rf"(?:{WORD_START}|(?=[$€£¥₹]))({CURRENCY_SIGN}){SPACE}?\Z")
_GAP = re.compile(rf"{SPACE}(?:de{SPACE}|d['’])|{SPACE}|[-‑]|")
_SYMBOL = re.compile(rf"{any_of(_SYMBOLS)}(?:(?<!\w)|(?![^\W_]|['’]\w))")
_NAME = re.compile(rf"[^\W\d_]{{1,20}}(?:(?:{SPACE}|[-.]){{1,2}}[^\W\d_]{{1,20}}){{0,2}}")
_WORD_ENDS = re.compile(rf"(?<=\w){WORD_END}")
_AFTER_INCHES = re.compile(r"\)| [x×] |\. [a-z]")
_AFTER_INITIAL = re.compile(r"[-&.][^\W\d]| [A-Z][a-z]")
_SECOND_AS_RANK = re.compile(r"second[- ](?:quarter|half|place|round|hand|year|language)")
_OPENS_AN_AMOUNT = re.compile(r"\d")


def currency_before(text: str, position: int) -> UnitMention | None:
    match = _CURRENCY_BEFORE.search(text, max(0, position - 5), position)
    units = _SYMBOLS.get(match[1]) if match else None
    return UnitMention(units, match.start()) if match and units else None


def unit_after(text: str, position: int, language: Language, *, scaled: bool) -> UnitMention | None:
    gap = _GAP.match(text, position)
    # "de" leads to a unit only after a scale word: "douze millions d'euros".
    if gap is None or (len(gap[0]) > 1 and not scaled):
        return None
    mentions = _symbol_at(text, gap.end(), gap[0]), _name_at(text, gap.end(), language)
    return max(filter(None, mentions), key=lambda mention: mention.edge, default=None)


def _symbol_at(text: str, position: int, gap: str) -> UnitMention | None:
    match = _SYMBOL.match(text, position)
    if not match:
        return None
    symbol, end = re.sub(SPACE, " ", match[0]), match.end()
    if symbol == "in" and gap and not _AFTER_INCHES.match(text, end):
        return None
    if symbol == "s" and not gap:  # "in her 20s"
        return None
    if len(symbol) == 1 and symbol.isalpha() and gap and _AFTER_INITIAL.match(text, end):
        return None  # "2 C-sections", "100 W Main Street"
    if gap and _OPENS_AN_AMOUNT.match(text, end):  # "2 $5 notes"
        return None
    return UnitMention(_SYMBOLS[symbol], end)


def _name_at(text: str, position: int, language: Language) -> UnitMention | None:
    words = _NAME.match(text, position)
    if not words or _SECOND_AS_RANK.match(text, position):
        return None
    for boundary in reversed(list(_WORD_ENDS.finditer(text, position, words.end()))):
        name = fold(text[position : boundary.end()])
        units = _NAMES[language].get(name) or _NAMES[language].get(name.replace("-", " "))
        if units:
            return UnitMention(units, boundary.end())
    return None


def is_name(spelling: str, language: Language) -> bool:
    return fold(spelling) in _NAMES[language] and spelling not in _SYMBOLS


def name_of(unit: Unit, language: Language) -> str | None:
    """The unit's usual name in the singular, or else its symbol."""
    for column in (_COLUMNS[language], 1):
        for spelling, named in _spellings(column):
            if named == unit:
                return spelling.replace("~", "")
    return None


def inflected(spelling: str, language: Language, *, plural: bool) -> str:
    """A unit's name in the singular or the plural. Symbols do not change."""
    if not is_name(spelling, language) or spelling in _INVARIABLE:
        return spelling
    names = (name for name, _ in _spellings(_COLUMNS[language]))
    for forms in (*_IRREGULAR, *map(_inflect, names)):
        if spelling in forms:
            return forms[plural]
    return spelling
