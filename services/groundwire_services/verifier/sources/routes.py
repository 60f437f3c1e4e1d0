"""Tells "from A to B" apart from "from B to A"."""

from groundwire_services.verifier.sources.stated import Placed
from groundwire_shared.lang import ANY
from groundwire_shared.text.words import terms_of


def are_reversed(one: str, other: str) -> bool:
    """Whether one text goes from A to B, and the other from B to A."""
    origins = _terms_after("origin", one) - _terms_after("origin", other)
    return not origins.isdisjoint(_terms_after("destination", other))


def without_reversed(stated: list[Placed], claim: str) -> list[Placed]:
    """The stated values without those of the opposite direction, if the claim's own has any."""
    if not (origins := _terms_after("origin", claim)):
        return stated
    if not any(origins & _terms_after("origin", passage.text) for _, passage in stated):
        return stated
    return [(value, passage) for value, passage in stated if not are_reversed(passage.text, claim)]


def _terms_after(direction: str, text: str) -> set[str]:
    found = ANY.attributes[direction].regex.finditer(text)
    return {term for each in found for term in terms_of(text[each.end() :])[:1]}
