"""Hedges: the words around a number that make it approximate or a bound."""

import re

from groundwire_shared.lang import by_language

from .patterns import fold
from .values import Hedge
from .wording import NUMBERS

_BEFORE = by_language(lambda: NUMBERS["any"].hedges_before)
_AFTER = by_language(lambda: NUMBERS["any"].hedges_after)
_HEDGE_BEFORE = by_language(
    lambda: re.compile(
        rf"\b(?:{'|'.join(f'({fold(words.pattern)})' for words in _BEFORE.values())})[\s*_]*$"
    )
)
_HEDGE_AFTER = by_language(
    lambda: re.compile("|".join(rf" ({words.pattern})\b" for words in _AFTER.values()))
)
_PLUS = re.compile(r"\+(?!\d)")
_SIGNS: dict[str, Hedge] = {"~": "about", "≈": "about", "≥": "at least", "≤": "up to"}
_DECREASE = by_language(lambda: re.compile(rf"\b{fold(NUMBERS['any'].decreases.pattern)}"))


def hedge_around(before: str, text: str, end: int) -> Hedge:
    """The hedge on a number that comes after the folded words `before` and stops at `end`."""
    if words := _HEDGE_BEFORE.search(before):
        return list(_BEFORE)[(words.lastindex or 1) - 1]
    if words := _HEDGE_AFTER.match(text, end):
        return list(_AFTER)[(words.lastindex or 1) - 1]
    return "at least" if _PLUS.match(text, end) else _SIGNS.get(before.rstrip()[-1:], "exactly")


def mentions_decrease(before: str) -> bool:
    return bool(_DECREASE.search(before))
