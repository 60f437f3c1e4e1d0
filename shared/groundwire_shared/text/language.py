"""Which language a text is in, as far as choosing a model and a wording needs to know.

Statistical detectors guess wildly on a claim of five words. Function words do not.
"""

import re
from typing import Literal

from groundwire_shared.lang import vocabulary
from groundwire_shared.text.words import WORD, word_set

Language = Literal["en", "fr", "other"]

_ALSO_FOREIGN = word_set("a an in on as so i me s was will do has")
_ALSO_ENGLISH = word_set("a c d j l n y en et ce se si")
_MARKERS: dict[Language, frozenset[str]] = {
    "en": vocabulary("en").function_words.items - _ALSO_FOREIGN | {"not", "yes"},
    "fr": vocabulary("fr").function_words.items - _ALSO_ENGLISH
    | {"ne", "pas", "oui", "tous", "toutes"},
    "other": word_set("""
        der das und ist nicht ein eine mit von wird sind dem den für auf wurde
        el los las es una del por está fue tiene cada è di che della sono gli
        het een zijn niet não uma são foi
    """),
}
# An elision, as in "l'usine", or a name and its verb, as in "Renault a vendu".
_FRENCH_TURN = re.compile(
    r"(?<![\w'’])(?:[Ll]['’][AEIOUÉ]|[Lld]['’][aeiouéh])"
    r"|\b[A-Z]\w+ a [a-z]*(?:é|[dtçl]u|quis|pris|eint)\b"
)


def language_of(text: str, default: Language = "en") -> Language:
    """The default stands where the text gives no sign, as with a name or a number."""
    letters = [character for character in text if character.isalpha()]
    if sum(letter > "\u024f" for letter in letters) > len(letters) / 3:
        return "other"
    words = WORD.findall(text)
    # A capital inside the text marks a name, such as La Jolla, which says nothing.
    telling = [word.lower() for word in words[:1]] + [word for word in words[1:] if word.islower()]
    votes = {name: float(sum(w in markers for w in telling)) for name, markers in _MARKERS.items()}
    votes["fr"] += 0.4 * sum(
        any(c in "éèêàçùâîôû" for c in word) for word in words if word.islower()
    )
    votes["fr"] += 0.9 * len(_FRENCH_TURN.findall(text))
    votes[default] += 0.5
    return max(votes, key=votes.__getitem__)
