"""Words, and the terms by which two texts are found to speak of the same thing."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer

from groundwire_shared.lang import ANY, LANGUAGES, Pattern, Phrases, load
from groundwire_shared.text.language import language_by_function_words


@dataclass(frozen=True)
class _Wording:
    negated_verb: Pattern  # a word that holds its own negation, such as "isn't"
    foreign_function_words: Phrases  # ordinary words here, and function words in another language


_NEGATED_VERB = re.compile(str(load(_Wording, "terms").negated_verb))
_KEPT: dict[str, frozenset[str]] = {
    code: load(_Wording, "terms", code).foreign_function_words.items for code in LANGUAGES
}
_AMBIGUOUS = load(_Wording, "terms").foreign_function_words
_STEM_LENGTH = 7
_LANGUAGE_WINDOW = 250  # characters on each side of an ambiguous word

WORD = re.compile(
    r"[\u3040-\u30ff\u3400-\u9fff]"  # scripts without spaces: one character at a time
    rf"|\d+(?:[.,]\d+)+|{_NEGATED_VERB.pattern}\b|[^\W_\u3040-\u30ff\u3400-\u9fff]+"
)


def is_negation(word: str) -> bool:
    return word.lower() in ANY.negations.items or bool(_NEGATED_VERB.search(word.lower()))


def denies(text: str) -> bool:
    """Whether a text holds a negation."""
    return any(is_negation(word) for word in WORD.findall(text))


@lru_cache(maxsize=200_000)
def term_of(word: str, language: str = "any") -> str | None:
    """The stem that a word shares with its inflections and cognates, or None for a function word.

    The function words of every language are dropped, because texts mix languages. Given its
    language, a word that only looks like a foreign one, such as the English "pour", is kept.
    """
    lowered = word.lower()
    if lowered in ANY.function_words.items and lowered not in _KEPT.get(language, ()):
        return None
    if any(character.isdigit() for character in lowered):
        return re.sub(r"[.,]00?$|[.,]", "", lowered)
    letters = (c for c in unicodedata.normalize("NFD", lowered) if not unicodedata.combining(c))
    # One stemmer for all languages makes cognates meet. Threads cannot share an instance.
    stem: str = snowballstemmer.stemmer("english").stemWord("".join(letters)[:40])
    return stem[:_STEM_LENGTH]


def terms_of(text: str, language: str | None = None) -> list[str]:
    """The terms of a text's words, in order. The language is detected unless it is given."""
    language = language or language_for_terms(text)
    return [term for word in WORD.findall(text) if (term := term_of(word, language))]


def language_for_terms(text: str) -> str:
    """The language to give `term_of` for the words of a text, or "any" if none depends on it."""
    if not (word := _AMBIGUOUS.search(text)):
        return "any"
    window = text[max(0, word.start() - _LANGUAGE_WINDOW) : word.end() + _LANGUAGE_WINDOW]
    return language_by_function_words(window, _AMBIGUOUS.items)
