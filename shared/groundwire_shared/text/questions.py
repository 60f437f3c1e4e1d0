"""Reads a question: its language, its subject, and the kind of answer that it wants."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal

from groundwire_shared.lang import (
    LANGUAGES,
    Pattern,
    Phrases,
    by_language,
    load,
    load_active,
    reading,
)
from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.words import WORD, language_for_terms, term_of

Wants = Literal["fact", "procedure", "other"]


@dataclass(frozen=True)
class _Wording:
    asking: Phrases  # words that ask, and say nothing of the subject
    suggests_language: Phrases  # more of them, which also make this language the default
    marks_language: Pattern  # settles the question's language
    greetings: Phrases
    greeted: Phrases
    thanks: Pattern
    please: Phrases
    preambles: Phrases
    procedure: Pattern  # asks for steps
    fact: Phrases  # asks for a short fact
    yes_or_no: Phrases  # opens a yes-or-no question
    how_much: Phrases  # asks for a measure, and says nothing of the subject


_BY_LANGUAGE = {code: load(_Wording, "question_words", code) for code in LANGUAGES}
_ANY = load_active(_Wording, "question_words")  # a question is often too short to tell its language
_ASKING = by_language(lambda: (_ANY.asking | _ANY.suggests_language).items)
_COURTESY = by_language(
    lambda: re.compile(
        rf"(?i)^¡?{_ANY.greetings.pattern}\b(?: {_ANY.greeted.pattern})?[\s,!.]*"
        rf"|\b{_ANY.thanks}[\s!.]*$|,? ?\b{_ANY.please.pattern}\b,?|\b{_ANY.preambles.pattern}\s"
    )
)
_HOW_TO = by_language(lambda: re.compile(rf"(?i)\b{_ANY.procedure}\b"))
_LONGEST = 400


def language_of_question(question: str) -> Language:
    """A question's language, of which its question word may be the only sign."""
    for code, own in _BY_LANGUAGE.items():
        if re.search(str(own.marks_language), question, re.IGNORECASE):
            return code
    words = set(WORD.findall(question.lower()))
    suggested = (code for code, own in _BY_LANGUAGE.items() if words & own.suggests_language.items)
    return language_of(question, next(suggested, "en"))


def reading_question(question: str) -> AbstractContextManager[None]:
    """Makes a question's language the active one."""
    return reading(language_of_question(question[-_LONGEST:]))


def gist(question: str) -> str:
    """The question without courtesies. Of a long message, only the part that asks is kept."""
    text = " ".join(question.split())
    with reading_question(text):
        text = " ".join(_COURTESY.sub(" ", text).split()) or text
    if len(text) <= _LONGEST:
        return text
    sentences = split_sentences(text)
    asking = [(start, end) for start, end in sentences if text[end - 1] == "?"] or sentences
    start, end = asking[-1]
    return text[next((a for a, _ in sentences if end - a <= _LONGEST), start) : end]


def asked_words(question: str) -> list[str]:
    """The words that say what a question is about."""
    return [word for word, _ in _asked(question)]


def asked_terms(question: str) -> list[str]:
    """The terms of `asked_words`."""
    return [term for _, term in _asked(question)]


def wants(question: str) -> Wants:
    """The kind of answer asked for. "other" covers yes or no, a symptom, and keywords."""
    if _HOW_TO.search(question):
        return "procedure"
    is_fact = _ANY.fact.search(question) and not _ANY.yes_or_no.match(question)
    return "fact" if is_fact else "other"


def _asked(question: str) -> list[tuple[str, str]]:
    words = WORD.findall(_ANY.how_much.regex.sub(" ", question))
    language = language_for_terms(question)
    return [(w, term) for w in words if w.lower() not in _ASKING and (term := term_of(w, language))]
