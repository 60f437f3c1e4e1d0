"""Words, and the terms by which two texts are found to speak of the same thing."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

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


ENGLISH_FUNCTION_WORDS = word_set("""
    a an the this that these those of in on at to for from by with as into about and or but so if
    than then also is are was were be been being has have had do does did will would can could may
    might it its he she they them his her their we our you your i my me him us who whom which what
    when where how there s such while
""")
FRENCH_FUNCTION_WORDS = word_set("""
    le la les l un une des du de d au aux à en dans sur pour par avec et ou mais donc que qu qui
    dont où est sont était étaient été être a ont avait avoir ce cet cette ces c il elle ils elles
    nous vous je j se sa ses leur leurs votre vos notre nos y n si comme aussi
""")
NEGATIONS = word_set("""
    no not never none neither nor without cannot lack lacks lacking unavailable
    ne pas non jamais aucun aucune sans ni
""")
_STEM_LENGTH = 7


def is_negation(word: str) -> bool:
    return word.lower() in NEGATIONS or word.lower().endswith(("n't", "n’t"))


def denies(text: str) -> bool:
    return any(is_negation(word) for word in WORD.findall(text))


@lru_cache(maxsize=200_000)
def term_of(word: str) -> str | None:
    """What a word shares with its inflections and its French cognate. None for a function word."""
    lowered = word.lower()
    if lowered in ENGLISH_FUNCTION_WORDS or lowered in FRENCH_FUNCTION_WORDS:
        return None
    if any(character.isdigit() for character in lowered):
        return re.sub(r"[.,]00?$|[.,]", "", lowered)
    letters = (c for c in unicodedata.normalize("NFD", lowered) if not unicodedata.combining(c))
    # A stemmer keeps state while it works, so threads cannot share one.
    stem: str = snowballstemmer.stemmer("english").stemWord("".join(letters)[:40])
    return stem[:_STEM_LENGTH]


def terms_of(text: str) -> list[str]:
    return [term for word in WORD.findall(text) if (term := term_of(word))]
