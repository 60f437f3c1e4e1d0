"""Chooses the warnings of a manual that are shown with an answer as safety notices."""

import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.results import Evidence
from groundwire_services.guard.wording import ANY_WORDING
from groundwire_shared.safety.hazards import Hazard, hazard_roots, hazards_in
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
_MOST_CLOSEST, _MOST_GENERAL = 2, 3


def notices_for(
    question: str,
    answer: str,
    cited: Sequence[Chunk],
    others: Sequence[Chunk],
    closest: Sequence[Chunk] = (),
) -> list[Evidence]:
    """The cited section's warnings, those closest to the question, then the general ones."""
    section = [*cited, *(c for c in others if any(stands_over(c, each) for each in cited))]
    involved = hazards_involved(question, answer, cited, section)
    if not involved:
        return []
    close = _closest(question, closest)
    if close and not answer:  # A refusal's passage may be about any task. It only names the manual.
        section, involved = [], hazards_in(question)
    involved.update(hazard for caution in close[:1] for hazard in caution.hazards)
    own = _distinct(caution for chunk in section for caution in cautions_in(chunk))
    own.sort(key=lambda caution: (involved.keys().isdisjoint(caution.hazards), -caution.gravity))
    close, exchange = _besides(own, close), f"{question}\n{answer}"
    elsewhere, known = [c for chunk in others for c in cautions_in(chunk)], [*own, *close]
    rankings = [_ranked(elsewhere, known, hazard, exchange) for hazard, _ in involved.most_common()]
    general = _besides(known, _in_turn(*rankings))[:_MOST_GENERAL]
    chosen = _in_turn(own, _in_turn(close, general))[:MOST]
    return [c.chunk.quote(c.start, c.end) for c in (*known, *general) if c in chosen]


def _closest(question: str, chunks: Sequence[Chunk]) -> list[Caution]:
    """The warnings of the first chunks. Within a chunk, those with the question's words lead."""
    terms = set(terms_of(question))

    def unshared(caution: Caution) -> int:
        return len(terms.difference(terms_of(caution.text)))

    ranked = (caution for chunk in chunks for caution in sorted(cautions_in(chunk), key=unshared))
    return _distinct(ranked)[:_MOST_CLOSEST]


def _in_turn(*rankings: Sequence[Caution]) -> list[Caution]:
    return [caution for turn in zip_longest(*rankings) for caution in turn if caution]


def _besides(known: Sequence[Caution], others: Sequence[Caution]) -> list[Caution]:
    return _distinct([*known, *others])[len(known) :]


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
