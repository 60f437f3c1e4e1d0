"""Words, and the terms by which two texts are found to speak of the same thing."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from groundwire_shared.lang import ANY

WORD = re.compile(
    r"""
      [\u3040-\u30ff\u3400-\u9fff]      # scripts without spaces: one character at a time
    | \d+(?:[.,]\d+)+
    | [A-Za-z]{2,6}n['’]t\b
    | [^\W_\u3040-\u30ff\u3400-\u9fff]+
    """,
    re.VERBOSE,
)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_STEM_LENGTH = 7


def is_negation(word: str) -> bool:
    return word.lower() in ANY.negations.items or word.lower().endswith(("n't", "n’t"))


def denies(text: str) -> bool:
    return any(is_negation(word) for word in WORD.findall(text))


@lru_cache(maxsize=200_000)
def term_of(word: str) -> str | None:
    """What a word shares with its inflections and its French cognate. None for a function word."""
    lowered = word.lower()
    if lowered in ANY.function_words.items:
        return None
    if any(character.isdigit() for character in lowered):
        return re.sub(r"[.,]00?$|[.,]", "", lowered)
    letters = (c for c in unicodedata.normalize("NFD", lowered) if not unicodedata.combining(c))
    # A stemmer keeps state while it works, so threads cannot share one.
    stem: str = snowballstemmer.stemmer("english").stemWord("".join(letters)[:40])
    return stem[:_STEM_LENGTH]


def terms_of(text: str) -> list[str]:
    return [term for word in WORD.findall(text) if (term := term_of(word))]
