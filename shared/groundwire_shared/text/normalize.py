"""Normalises text, so that a pattern need not foresee every way to write a word."""

import re
import unicodedata
from functools import lru_cache

_LOOK_ALIKES = str.maketrans("аеорсухіѕјοαενιı", "aeopcyxisjoaevii")
_TAGS = range(0xE0020, 0xE007F)
"""An invisible copy of ASCII, which some models read."""
_BETWEEN_WORDS = re.compile(r"[\W_]+")


def folded(text: str) -> str:
    """The text in lower-case letters and digits, with one space between words."""
    return _BETWEEN_WORDS.sub(" ", plain_letters(text)).strip()


def plain_letters(text: str) -> str:
    """The text without case, accents, and wide or invisible characters."""
    # One at a time: normalising a long run of accents at once takes quadratic time.
    return text.lower() if text.isascii() else "".join(map(_plain, text))


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if ord(character) in _TAGS:
        character = chr(ord(character) - 0xE0000)
    parts = unicodedata.normalize("NFKD", character).casefold().replace("œ", "oe")
    visible = (part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    return "".join(visible).translate(_LOOK_ALIKES)
