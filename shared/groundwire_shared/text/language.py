"""Detects the language of a text, to choose a model and a wording.

py3langid scores the languages. A claim is often a name, a code or five words, so it is given only
the ordinary words, and the caller's default stands unless another language is clearly more likely.
"""

import re
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Literal

from groundwire_contracts import languages
from groundwire_shared.lang import (
    LANGUAGES,
    Pattern,
    Phrases,
    active_languages,
    cache_by_language,
    load,
    vocabulary,
)

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

Language = Literal[languages.Language, "other"]


@dataclass(frozen=True)
class _Wording:
    missed_by_model: Pattern  # a clear sign of the language that the model does not see
    shared_words: Phrases  # function words that are common in an earlier language of the list


# Common languages in the Latin script. Other scripts are told without the model.
_COMMON = ("de", "es", "it", "pt", "nl", "pl", "cs", "ro", "sv", "da", "tr", "id", "vi")
_OTHERS = [code for code in _COMMON if code not in LANGUAGES]
# The default's prior, in the model's log-likelihood: about two telling words.
_PRIOR = 14.0
# What a function word of the likeliest language adds. The model makes little of "the" or "is".
_FUNCTION_WORD = _PRIOR / 2
_MOST_CHARACTERS = 10_000
_MOST_CHARACTERS_COUNTED = 3000
_MOST_WORDS = 80

_NOT_PROSE = re.compile(
    r"""(?xs) ```.*?``` | `[^`\n]*` | "[\w-]+"\s*:    # code, or a JSON key
    | (?<!\S) \S*? (?:[\d_@/\\=]|\w\.\w) \S*          # a number, an identifier or an address
    """
)
_WORD_OR_STOP = re.compile(r"[^\W\d_]+'?|[.!?\n]")
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_LETTER = re.compile(r"[^\W\d_]")
_OWN = {code: load(_Wording, "detection", code) for code in LANGUAGES}
_MISSED = {code: re.compile(str(own.missed_by_model)) for code, own in _OWN.items()}

_loading = threading.Lock()


def language_of(text: str, default: Language = "en") -> Language:
    """The language of a text, or the default where it gives no sign, as with a name or a number."""
    text = text[:_MOST_CHARACTERS]
    if not text.isascii() and len(_NOT_LATIN.findall(text)) > len(_LETTER.findall(text)) / 3:
        return "other"
    words = list(islice(_ordinary_words(text), _MOST_WORDS))
    if len(words) < 2:
        return default
    ranked = dict(language_identifier().rank(f" {' '.join(words)} ".replace("' ", "'")))
    scores: dict[Language, float] = {
        code: ranked[code] + _PRIOR * bool(_MISSED[code].search(text)) for code in LANGUAGES
    }
    scores["other"] = max(ranked[code] for code in _OTHERS)
    best = max(scores, key=scores.__getitem__)
    counts = _function_word_counts(words, LANGUAGES)
    more = min(counts[best] - counts[default], _telling_count(words, best))
    lead = scores[best] - scores[default] + _FUNCTION_WORD * max(0, more)
    return best if lead > _PRIOR else default


@cache_by_language(4096)
def language_by_function_words(text: str, ignored: frozenset[str]) -> Language:
    """A quicker `language_of`, which runs the model only if the function words leave a doubt."""
    words = [word for word in _ordinary_words(text) if word not in ignored]
    counts = _function_word_counts(words, active_languages())
    (likeliest, most), (_, next_most) = counts.most_common(2)
    if most - next_most > 1:
        return likeliest
    return language_of(text, likeliest if most > next_most else "other")


def evident_language(text: str) -> Language:
    """The language that has most of a text's function words, or "other" if they leave a doubt.

    It needs no model, and suits the choice of the languages to read a source or a document in.
    """
    return _evident_language(text[:_MOST_CHARACTERS_COUNTED])


@lru_cache(maxsize=1024)
def _evident_language(text: str) -> Language:
    words = list(_ordinary_words(text))
    (likeliest, most), (_, next_most) = _function_word_counts(words, LANGUAGES).most_common(2)
    return likeliest if min(most - next_most, _telling_count(words, likeliest)) > 1 else "other"


def _telling_count(words: list[str], language: Language) -> int:
    """How many of a language's function words a text has, apart from those that it shares."""
    if language == "other":
        return 0
    own = [word for word in words if word not in _OWN[language].shared_words.items]
    return _function_word_counts(own, [language])[language]


def _function_word_counts(words: list[str], among: Iterable[Language]) -> Counter[Language]:
    distinct = {word.rstrip("'") for word in words}
    return Counter({c: len(distinct & vocabulary(c).function_words.items) for c in among})


def _ordinary_words(text: str) -> Iterator[str]:
    """The words in lower case, without names and codes, which say nothing about the language."""
    prose = _NOT_PROSE.sub(" ", text).replace("’", "'")
    if prose.isupper() and len(prose.split()) > 3:
        prose = prose.lower()
    first = ""
    starts_sentence = True
    for match in _WORD_OR_STOP.finditer(prose):
        word = match.group()
        if word.islower():
            # A capitalised first word counts only in a sentence that has other words.
            yield from filter(None, (first, word))
            first = ""
        elif starts_sentence:
            first = word.lower() if word.istitle() else ""
        starts_sentence = word in ".!?\n"


def language_identifier() -> "LanguageIdentifier":
    with _loading:
        return _identifier()


@cache
def _identifier() -> "LanguageIdentifier":
    """The model, loaded on first use because that takes half a second."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages([*LANGUAGES, *_OTHERS])
    return identifier
