"""Analyses a question, and measures how much of the question a text covers."""

import re
from dataclasses import dataclass
from functools import cached_property

from groundwire_contracts.languages import Language, known
from groundwire_services.generator.extractive.reader import READER_LANGUAGE
from groundwire_services.generator.extractive.wording import SYNONYMS, wording_of
from groundwire_shared.lang import Pattern
from groundwire_shared.text.dimensions import DIMENSION_BY_TERM, dimensions_in
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, asked_words, language_of_question, wants
from groundwire_shared.text.spelling import closest_spelling
from groundwire_shared.text.words import WORD, term_of, terms_of

_FAMILY = re.compile(r"\b([A-Z]{2,4})\d")


@dataclass(frozen=True)
class Question:
    """A question, with what can be told from its words."""

    text: str

    @cached_property
    def terms(self) -> set[str]:
        return set(asked_terms(self._subject))

    @cached_property
    def names(self) -> set[str]:
        """The terms of the capitalised words and codes, which a paraphrase would keep."""
        first = "".join(WORD.findall(self.text)[:1])
        named = (w for w in asked_words(self._subject) if w != first and not w.islower())
        return {term for word in named if (term := term_of(word))}

    def _has(self, pattern: Pattern) -> bool:
        return bool(re.search(rf"(?i)\b{pattern}\b", self.text))

    @cached_property
    def _subject(self) -> str:
        return re.sub(rf"(?i)\b{wording_of(self.text).answer_forms}\b", " ", self.text)

    @cached_property
    def wants(self) -> str:
        return wants(self.text)

    @cached_property
    def language(self) -> str:
        return language_of_question(self.text)

    @property
    def known_language(self) -> Language:
        """The language in which figures are read and the answer's own words are written."""
        return known(self.language)

    @property
    def is_for_reader(self) -> bool:
        """Whether the reader suits the question, which must ask for a fact and not for advice."""
        is_fact = self.wants == "fact" and not self._has(wording_of(self.text).asks_for_advice)
        return is_fact and self.language == READER_LANGUAGE

    def is_foreign_to(self, text: str) -> bool:
        return language_of(text, self.known_language) != self.language

    def found_in(self, text: str) -> set[str]:
        """The question's terms that the text has, allowing for synonyms and misspellings."""
        present = set(terms_of(text)) | self._measured_in(text)
        present |= {family.lower() for family in _FAMILY.findall(text)}  # "IP" is in "IP55".
        return {
            t for t in self.terms if SYNONYMS.get(t, {t}) & present or closest_spelling(t, present)
        }

    def own_coverage(self, title: str, text: str) -> float:
        """The coverage of the terms that the title lacks. A manual names its product everywhere."""
        own = self.terms - self.found_in(title)
        return len(own & self.found_in(text)) / len(own) if own else 1

    def coverage(self, text: str) -> float:
        return len(self.found_in(text)) / max(1, len(self.terms))

    def _measured_in(self, text: str) -> set[str]:
        asked = self.terms & DIMENSION_BY_TERM.keys()
        dimensions = dimensions_in(text, self.known_language) if asked else set()
        return {term for term in asked if DIMENSION_BY_TERM[term] in dimensions}
