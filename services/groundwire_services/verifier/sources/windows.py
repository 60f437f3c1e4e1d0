"""Finds the few passages that bear on a claim, wherever they stand in the sources."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.text.words import terms_of

_SMALLEST, LARGEST = 70, 260
"""Tokens. Time grows with the window, and a short claim needs little."""
_CANDIDATES = 40
_CONTEXT_WEIGHT = 0.25
_COVERED_WEIGHT = 0.3
"""What a term still counts for once the window holds it, so that each passage brings news."""
_WORTH_READING = 0.12
"""The share of the best passage's score under which a passage is left out."""


@dataclass(frozen=True)
class Window:
    """The passages for one claim, best first."""

    passages: tuple[SourcePassage, ...]
    positions: tuple[int, ...]

    @cached_property
    def parts(self) -> list[tuple[SourcePassage, str]]:
        """The passages in reading order, each as a sentence under its topic."""
        parts, topic = [], ""
        for _, passage in sorted(zip(self.positions, self.passages, strict=True)):
            ended = passage.text.rstrip("\"'”’») ").endswith((".", "!", "?", ":", "。"))
            text = passage.text if ended else f"{passage.text}."
            if passage.topic not in (topic, "") and not text.startswith(passage.topic):
                text = f"{passage.topic}: {text}"
            topic = passage.topic
            parts.append((passage, text))
        return parts


def choose_window(
    index: SourceIndex,
    claim: str,
    context: str,
    skip: Collection[int] = (),
    room: int | None = None,
) -> Window:
    """The best passages that fit the claim's allowance, apart from those in `skip`."""
    left = room or min(LARGEST, _SMALLEST + 4 * _size(claim))
    chosen: list[int] = []
    seen: set[tuple[str, str]] = set()

    def take(positions: Iterable[int]) -> None:
        nonlocal left
        for position in positions:
            passage = index.passages[position]
            is_new = position not in skip and (passage.topic, passage.text) not in seen
            if is_new and (_size(passage.text) <= left or not chosen):
                chosen.append(position)
                seen.add((passage.topic, passage.text))
                left -= _size(passage.text)

    take(_ranked(index, claim, context, skip))
    for position in chosen[: 2 if _coverage(index, claim, chosen) >= 0.8 else None]:
        take(_neighbours(index, position))
    # Words are a poor guide when few are shared, so a thin window is filled from the top.
    if not chosen or _coverage(index, claim, chosen) < 0.5:
        for wants_prose in (True, False):
            kinds = enumerate(passage.kind == "prose" for passage in index.passages)
            unread = (at for at, is_prose in kinds if is_prose == wants_prose and at not in skip)
            take(islice(unread, _CANDIDATES))
    return Window(tuple(index.passages[at] for at in chosen), tuple(chosen))


def _neighbours(index: SourceIndex, position: int) -> list[int]:
    """The next sentence says who "she" is; the next fields say what holds on other days."""
    passage = index.passages[position]
    reach = {"prose": 1, "fact": 6}.get(passage.kind, 0)
    around = range(max(0, position - reach), min(len(index.passages), position + reach + 1))
    origin = (passage.source.id, passage.record)
    return [
        at for at in around if (index.passages[at].source.id, index.passages[at].record) == origin
    ]


def _coverage(index: SourceIndex, claim: str, positions: list[int]) -> float:
    wanted = set(terms_of(claim))
    held = {term for position in positions for term in index.terms[position]}
    return len(wanted & held) / len(wanted) if wanted else 0.0


def _ranked(index: SourceIndex, claim: str, context: str, skip: Collection[int]) -> list[int]:
    """Greedily, the passage that adds most to what the earlier ones cover."""
    terms = [term for term in index.terms_for(claim) if term]
    weights = {term: _CONTEXT_WEIGHT * index.idf(term) for term in terms_of(context)}
    weights |= {term: index.idf(term) for term in terms}
    shared: dict[int, list[str]] = defaultdict(list)
    for term in weights:
        postings = index.postings.get(term, [])
        # A topic that most passages share, such as a record's name, tells none of them apart.
        is_everywhere = len(postings) > len(index.passages) / 2
        for position in postings:
            if position not in skip and (not is_everywhere or term in index.terms[position]):
                shared[position].append(term)
    pairs = set(pairwise(terms))

    def score(position: int) -> float:
        length = len(index.terms[position])
        return sum(weights[term] for term in shared[position]) / (1 + length / 60)

    candidates = sorted(shared, key=lambda at: (-score(at), at))[:_CANDIDATES]
    in_order = {at: len(pairs & set(pairwise(index.terms[at]))) for at in candidates}
    ranked: list[int] = []
    floor = 0.0
    while candidates:
        gains = {at: score(at) * (1 + 0.15 * min(in_order[at], 4)) for at in candidates}
        best = max(candidates, key=gains.__getitem__)
        floor = floor or gains[best] * _WORTH_READING
        if gains[best] < floor and len(ranked) >= 2:
            break
        ranked.append(best)
        candidates.remove(best)
        for term in shared[best]:
            weights[term] *= _COVERED_WEIGHT
    return ranked


def _size(text: str) -> int:
    """About the number of tokens, whatever the script."""
    return len(text.encode()) // 4 + 1
