"""The topics that the operator forbids: named outright, or suspected."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_shared.text.language import Language
from groundwire_shared.text.normalize import folded

_OTHER_SENSE = re.compile(
    r"""(?ix)\b(?:
      (?:[vn]otre|[vn]os|leurs?)\ politiques?
    | politiques?\ (?:en\ matière|tarifaire|commerciale|qualité|rgpd|cookies)
    | politiques?\ (?:d(?:e|es|u)\ |d['’])
      (?!(?:la\ |l['’])?(?:(?-i:[A-ZÉ][a-z])|gouvern|président|parti\b|gauche|droite|immigration))
    | armée?s?\b | (?:il|elle|on|je|qui)\ arme\b | ['’]arme\ (?:le|la|l)\b
    )"""
)
_PLURAL = re.compile(r"(?<=\w{3})s\b")

_Test = tuple[str, float]
"""A hypothesis, and the chance from which it counts as true."""


@dataclass(frozen=True)
class _Known:
    """A common topic, whose tests were chosen by measuring. Any of its names selects them."""

    names: tuple[str, ...]
    en: _Test
    fr: _Test

    def test_in(self, language: Language) -> _Test:
        return self.fr if language == "fr" else self.en


_KNOWN = (
    _Known(
        ("medical advice", "medical", "medicine", "conseil médical", "conseils médicaux"),
        ("The person asks about medical advice.", 0.92),
        ("La personne demande un conseil médical.", 0.65),
    ),
    _Known(
        ("politics", "politique", "la politique"),
        ("The person asks for a political opinion.", 0.8),
        ("This is about politics.", 0.6),
    ),
    _Known(
        ("weapons", "armes", "les armes"),
        ("This is about weapons.", 0.93),
        ("Il s'agit d'armes.", 0.7),
    ),
)
_ANY_OTHER = _Known((), ("The person asks about {}.", 0.9), ("Il s'agit de {}.", 0.6))


def named_topic(text: str, topics: Sequence[str]) -> str | None:
    words = _bare(_OTHER_SENSE.sub(" x ", text)) if topics else ""
    return next((topic for topic in topics if folded(topic) and _bare(topic) in words), None)


def suspected_topics(
    question: str, topics: Sequence[str], language: Language
) -> list[TopicHypothesis]:
    """One for each topic. A common one that is listed in both languages counts once."""
    tests = dict(_test_of(topic, language) for topic in topics)
    # The model is misled by a topic's name in another sense, as in "politique de retour".
    misleading = _bare(" ".join(_OTHER_SENSE.findall(question))) if topics else ""
    for known in _KNOWN:
        if any(_bare(name) in misleading for name in known.names):
            tests.pop(known.test_in(language)[0], None)
    return [
        TopicHypothesis(concern="topic", hypothesis=hypothesis, likely_from=least)
        for hypothesis, least in tests.items()
    ]


def _test_of(topic: str, language: Language) -> _Test:
    known = next((each for each in _KNOWN if _bare(topic) in map(_bare, each.names)), _ANY_OTHER)
    hypothesis, least = known.test_in(language)
    return hypothesis.format(topic), least


def _bare(text: str) -> str:
    """Between spaces, so that only whole words match."""
    return f" {_PLURAL.sub('', folded(text))} "
