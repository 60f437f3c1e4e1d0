"""What the generator knows of a question, and how much of it a text speaks to."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Literal

from groundwire_services.generator.extractive import asked_dimension
from groundwire_services.generator.query.synonyms import synonyms_of
from groundwire_shared.quantities import find_values
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, asked_words, language_of_question, wants
from groundwire_shared.text.words import WORD, term_of, terms_of

_WANTS_A_VALUE = re.compile(
    r"""(?ix)\b(?:how\ (?:many|much|long|old|often|far|big|large|wide|tall|heavy|fast|hot)|^when
    | combien|^quand|depuis\ quand
    | (?:what|which|quel(?:le)?s?)\ (?:\S+\ |l['’]){0,4}?
      (?:years?|date|time|percent\w*|size|length|weight|speed|voltage|current|torque|pressure
      | temperature|capacity|price|cost|number|année|pourcentage|taille|longueur|poids|vitesse
      | tension|intensité|couple|pression|température|capacité|prix|coût|nombre|durée|âge|valeur
      | puissance|portée|ampérage|section|épaisseur|diamètre))\b"""
)
_SEEKS_ADVICE = re.compile(r"(?i)\b(?:do|should|can|must) (?:I|we)\b")
_WANTS_A_NAME = re.compile(r"(?i)\b(?:who|whom|where|qui|où)\b")
_FOCUS = re.compile(r"(?i)\b(?:what|which|how many|quel(?:le)?s?|combien)\b(?P<rest>.*)")
_SHORTEST_MISSPELT = 5
_LOOSE_MEASURES = set(terms_of("volume capacity clearance distance dégagement"))
_PARTICULARS = (asked_dimension.MEASURES.keys() - _LOOSE_MEASURES) | set(
    terms_of("version brand marque référence téléphone phone")
)
# These say what form the answer takes, and nothing of its subject.
_FORM = re.compile(
    r"""(?ix)\b(?:(?<=what\ are\ the\ )steps|(?<=what\ is\ the\ )procedure
    | marche\ à\ suivre|(?<=sont\ les\ )étapes|(?<=est\ la\ )procédure|[àa]\ quel\ moment)\b"""
)
_FAMILY = re.compile(r"\b([A-Z]{2,4})\d")


@dataclass(frozen=True)
class Question:
    text: str

    @cached_property
    def terms(self) -> set[str]:
        return set(asked_terms(self._subject))

    @cached_property
    def names(self) -> set[str]:
        """The terms of its capitalised words and codes, which a paraphrase would keep."""
        first = "".join(WORD.findall(self.text)[:1])
        named = (
            word for word in asked_words(self._subject) if word != first and not word.islower()
        )
        return {term for word in named if (term := term_of(word))}

    @cached_property
    def focus(self) -> set[str]:
        """The thing asked for: "torque" in "What is the torque of the bolts?"."""
        if measured := asked_dimension.measures_asked(self.text):
            return set(measured)
        asked = None if _FORM.search(self.text) else _FOCUS.search(self.text)
        return set(asked_terms(asked["rest"])[:1]) if asked else set()

    @cached_property
    def particulars(self) -> set[str]:
        """What it asks for that has no synonym, such as a torque or a brand."""
        asked = self.focus if self.focus or _FOCUS.search(self.text) else self.terms
        return asked & _PARTICULARS if self.focus or not self.text.endswith("?") else set()

    @cached_property
    def _subject(self) -> str:
        text = _FORM.sub(" ", self.text)
        for reading in asked_dimension.readings_in(self.text):
            text = text.replace(reading.text, " ")
        return text

    @cached_property
    def wants(self) -> str:
        return wants(self.text)

    @cached_property
    def language(self) -> str:
        return language_of_question(self.text)

    @property
    def tongue(self) -> Literal["en", "fr"]:
        """In which figures are read, and the answer's own words are written."""
        return "fr" if self.language == "fr" else "en"

    @property
    def is_for_reader(self) -> bool:
        """The reader knows English, and questions of fact that a few words answer. Not "do I"."""
        return (
            self.wants == "fact" and self.language == "en" and not _SEEKS_ADVICE.search(self.text)
        )

    def is_foreign_to(self, text: str) -> bool:
        return language_of(text, self.tongue) != self.language

    def found_in(self, text: str) -> set[str]:
        """Its terms that the text has, a synonym or a slip of the finger allowed."""
        known = set(terms_of(text)) | self._measured_in(text)
        known |= {family.lower() for family in _FAMILY.findall(text)}  # "IP" is in "IP55".
        return {
            term
            for term in self.terms
            if term in known or synonyms_of(term) & known or near_miss_of(term, known)
        }

    def coverage(self, text: str) -> float:
        return len(self.found_in(text)) / max(1, len(self.terms))

    def lacks_value(self, text: str) -> bool:
        """Whether it asks for a figure or a date, and the text has no new one."""
        if asked_dimension.readings_in(self.text):
            return not asked_dimension.bounds_a_reading(self.text, text)
        if not _WANTS_A_VALUE.search(self.text):
            return False
        values = find_values(text, self.tongue)
        figures = (value for value in values if value.kind in ("number", "date", "time"))
        return all(value.text in self.text for value in figures)

    def _measured_in(self, text: str) -> set[str]:
        asked = self.terms & asked_dimension.MEASURES.keys()
        dimensions = asked_dimension.dimensions_in(text, self.tongue) if asked else set()
        return {term for term in asked if asked_dimension.MEASURES[term] in dimensions}

    def lacks_name(self, text: str) -> bool:
        if not _WANTS_A_NAME.search(self.text):
            return False
        names = (word for word in WORD.findall(text)[1:] if word[0].isupper())
        return all(term_of(name) in self.terms for name in names)


def near_miss_of(word: str, known: set[str]) -> str | None:
    """The known word that this one is a misspelling of."""
    if len(word) < _SHORTEST_MISSPELT or not word.isalpha():
        return None
    alike = sorted(other for other in known if other[:2] == word[:2] and other.isalpha())
    return next(iter(get_close_matches(word, alike, 1, 0.82)), None)
