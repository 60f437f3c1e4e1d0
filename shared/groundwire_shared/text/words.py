"""Words, and the terms by which two texts are found to speak of the same thing."""

import re
import unicodedata
from dataclasses import dataclass

import snowballstemmer

from groundwire_shared.lang import (
    ANY,
    LANGUAGES,
    Pattern,
    Phrases,
    active_languages,
    cache_by_language,
    load,
    load_active,
    load_all,
    main_language,
)
from groundwire_shared.text.language import language_by_function_words


@dataclass(frozen=True)
class _Wording:
    stemmers: tuple[str, ...]  # Snowball's, applied in turn
    stem_length: (
        int  # where a stem is cut: short to make cognates meet, long to keep compounds apart
    )
    negated_verb: Pattern  # a word that holds its own negation, such as "isn't"
    foreign_function_words: Phrases  # ordinary words here, and function words in another language


_OWN: dict[str, _Wording] = {code: load(_Wording, "terms", code) for code in LANGUAGES}
_ANY = load_active(_Wording, "terms")
_NEGATED_VERB = re.compile(str(load_all(_Wording, "terms").negated_verb))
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


@cache_by_language(200_000)
def term_of(word: str, language: str = "any") -> str | None:
    """The stem that a word shares with its inflections and cognates, or None for a function word.

    The function words of every active language are dropped, because texts mix languages. Given its
    language, a word that only looks like a foreign one, such as the English "pour", is kept.
    """
    lowered = word.lower()
    is_kept = language in active_languages() and lowered in _OWN[language].foreign_function_words
    if lowered in ANY.function_words.items and not is_kept:
        return None
    if any(character.isdigit() for character in lowered):
        return re.sub(r"[.,]00?$|[.,]", "", lowered)
    letters = (c for c in unicodedata.normalize("NFD", lowered) if not unicodedata.combining(c))
    # All texts in hand are stemmed alike, or a name would differ between a claim and its source.
    stem, own = "".join(letters)[:40], _OWN[main_language()]
    for name in own.stemmers:
        stem = snowballstemmer.stemmer(name).stemWord(stem)  # Threads cannot share an instance.
    return stem[: own.stem_length]


def terms_of(text: str, language: str | None = None) -> list[str]:
    """The terms of a text's words, in order. The language is detected unless it is given."""
    language = language or language_for_terms(text)
    return [term for word in WORD.findall(text) if (term := term_of(word, language))]


def language_for_terms(text: str) -> str:
    """The language to give `term_of` for the words of a text, or "any" if none depends on it."""
    if not (word := _ANY.foreign_function_words.search(text)):
        return "any"
    window = text[max(0, word.start() - _LANGUAGE_WINDOW) : word.end() + _LANGUAGE_WINDOW]
    return language_by_function_words(window, _ANY.foreign_function_words.items)
