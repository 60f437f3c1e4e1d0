"""The words around a number that loosen it."""

import re

from .patterns import cue
from .values import Hedge

_BEFORE: dict[Hedge, str] = {
    "up to": r"up to|at most|not? more than|as (?:many|much|high) as|maximum(?: of| de)?"
    r"|jusqu'a|au plus|pas plus d[e']",
    # "over" admits the amount itself, because "over 5 years" may mean "during".
    "at least": r"at least|over|not? (?:less|fewer) than|minimum(?: of| de)?|upwards of"
    r"|au moins|pas moins d[e']",
    "more than": r"(?:more|greater|higher|longer|older) than|above|exceed(?:s|ed|ing)?"
    r"|in excess of|(?<!en )plus d[e']|superieure?s? a|au-dela de",
    "less than": r"(?:less|fewer|lower|shorter|younger) than|under|below"
    r"|moins d[e']|inferieure?s? a",
    "about": r"about|around|approx(?:imately|\.)?|roughly|nearly|almost|some|circa|close to"
    r"|estimated(?: at)?|just (?:under|over)|environ|pres d[e']|presque|quelque|a peu pres"
    r"|approximativement|autour de",
}
_HEDGES = tuple(_BEFORE)
_HEDGE_BEFORE = cue("|".join(f"({words})" for words in _BEFORE.values()))
_SIGNS: dict[str, Hedge] = {
    "~": "about",
    "≈": "about",
    "≥": "at least",
    "≤": "up to",
}
_HEDGE_AFTER = re.compile(
    r"(\+(?!\d)| (?:or (?:more|older|over|higher)|ou plus)\b)"
    r"|( (?:or (?:less|fewer)|ou moins)\b)|( (?:or so|environ)\b)"
)
_HEDGES_AFTER: tuple[Hedge, ...] = ("at least", "up to", "about")
_DECREASE = re.compile(
    r"\b(?:fell|fall|drop|down|declin|decreas|los[st]|shr[aiu]nk|reduc|deficit|negative|lower"
    r"|baiss|recul|chut|diminu|pert|perd)"
)


def hedge_around(before: str, text: str, end: int) -> Hedge:
    """The hedge on a number that comes after the folded words `before` and stops at `end`."""
    if words := _HEDGE_BEFORE.search(before):
        return _HEDGES[(words.lastindex or 1) - 1]
    if words := _HEDGE_AFTER.match(text, end):
        return _HEDGES_AFTER[(words.lastindex or 1) - 1]
    return _SIGNS.get(before.rstrip()[-1:], "exactly")


def tells_of_decrease(before: str) -> bool:
    return bool(_DECREASE.search(before))
