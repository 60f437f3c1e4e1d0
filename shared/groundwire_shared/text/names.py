"""The names in a sentence, and which of them it is about."""

import re

from groundwire_shared.text.questions import asked_words
from groundwire_shared.text.words import word_set

_CAPITALISED = r"(?:[A-ZÀ-Þ]\.|[A-ZÀ-Þ][\w&-]*(?:['’](?!s\b)\w+)?)"
_PARTICLES = r"(?:of|the|and|de|du|des|la|van|von|der|da)"
_NAME = re.compile(rf"(?<![\w-]){_CAPITALISED}(?: +(?:{_PARTICLES} ){{0,2}}{_CAPITALISED})*")
_NO_NAMES = word_set("""
    after although before because despite during since until unlike according both many most some
    one two three there however today yes no not only over more other several all each every
    january february march april june july august september october november december
    après avant depuis pendant selon malgré plusieurs tous chaque oui non
""")
_OF_A_PEOPLE = word_set("""
    American British English French German Italian Spanish Russian Chinese Japanese Indian Canadian
    Australian Irish Scottish Dutch Greek Polish Swedish Swiss Austrian Mexican Brazilian European
    African Asian Roman
""")
_POINTS_BACK = re.compile(
    r"(?i)(?:[^,]{1,30}, )?(?:he|she|it|they|his|her|its|their|this|these"
    r"|ils?|elles?|son|sa|ses|leurs?|cette?|ces?)\b"
)


def names_in(sentence: str) -> list[str]:
    """In order. The first may only be a word with a capital, as in "Water boils"."""
    names = (_without_opening(found[0]) for found in _NAME.finditer(sentence))
    return list(dict.fromkeys(name for name in names if name and name not in _OF_A_PEOPLE))


def subject_of(sentence: str, before: str = "") -> str:
    """`before` is the subject of what came before, which a sentence may go on about."""
    names = names_in(sentence)
    is_described = re.match(r"(?:The|Le|La|Les) [a-zà-ÿ]|L['’][a-zà-ÿ]", sentence)
    goes_on = not names or is_described or _POINTS_BACK.match(sentence)
    # "Curie" after "Marie Curie".
    if before and (goes_on or set(names[0].split()) < set(before.split())):
        return before
    return names[0] if names else ""


def _without_opening(name: str) -> str:
    """The "In" of "In Paris" only has its capital from its place."""
    words = re.sub(r"^(?:[LD]|Qu)['’]", "", name).split()
    while words and (words[0].lower() in _NO_NAMES or not asked_words(words[0])):
        del words[0]
    return " ".join(words) if words and not words[0].islower() else ""
