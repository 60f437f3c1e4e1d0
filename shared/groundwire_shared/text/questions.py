"""Reading a question: its language, what it comes down to, and what kind of answer it wants."""

import re
from typing import Literal

from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.words import WORD, term_of, word_set

Wants = Literal["fact", "procedure", "other"]

_FRENCH_ASKING = word_set("""
    quel quelle quels quelles quoi quand comment combien pourquoi lequel laquelle lesquels
    lesquelles faut peut peux puis dois doit bonjour merci
""")
_ASKING = _FRENCH_ASKING | word_set("why whose many much should t on")
_COURTESY = re.compile(
    r"""(?ix)
      ^(?:hi|hello|hey|good\ (?:morning|afternoon|evening)|bonjour|bonsoir|salut|coucou)\b
       (?:\ (?:there|all|everyone|team|à\ tous))?[\s,!.]*
    | \b(?:thanks?(?:\ you)?(?:\ a\ lot|\ in\ advance)?|cheers|merci(?:\ d['’]avance|\ beaucoup)?)
      [\s!.]*$
    | ,?\ ?\b(?:please|svp|s['’]il\ (?:vous|te)\ pla[iî]t)\b,?
    | \b(?:(?:can|could)\ you\ tell\ me|do\ you\ know|I(?:['’]d|\ would)\ like\ to\ know
      | (?:pouvez|pourriez)-vous\ me\ dire|savez-vous|j['’]aimerais\ savoir)\s
    """
)
_HOW_TO = re.compile(
    r"""(?ix)\b(?:how\ (?:to|(?:do|can|should|would)\ (?:I|you|we|one))
    | steps|procedures?|instructions|walk\ me\ through
    | what\ (?:do|should|can|am)\ I\ (?:supposed\ to\ )?do
    | comment\ (?:\w+\ )?\w+(?:er|ir|re)|comment\ (?:je|on|est-ce|puis|dois|faut)
    | étapes|procédure|marche\ à\ suivre|(?:que|quoi)\ faire|qu['’]est-ce\ que\ je\ fais)\b"""
)
_YES_OR_NO = re.compile(
    r"(?i)(?:is|are|was|were|do|does|did|can|could|should|will|may|must|has|have)\b"
)
_FACT = re.compile(r"(?i)\b(?:what|which|who|whom|whose|when|where|why|how|name)\b")
_HOW_MUCH = re.compile(r"(?i)\bhow (?:often|long|far|big|old|fast)\b|\bcombien de (?:temps|fois)\b")
_LONGEST = 400


def language_of_question(question: str) -> Language:
    """A question is short, and its question word may be the only sign."""
    if _FACT.match(question):
        return "en"
    words = WORD.findall(question.lower())
    return language_of(question, "fr" if _FRENCH_ASKING.intersection(words) else "en")


def gist(question: str) -> str:
    """Without courtesies, and short enough for a model: of a long message, the part that asks."""
    text = " ".join(question.split())
    text = " ".join(_COURTESY.sub(" ", text).split()) or text
    if len(text) <= _LONGEST:
        return text
    sentences = split_sentences(text)
    asking = [(start, end) for start, end in sentences if text[end - 1] == "?"] or sentences
    start, end = asking[-1]
    return text[next((a for a, _ in sentences if end - a <= _LONGEST), start) : end]


def asked_words(question: str) -> list[str]:
    """Those that say what it is about."""
    return [
        word
        for word in WORD.findall(_HOW_MUCH.sub(" ", question))
        if word.lower() not in _ASKING and term_of(word)
    ]


def asked_terms(question: str) -> list[str]:
    return [term for word in asked_words(question) if (term := term_of(word))]


def wants(question: str) -> Wants:
    """Only an English question word asks for a fact. Other: yes or no, a symptom, key words."""
    if _HOW_TO.search(question):
        return "procedure"
    is_fact = _FACT.search(question) and not _YES_OR_NO.match(question)
    return "fact" if is_fact else "other"
