"""Sentences that tell "from A to B" apart from "from B to A"."""

from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.lang import ANY
from groundwire_shared.quantities import Value
from groundwire_shared.text.words import terms_of


def are_reversed(one: str, other: str) -> bool:
    """Whether one text goes from A to B, and the other from B to A."""
    origins = _terms_after("origin", one) - _terms_after("origin", other)
    return not origins.isdisjoint(_terms_after("destination", other))


def without_way_back(
    stated: list[tuple[Value, SourcePassage]], claim: str
) -> list[tuple[Value, SourcePassage]]:
    """The values of the claim's own direction, if a sentence gives that direction too."""
    if not (origins := _terms_after("origin", claim)):
        return stated
    if not any(origins & _terms_after("origin", passage.text) for _, passage in stated):
        return stated
    return [(value, passage) for value, passage in stated if not are_reversed(passage.text, claim)]


def _terms_after(direction: str, text: str) -> set[str]:
    found = ANY.attributes[direction].regex.finditer(text)
    return {term for each in found for term in terms_of(text[each.end() :])[:1]}
