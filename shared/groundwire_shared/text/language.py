"""The language of a text, as far as choosing a model and a wording needs to know.

py3langid scores the languages. A claim is often a name, a code or five words, so it is given only
the ordinary words, and the caller's default stands unless another language is clearly more likely.
"""

import re
import threading
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

Language = Literal["en", "fr", "other"]

# Common languages in the Latin script. Other scripts are told without the model.
_OTHERS = ("de", "es", "it", "pt", "nl", "pl", "cs", "ro", "sv", "da", "tr", "id", "vi")
# The default's prior, in the model's log-likelihood: about two telling words.
_PRIOR = 14.0
_MOST_CHARACTERS = 10_000
_MOST_WORDS = 80

_NOT_PROSE = re.compile(
    r"""(?xs) ```.*?``` | `[^`\n]*` | "[\w-]+"\s*:    # code, or a JSON key
    | (?<!\S) \S*? (?:[\d_@/\\=]|\w\.\w) \S*          # a number, an identifier or an address
    """
)
_WORD_OR_STOP = re.compile(r"[^\W\d_]+'?|[.!?\n]")
_NOT_LATIN = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_LETTER = re.compile(r"[^\W\d_]")
# Between two names, as in "Renault a vendu Dacia", the model reads "a" as English.
_FRENCH_PAST = re.compile(r"\b[A-Z]\w+ a [a-z]*(?:é|[dtçl]u|quis|pris|eint)\b")

_loading = threading.Lock()


def language_of(text: str, default: Language = "en") -> Language:
    """The language of a text, or the default where it gives no sign, as with a name or a number."""
    text = text[:_MOST_CHARACTERS]
    if not text.isascii() and len(_NOT_LATIN.findall(text)) > len(_LETTER.findall(text)) / 3:
        return "other"
    words = list(islice(_ordinary_words(text), _MOST_WORDS))
    if len(words) < 2:
        return default
    with _loading:
        identifier = _identifier()
    ranked = dict(identifier.rank(f" {' '.join(words)} ".replace("' ", "'")))
    scores: dict[Language, float] = {
        "en": ranked["en"],
        "fr": ranked["fr"] + (_PRIOR if _FRENCH_PAST.search(text) else 0),
        "other": max(ranked[code] for code in _OTHERS),
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > scores[default] + _PRIOR else default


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


@cache
def _identifier() -> "LanguageIdentifier":
    """The model, loaded on first use because that takes half a second."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(["en", "fr", *_OTHERS])
    return identifier
