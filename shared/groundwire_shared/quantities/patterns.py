"""The pieces of pattern and the folding that every reader shares."""

import re
import unicodedata
from collections.abc import Iterable

SPACES = " \u00a0\u2007\u2009\u200a\u202f"
SPACE = f"[{SPACES}]"
DASH = "[-‐‑–—]"
# Unlike \b, these let Markdown's underscores touch a value.
WORD_START = r"(?<![^\W_])"
WORD_END = r"(?![^\W_])"

_LOOK_BACK = 40
_NEXT_WORD = re.compile(rf"{SPACE}([^\W\d_]{{1,30}})")
_IRREGULAR_PLURALS = {"people", "men", "women", "children", "staff", "animaux", "travaux"}
_NOT_PLURALS = re.compile(
    r"\w*(?:ss|us)|[aih]s|was|has|his|its|this|does|says|shows|series|whereas|towards|[ldmsct]es"
    r"|dans|sans|vers|puis|depuis|mais|apr[eè]s|alors|lors|pas|très|dès|près|ils|elles"
)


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


def cue(pattern: str) -> re.Pattern[str]:
    """A pattern for the words that end what `lead_up` returns."""
    return re.compile(rf"\b(?:{pattern})[\s*_]*$")


def lead_up(text: str, position: int) -> str:
    """The few words before a position, folded."""
    return fold(text[max(0, position - _LOOK_BACK) : position])


def plural_follows(text: str, position: int) -> bool:
    """Whether the next word looks like something being counted."""
    match = _NEXT_WORD.match(text, position)
    if not match or not match[1].islower():
        return False
    word = match[1]
    return word in _IRREGULAR_PLURALS or (word.endswith("s") and not _NOT_PLURALS.fullmatch(word))
