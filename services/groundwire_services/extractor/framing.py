"""Removes the words that only frame a statement: "However," or "according to passage 2"."""

import re
from dataclasses import dataclass

from groundwire_services.extractor.grammar import ARTICLE, WORDING
from groundwire_shared.lang import ANY, Pattern, Phrases, by_language, load_active
from groundwire_shared.text.aligned import AlignedText


@dataclass(frozen=True)
class _Wording:
    number_joints: Pattern  # joins the numbers of two sources
    repeated_nouns: Phrases  # may come again before a later number
    place: Pattern  # follows a noun for the sources
    opening_attributions: Phrases  # name a source only at the start of a sentence
    announcement: Pattern  # announces the answer
    adverbs: Phrases  # may stand between a source and its reporting verb
    that: Pattern  # follows a reporting verb, with its space
    copulas: tuple[str, ...]  # make an attribution part of the statement: "is based on the data"
    source_labels: Phrases  # as in "(source: manual)"


def _pattern(source: str) -> re.Pattern[str]:
    """A space matches a space, and a line break only lays the pattern out."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


_OWN = load_active(_Wording, "framing")
_NUMBERED = by_language(lambda: rf"{ANY.numbered_sources.pattern} ?\d+")
_SOURCES = by_language(
    lambda: (
        rf"""{ARTICLE}?(?:{ANY.source_adjectives.pattern} ){{0,3}}{ANY.source_nouns.pattern}
    (?: \d+(?:(?:,| &|{_OWN.number_joints}) (?:{_OWN.repeated_nouns.pattern} )?\d+)*)?
    (?: {ANY.source_adjectives.pattern})?(?: {_OWN.place})?"""
    )
)
_OPENING = by_language(
    lambda: _pattern(rf"""^(?:
    (?:{ANY.connectives.pattern}|{_NUMBERED}
    |{(ANY.attributions | _OWN.opening_attributions).pattern} {_SOURCES}
    |{_OWN.announcement}) ?[,:!—–] *(?:{WORDING.contrasts.pattern} )?
    |(?:{_SOURCES} (?:{_OWN.adverbs.pattern} )?{ANY.reporting_verbs.pattern}|{ANY.remarks.pattern})
    [ ]{_OWN.that}
    |{ANY.enumerators.pattern} \d(?: ?[:.–-] +|$| (?=\())
    |[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]+ +(?=\w))+""")
)
_NO_COPULA_BEFORE = by_language(lambda: "".join(f"(?<! {verb})" for verb in _OWN.copulas))
_CITATION = by_language(
    lambda: _pattern(rf"""
    {_NO_COPULA_BEFORE},? {ANY.attributions.pattern} {_SOURCES}(?=[.,]|$)
    | ?[(\[](?:[\w ]{{0,20}}:? )?{_NUMBERED}[^()\[\]]{{0,30}}[)\]]
    | ?[(\[]{_OWN.source_labels.pattern} ?:[^()\[\]]{{0,80}}[)\]]""")
)


def without_framing(statement: AlignedText) -> AlignedText:
    return statement.without(_OPENING).without(_CITATION).strip()
