"""Pattern fragments and text helpers that the parsers of values share."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from groundwire_shared.lang import Pattern, Phrases

from .wording import NUMBERS

SPACES = " \u00a0\u2007\u2009\u200a\u202f"
SPACE = f"[{SPACES}]"
DASH = "[-‐‑–—]"
# Unlike \b, these let Markdown's underscores touch a value.
WORD_START = r"(?<![^\W_])"
WORD_END = r"(?![^\W_])"

_LOOK_BACK = 40
_NEXT_WORD = re.compile(rf"{SPACE}([^\W\d_]{{1,30}})")


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest of these spellings, with any kind of space."""
    longest_first = sorted(set(spellings), key=lambda spelling: (-len(spelling), spelling))
    return "(?:" + "|".join(map(re.escape, longest_first)).replace(r"\ ", SPACE) + ")"


def fold(text: str) -> str:
    """Lower case, without accents, and with plain spaces."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def cue(words: Phrases | Pattern) -> re.Pattern[str]:
    """A pattern that finds these words at the end of what `text_before` returns."""
    pattern = rf"\b{fold(words.pattern)}" if isinstance(words, Phrases) else words
    return re.compile(rf"{pattern}[\s*_]*$")


def comes_after(words: Phrases | Pattern, text: str, position: int) -> bool:
    """Whether one of these words ends right before a position, in any case and with any accents."""
    return bool(cue(words).search(text_before(text, position)))


def text_before(text: str, position: int) -> str:
    """The few words before a position, folded."""
    return fold(text[max(0, position - _LOOK_BACK) : position])


def plural_follows(text: str, position: int) -> bool:
    """Whether the next word looks like something being counted."""
    match = _NEXT_WORD.match(text, position)
    if not match or not match[1].islower():
        return False
    return match[1] in NUMBERS["any"].plurals and match[1] not in NUMBERS["any"].not_plurals
