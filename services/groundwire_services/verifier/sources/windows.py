"""Finds the few passages that bear on a claim, wherever they stand in the sources."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from groundwire_services.verifier.records.labels import senses_in
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_shared.quantities.calendar_names import MONTHS
from groundwire_shared.quantities.values import Date, Value
from groundwire_shared.text.words import terms_of

_SMALLEST, LARGEST = 70, 260
"""The window's size in tokens. Time grows with it, and a short claim needs little."""
_FOR_CALLS = 50
"""Extra tokens in a conversation with calls, where a claim often draws on several results."""
_CANDIDATES = 40
_BEFORE_THE_RECORD = 5
_MOST_OF_A_RECORD, _MOST_OF_A_RESULT = 14, 6
_BOUND_WEIGHT = 2
_ATTRIBUTE_WEIGHT = 0.5
_CONTEXT_WEIGHT = 0.25
_COVERED_WEIGHT = 0.3
"""The weight of a term that the window already has, so that each passage adds new ones."""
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
            is_named = text.startswith(passage.topic) or (
                passage.is_key and passage.topic.endswith(passage.value_text)
            )
            if passage.topic not in (topic, "") and not is_named:
                text = f"{passage.topic}: {text}"
            topic = passage.topic
            parts.append((passage, text))
        return parts


def choose_window(focus: Focus, skip: Collection[int] = (), room: int | None = None) -> Window:
    """The best passages that fit the claim's allowance, apart from those in `skip`."""
    index, claim = focus.index, focus.statement.standalone
    skip = focus.excluded.union(skip) if skip else focus.excluded
    left = room or min(LARGEST, _SMALLEST + 4 * _size(claim) + _FOR_CALLS * bool(index.calls))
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

    ranked, of_call = _ranked(focus, skip), _of_call(focus)
    fields = [at for at in focus.bound[:_CANDIDATES] if not _is_filler(index.passages[at])]
    if of_call or fields:
        take([*ranked[:1], *of_call[:1], *ranked[:_BEFORE_THE_RECORD], *of_call])
        take(fields[: _MOST_OF_A_RECORD if focus.binding.records else _MOST_OF_A_RESULT])
    take(ranked)
    for position in chosen[: 2 if _coverage(index, claim, chosen) >= 0.8 else None]:
        take(_neighbours(index, position))
    # Words are a poor guide when few are shared, so a thin window is filled from the top.
    if not chosen or (_coverage(index, claim, chosen) < 0.5 and not focus.binding.records):
        take(_latest(focus))
        for wants_prose in (True, False):
            kinds = enumerate(passage.kind == "prose" for passage in index.passages)
            unread = (at for at, is_prose in kinds if is_prose == wants_prose and at not in skip)
            take(islice(unread, _CANDIDATES))
    return Window(tuple(index.passages[at] for at in chosen), tuple(chosen))


def _of_call(focus: Focus) -> list[int]:
    """The positions of the reported call's outcome, the top of its result and its arguments."""
    call, index = focus.call, focus.index
    if not call:
        return []
    outcome, *arguments = index.catalog.fields[call.arguments]
    return [outcome, *index.by_source.get(call.result_id, [])[:_MOST_OF_A_RESULT], *arguments]


def _is_filler(passage: SourcePassage) -> bool:
    """Whether it is a count or a link, which is read only if the claim's words lead to it."""
    field = passage.field
    return field is not None and (field.role == "count" or "://" in passage.value_text)


def _latest(focus: Focus) -> list[int]:
    """The positions of the last user messages and results, which a reply is most often about."""
    index = focus.index
    said = range(max(index.first_said, len(index.passages) - 4), len(index.passages))
    results = (index.by_source.get(call.result_id, []) for call in index.calls[:-3:-1])
    return [*said, *(at for positions in results for at in positions[:_MOST_OF_A_RECORD])]


def _neighbours(index: SourceIndex, position: int) -> list[int]:
    """The positions around a passage, which may say who "she" is or what holds on other days."""
    passage = index.passages[position]
    reach = {"prose": 1, "fact": 6}.get(passage.kind, 0)
    around = range(max(0, position - reach), min(len(index.passages), position + reach + 1))
    origin = (passage.source.id, passage.record)
    near = ((at, index.passages[at]) for at in around)
    return [at for at, p in near if (p.source.id, p.record) == origin and not _is_filler(p)]


def _coverage(index: SourceIndex, claim: str, positions: list[int]) -> float:
    wanted = set(terms_of(claim))
    held = {term for position in positions for term in index.terms[position]}
    return len(wanted & held) / len(wanted) if wanted else 0.0


def _ranked(focus: Focus, skip: Collection[int]) -> list[int]:
    """Positions ranked greedily, by what each passage adds to the terms of those before it."""
    index, claim, bound = focus.index, focus.statement.standalone, set(focus.bound)
    terms = [term for term in index.terms_for(claim) if term]
    weights = {
        term: _CONTEXT_WEIGHT * index.idf(term) for term in terms_of(focus.statement.context)
    }
    attributes = sorted(sense for sense in senses_in(claim) if sense[0] == "@")
    weights |= {sense: _ATTRIBUTE_WEIGHT * index.idf(sense) for sense in attributes}
    weights |= {term: index.idf(term) for term in _spelled_otherwise(focus.claimed)}
    weights |= {term: index.idf(term) for term in terms}
    shared: dict[int, list[str]] = defaultdict(list)
    for term in weights:
        postings = index.postings.get(term, [])
        # A topic that most passages share, such as a record's name, tells none of them apart.
        is_everywhere = len(postings) > len(index.passages) / 2
        for position in postings:
            is_own = not (is_everywhere or index.passages[position].field) or (
                term in index.terms[position] or term[0] == "@"
            )
            if position not in skip and is_own:
                shared[position].append(term)
    pairs = set(pairwise(terms))

    def score(position: int) -> float:
        length = len(index.terms[position])
        weight = sum(weights[term] for term in shared[position]) / (1 + length / 60)
        return weight * (_BOUND_WEIGHT if position in bound else 1)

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


def _spelled_otherwise(values: list[Value]) -> Iterator[str]:
    """The terms with which a field gives these dates: "tomorrow" is "March 12" there."""
    for reading in (value.readings[0] for value in values if isinstance(value, Date)):
        if "day" in reading:
            yield from terms_of(f"{MONTHS['en'][reading['month'] - 1]} {reading['day']}")


def _size(text: str) -> int:
    """About the number of tokens, whatever the script."""
    return len(text.encode()) // 4 + 1
