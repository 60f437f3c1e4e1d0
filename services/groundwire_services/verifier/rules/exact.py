"""Rules that compare wording: a copied sentence, an invented link, one changed value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from groundwire_services.verifier.sources.clauses import clause_of, is_slot_for, terms_beside
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.routes import are_reversed
from groundwire_services.verifier.sources.stated import ValueCheck, is_exact, values_in
from groundwire_services.verifier.sources.values import ADDRESSES, in_sources, likeliest_first
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value, agrees, comparable, in_text
from groundwire_shared.quantities.tolerance import are_like_bounds
from groundwire_shared.text.words import denies, is_negation, terms_of

_FEWEST_BESIDE_RECORDS = 3
"""Terms. With fewer, as in "Mileage: $110", a figure from records looks like a policy's rate."""

_MOST_EXTRA_TERMS = 2
_SHORTEST_QUOTATION = 3
_RECOMMENDING = by_language(
    lambda: ({term for word in WORDING.recommending.items for term in terms_of(word)})
)
_SPEAKS = by_language(lambda: re.compile(rf"\b{WORDING.speech_verbs.pattern}\b"))


@dataclass(frozen=True)
class Dispute:
    """Sources that say the same thing, but for one value or a negation."""

    backing: list[SourcePassage]
    against: list[SourcePassage]

    @property
    def consensus(self) -> float:
        """The share of the sources that back the claim, among those that take a side."""
        backing, against = ({p.source.id for p in side} for side in (self.backing, self.against))
        return len(backing) / (len(backing) + len(against))


def copied_from(pair: ClaimPair) -> SourcePassage | None:
    """A whole source sentence that the claim repeats, however it spells the values.

    Part of a sentence proves nothing, since the rest or its heading may say "Do not".
    """
    standalone = pair.statement.standalone
    claimed = [v for v in values_in(standalone, pair.statement.language) if v.kind != "quotation"]
    wording = _wording(standalone, claimed)
    if pair.statement.role == "action" and pair.focus.call:
        return None
    for passage in pair.window.passages:
        is_one_of_many = passage.field and passage.record and passage.record.siblings[1:]
        if is_one_of_many and passage.record not in pair.focus.binding.view:
            continue
        own = pair.in_claimed_zone(passage)
        in_place = [f"{passage.topic}: {own}"] if passage.topic else []
        for text in in_place if denies(passage.topic) else [own, *in_place]:
            values = values_in(text, pair.index.language_of(passage))
            stated = [value for value in values if value.kind != "quotation"]
            is_same = _wording(text, stated) == wording or (
                passage.topic == "User" and _is_said_back(_wording(text, stated), wording)
            )
            if is_same and all(map(agrees, claimed, stated)):
                return passage
    return None


def copied_from_withdrawn(pair: ClaimPair) -> SourcePassage | None:
    """A sentence under "Old policy" or "Myth" that says just what the claim says."""
    index, claimed = pair.index, set(terms_of(pair.statement.standalone))
    if not claimed or claimed <= pair.held(1):
        return None
    for at in sorted(index.withdrawn & pair.focus.replaced):
        if claimed <= set(index.terms[at]) and len(set(index.terms[at]) - claimed) <= 1:
            return index.passages[at]
    return None


def forbidden_by(pair: ClaimPair) -> SourcePassage | None:
    """An item under "Never do this:" that the claim recommends."""
    standalone, closest = pair.statement.standalone, pair.window.passages[0]
    act = set(terms_of(closest.text))
    if not closest.is_forbidden or denies(closest.text) or not act <= set(terms_of(standalone)):
        return None
    # A claim with more words may be a warning: "Doing so voids the warranty."
    adds = set(terms_of(standalone)) - act
    return None if denies(standalone) or adds.difference(_RECOMMENDING) else closest


def invented_addresses(pair: ClaimPair) -> list[Value]:
    """Links, images and e-mail addresses that no source has. Offsets are into the claim's text."""
    written = values_in(pair.statement.text, pair.statement.language)
    said = [turn.text for turn in pair.index.turns if turn.role == "user"]
    return [
        value
        for value in written
        if value.kind in ADDRESSES and not in_sources(value, pair.index)
        if not any(in_text(value, text) for text in said)
    ]


def invented_quotation(pair: ClaimPair) -> Value | None:
    """A quotation that no source has. Not checked across languages, as it may be a translation."""
    if len(pair.languages) > 1 or not _SPEAKS.search(pair.statement.standalone):
        return None
    absent = (check.claimed for check in pair.values if check.status == "absent")
    quotations = (value for value in absent if value.kind == "quotation")
    return next((q for q in quotations if len(q.text.split()) >= _SHORTEST_QUOTATION), None)


def changed_value(pair: ClaimPair) -> ValueCheck | None:
    """A claimed value that differs from the one in an otherwise matching passage."""
    standalone = pair.statement.standalone
    if denies(standalone):
        return None
    for check in likeliest_first(pair.values):
        claimed, rival, backing = check.claimed, check.rival, check.backing
        rest = terms_beside(standalone, [claimed])
        if not (rival and rest) or claimed.kind == "quotation" or rival.passage.field:
            continue
        if pair.is_structured and len(rest) < _FEWEST_BESIDE_RECORDS:
            continue
        if not (is_exact(claimed) or are_like_bounds(claimed, rival.value)):
            continue
        if check.status == "absent" and rest <= _terms(rival.passage):
            return check
        # The value is in the source, but in another slot: "inspected every 500 hours and
        # overhauled every 8,000 hours".
        its_slot = clause_of(backing) if backing else rest
        if is_slot_for(rival, rest) and its_slot - rest and rest - its_slot:
            return check
    return None


def find_dispute(pair: ClaimPair) -> Dispute | None:
    stances = list(_stances(pair))
    backing = [passage for passage, agreed in stances if agreed]
    # Only passages on one subject disagree: express shipping times do not deny standard ones.
    against = [
        rival
        for rival, agreed in stances
        if not agreed
        and all(rival.source is not passage.source for passage in backing)
        and any(_have_same_subject(pair, rival, passage) for passage in backing)
    ]
    return Dispute(backing, against) if against else None


def _stances(pair: ClaimPair) -> Iterator[tuple[SourcePassage, bool]]:
    standalone, index = pair.statement.standalone, pair.index
    claimed = [check.claimed for check in pair.values]
    rest = {t for t in terms_beside(standalone, claimed) if not is_negation(t)}
    if not rest or len(index.sources) < 2:
        return
    postings = set.intersection(*(set(index.postings.get(term, ())) for term in rest))
    for passage in (index.passages[at] for at in sorted(postings - pair.focus.excluded)[:50]):
        if passage.record and index.calls:
            continue  # Two results are about two things, or one replaces the other.
        stated = values_in(passage.text, index.language_of(passage))
        differing = [v for v in claimed if not any(agrees(v, other) for other in stated)]
        flipped = denies(passage.text) != denies(standalone)
        if not differing:
            yield passage, not flipped
        elif (
            len(differing) == 1 and not flipped and any(comparable(differing[0], v) for v in stated)
        ):
            yield passage, False


def _have_same_subject(pair: ClaimPair, one: SourcePassage, other: SourcePassage) -> bool:
    def subject(passage: SourcePassage) -> set[str]:
        values = values_in(passage.text, pair.index.language_of(passage))
        measures = [value for value in values if value.kind != "identifier"]
        terms = terms_beside(passage.text, measures) | set(terms_of(passage.topic))
        return {term for term in terms if not is_negation(term)}

    if are_reversed(one.text, other.text):
        return False
    shorter, longer = sorted((subject(one), subject(other)), key=len)
    return shorter <= longer and len(longer - shorter) <= _MOST_EXTRA_TERMS


def _terms(passage: SourcePassage) -> set[str]:
    return set(terms_of(f"{passage.topic} {passage.text}"))


def _is_said_back(users: str, claims: str) -> bool:
    """Whether two wordings differ only as "My name is Ann" and "Your name is Ann" do."""
    my, your = re.match(WORDING.my.pattern, users), re.match(WORDING.your.pattern, claims)
    return bool(my and your and users[my.end() :] == claims[your.end() :])


def _wording(text: str, values: list[Value]) -> str:
    for value in reversed(values):
        text = f"{text[: value.start]}\0{text[value.end :]}"
    squeezed = "".join(text.split()).rstrip(".!。").replace("’", "'")
    return squeezed[:1].lower() + squeezed[1:]
