"""The unit or the currency beside a figure.

Only listed spellings count, because pint's own parser would read "in", "a" and "at" as units.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from groundwire_contracts.languages import LANGUAGES, Language
from groundwire_shared.lang import Phrases, by_language

from .patterns import SPACE, WORD_END, WORD_START, any_of, fold
from .values import Unit
from .wording import NUMBERS, UNITS

_TABLE = tomllib.loads(Path(__file__).with_name("unit_symbols.toml").read_text("utf-8"))
ALL_UNITS = [Unit(dimension, name) for dimension, units in _TABLE.items() for name in units]


class UnitMention(NamedTuple):
    """A unit as written beside a figure, with every unit that its spelling can mean."""

    units: tuple[Unit, ...]
    edge: int  # the offset of its far side, seen from the figure


def _symbols(unit: Unit) -> list[str]:
    local = UNITS["any"].symbols.get(unit.name, Phrases()).items
    return [*filter(None, _TABLE[unit.dimension][unit.name].split(", ")), *sorted(local)]


def _names(unit: Unit, language: Language) -> Iterator[tuple[str, str, str]]:
    """Each name of a unit in the singular, in the plural, and with only its inner plurals."""
    ending, irregular = NUMBERS[language].plural_ending, UNITS[language].irregular_plurals
    for name in filter(None, UNITS[language].names.get(unit.name, "").split(", ")):
        singular, inner = name.replace("~", ""), name.replace("~", ending)
        for plural in filter(None, irregular.get(singular, "").split(", ")):
            yield singular, plural, inner
        yield singular, singular if name.endswith(ending) else inner + ending, inner


def _index(spellings: Iterable[tuple[str, Unit]]) -> dict[str, tuple[Unit, ...]]:
    readings: dict[str, tuple[Unit, ...]] = {}
    for spelling, unit in dict.fromkeys(spellings):
        readings[spelling] = (*readings.get(spelling, ()), unit)
    return readings


_SYMBOLS = by_language(lambda: _index((sign, u) for u in ALL_UNITS for sign in _symbols(u)))
_NAMES = {
    code: _index(
        (fold(form), unit) for unit in ALL_UNITS for forms in _names(unit, code) for form in forms
    )
    for code in LANGUAGES
}

UNIT_LINK = by_language(lambda: rf"{UNITS['any'].links.pattern}(?:(?<=['’])|{SPACE})")
CURRENCY_SIGN = by_language(
    lambda: any_of(sign for sign, units in _SYMBOLS.items() if units[0].dimension == "money")
)
_CURRENCY_BEFORE = by_language(
    lambda: re.compile(rf"(?:{WORD_START}|(?=[$€£¥₹]))({CURRENCY_SIGN}){SPACE}?\Z")
)
_GAP = by_language(lambda: re.compile(rf"{SPACE}{UNIT_LINK}|{SPACE}|[-‑]|"))
_SYMBOL = by_language(lambda: re.compile(rf"{any_of(_SYMBOLS)}(?:(?<!\w)|(?![^\W_]|['’]\w))"))
_NAME = re.compile(rf"[^\W\d_]{{1,20}}(?:(?:{SPACE}|[-.]){{1,2}}[^\W\d_]{{1,20}}){{0,2}}")
_WORD_ENDS = re.compile(rf"(?<=\w){WORD_END}")
_AFTER_INCHES = re.compile(r"\)| [x×] |\. [a-z]")
_AFTER_INITIAL = re.compile(r"[-&.][^\W\d]| [A-Z][a-z]")
_NOT_A_UNIT = by_language(lambda: re.compile(str(UNITS["any"].not_units)))
_OPENS_AN_AMOUNT = re.compile(r"\d")


def currency_before(text: str, position: int) -> UnitMention | None:
    match = _CURRENCY_BEFORE.search(text, max(0, position - 5), position)
    units = _SYMBOLS.get(match[1]) if match else None
    return UnitMention(units, match.start()) if match and units else None


def unit_after(text: str, position: int, language: Language, *, scaled: bool) -> UnitMention | None:
    """The unit that follows a figure. `scaled` says that the figure ends in a scale word."""
    gap = _GAP.match(text, position)
    # A word leads to a unit only after a scale word: "douze millions d'euros".
    if gap is None or (len(gap[0]) > 1 and not scaled) or _NOT_A_UNIT.match(text, gap.end()):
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
    if not words:
        return None
    for boundary in reversed(list(_WORD_ENDS.finditer(text, position, words.end()))):
        name = fold(text[position : boundary.end()])
        units = _NAMES[language].get(name) or _NAMES[language].get(name.replace("-", " "))
        if units:
            return UnitMention(units, boundary.end())
    return None


def is_name(spelling: str, language: Language) -> bool:
    """Whether a spelling is a unit's name, and not its symbol."""
    return fold(spelling) in _NAMES[language] and spelling not in _SYMBOLS


def name_of(unit: Unit, language: Language) -> str | None:
    """The unit's usual name in the singular, or else its symbol."""
    names = (forms[0] for forms in _names(unit, language))
    return next(iter([*names, *_symbols(unit)]), None)


def inflected(spelling: str, language: Language, *, plural: bool) -> str:
    """A unit's name in the singular or the plural. Symbols do not change."""
    if not is_name(spelling, language) or spelling in UNITS[language].invariable.items:
        return spelling
    for forms in (forms[:2] for unit in ALL_UNITS for forms in _names(unit, language)):
        if spelling in forms:
            return forms[plural]
    return spelling
