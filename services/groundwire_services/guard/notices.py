"""Chooses the warnings of a manual that are shown with an answer as safety notices."""

import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.results import Evidence
from groundwire_services.guard.wording import ANY_WORDING
from groundwire_shared.safety.hazards import Hazard, hazard_roots
from groundwire_shared.safety.warnings import (
    Caution,
    cautions_in,
    hazards_involved,
    is_general,
    stands_over,
    urges,
)
from groundwire_shared.text.normalize import folded
from groundwire_shared.text.words import terms_of

MOST = 5
_MOST_GENERAL, _KEPT_FOR_GENERAL = 3, 2


def notices_for(
    question: str, answer: str, cited: Sequence[Chunk], others: Sequence[Chunk]
) -> list[Evidence]:
    """The cited section's warnings, then the manual's general ones, for each hazard in turn."""
    section = [*cited, *(c for c in others if any(stands_over(c, each) for each in cited))]
    involved = hazards_involved(question, answer, cited, section)
    if not involved:
        return []
    own = _distinct(caution for chunk in section for caution in cautions_in(chunk))
    own.sort(key=lambda caution: (involved.keys().isdisjoint(caution.hazards), -caution.gravity))
    elsewhere = [caution for chunk in others for caution in cautions_in(chunk)]
    exchange = f"{question}\n{answer}"
    rankings = [_ranked(elsewhere, own, hazard, exchange) for hazard, _ in involved.most_common()]
    in_turn = (caution for turn in zip_longest(*rankings) for caution in turn if caution)
    general = _distinct([*own, *in_turn])[len(own) :][:_MOST_GENERAL]
    chosen = [*own[: MOST - len(general[:_KEPT_FOR_GENERAL])], *general][:MOST]
    return [caution.chunk.quote(caution.start, caution.end) for caution in chosen]


def _ranked(
    elsewhere: Sequence[Caution], own: Sequence[Caution], hazard: Hazard, exchange: str
) -> list[Caution]:
    """The general warnings of a hazard, best first. If it has none, the best from another task."""
    terms, roots = set(terms_of(exchange)), hazard_roots(exchange)
    fitting = [caution for caution in elsewhere if hazard in caution.hazards]
    fitting.sort(key=lambda caution: -_score(caution, hazard, terms, roots))
    general = _distinct(caution for caution in fitting if is_general(caution.chunk))
    is_covered = general or any(hazard in caution.hazards for caution in own)
    return general if is_covered else fitting[:1]


def _score(caution: Caution, hazard: Hazard, terms: set[str], roots: set[str]) -> float:
    """How well a warning fits. The best is a grave one that says how to avoid this hazard."""
    headings = " ".join(caution.chunk.headings[-2:])
    text = f"{headings}\n{caution.text}"
    own_terms = set(terms_of(text))
    return (
        caution.hazards[hazard] / caution.hazards.total()
        + caution.gravity / 2
        + len(terms & own_terms) / math.sqrt(len(own_terms) + 1)
        + bool(roots & hazard_roots(text))
        + urges(caution.text) / 2
        - ("\n|" in caution.text)  # A table speaks of many things.
        - bool(ANY_WORDING.emergencies.search(folded(f"{headings} {caution.text[:40]}")))
    )


def _distinct(cautions: Iterable[Caution]) -> list[Caution]:
    """The warnings without duplicates. Manuals repeat themselves, and come in several formats."""
    kept: dict[str, Caution] = {}
    for caution in cautions:
        lines = (line for line in caution.text.splitlines() if not line.lstrip().startswith("!!!"))
        kept.setdefault(folded(" ".join(lines)) or caution.text, caution)
    return list(kept.values())
