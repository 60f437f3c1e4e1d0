"""What can be settled without a model: a copied sentence, an invented link, one changed value."""

from collections.abc import Iterator
from dataclasses import dataclass

from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.passages import Passage
from groundwire_services.verifier.values import (
    ADDRESSES,
    ValueCheck,
    in_sources,
    terms_beside,
    values_in,
)
from groundwire_shared.quantities import Value, agrees, comparable
from groundwire_shared.text.words import WORD, is_negation, terms_of

_TWINS_DIFFER_BY = 2


@dataclass(frozen=True)
class Dispute:
    """Sources that say the same thing, but for one value or a negation."""

    backing: list[Passage]
    against: list[Passage]

    @property
    def consensus(self) -> float:
        """The share of the sources that back the claim, among those that take a side."""
        backing, against = ({p.source.id for p in side} for side in (self.backing, self.against))
        return len(backing) / (len(backing) + len(against))


def copied_from(exhibit: Exhibit) -> Passage | None:
    """A whole source sentence that the claim repeats. Part of one proves nothing: "Do not ..."."""
    wording = _wording(exhibit.statement.meaning)
    return next((p for p in exhibit.window.passages if _wording(p.text) == wording), None)


def invented_addresses(exhibit: Exhibit) -> list[Value]:
    """Links, images and e-mail addresses that no source has. Offsets are into the claim's text."""
    written = values_in(exhibit.statement.text, exhibit.statement.language)
    return [v for v in written if v.kind in ADDRESSES and not in_sources(v, exhibit.library)]


def changed_value(exhibit: Exhibit) -> ValueCheck | None:
    """A value for which a passage that has every other term of the claim gives another."""
    for check in exhibit.values:
        if not (check.rival and check.outvoted) or check.claimed.kind in ("quotation", *ADDRESSES):
            continue
        rest = terms_beside(exhibit.statement.meaning, [check.claimed])
        held_elsewhere = check.backing and rest <= _terms(check.backing.passage)
        in_sources_elsewhere = check.status == "confirmed" and not check.backing
        exact = getattr(check.claimed, "hedge", "exactly") == "exactly"
        if (
            exact
            and rest
            and rest <= _terms(check.rival.passage)
            and not (held_elsewhere or in_sources_elsewhere)
            and not _denies(exhibit.statement.meaning)
        ):
            return check
    return None


def find_dispute(exhibit: Exhibit) -> Dispute | None:
    sides = list(_sides(exhibit))
    backing = [passage for passage, agreed in sides if agreed]
    # Only twins disagree: "express shipping takes 2 days" does not deny "standard ... 5 days".
    against = [
        rival
        for rival, agreed in sides
        if not agreed
        and all(rival.source is not passage.source for passage in backing)
        and any(_are_twins(exhibit, rival, passage) for passage in backing)
    ]
    return Dispute(backing, against) if against else None


def _sides(exhibit: Exhibit) -> Iterator[tuple[Passage, bool]]:
    meaning, library = exhibit.statement.meaning, exhibit.library
    claimed = [check.claimed for check in exhibit.values]
    rest = {t for t in terms_beside(meaning, claimed) if not is_negation(t)}
    if not rest or len(library.sources) < 2:
        return
    holders = set.intersection(*(set(library.holders.get(term, ())) for term in rest))
    for passage in (library.passages[at] for at in sorted(holders)[:50]):
        stated = values_in(passage.text, library.language_of(passage))
        differing = [v for v in claimed if not any(agrees(v, other) for other in stated)]
        flipped = _denies(passage.text) != _denies(meaning)
        if not differing:
            yield passage, not flipped
        elif (
            len(differing) == 1 and not flipped and any(comparable(differing[0], v) for v in stated)
        ):
            yield passage, False


def _are_twins(exhibit: Exhibit, one: Passage, other: Passage) -> bool:
    def subject(passage: Passage) -> set[str]:
        values = values_in(passage.text, exhibit.library.language_of(passage))
        measures = [value for value in values if value.kind != "identifier"]
        terms = terms_beside(passage.text, measures) | set(terms_of(passage.topic))
        return {term for term in terms if not is_negation(term)}

    shorter, longer = sorted((subject(one), subject(other)), key=len)
    return shorter <= longer and len(longer - shorter) <= _TWINS_DIFFER_BY


def _terms(passage: Passage) -> set[str]:
    return set(terms_of(f"{passage.topic} {passage.text}"))


def _denies(text: str) -> bool:
    return any(is_negation(word) for word in WORD.findall(text))


def _wording(text: str) -> str:
    squeezed = "".join(text.split()).rstrip(".!。").replace("’", "'")
    return squeezed[:1].lower() + squeezed[1:]
