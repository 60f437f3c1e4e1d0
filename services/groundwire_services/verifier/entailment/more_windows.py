"""Has the model read further windows, for as long as it may have missed the evidence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from groundwire_services.verifier.entailment.scorer import Scores
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.windows import LARGEST, choose_window

_SETTLED_BELOW = 0.2
_FOREIGN_WINDOWS = 12


@dataclass(frozen=True)
class ScoredPair:
    pair: ClaimPair
    scores: Scores

    @property
    def denies(self) -> bool:
        """Entailment models take any unrelated sentence for a contradiction."""
        return self.scores.contradicts and self.pair.is_on_subject


def search(first: ClaimPair, score: Callable[[ClaimPair], Scores]) -> list[ScoredPair] | None:
    """The windows that were read, or None if the search had to stop before it could tell."""
    index, language = first.index, first.statement.language
    foreign = {
        at
        for at, passage in enumerate(index.passages if not first.is_structured else ())
        if index.language_of(passage) != language and at not in first.focus.excluded
    }
    scored_pairs = []
    for pair in chain([first], _scan(first, foreign) if foreign else _second_window(first)):
        scored_pairs.append(scored := ScoredPair(pair, score(pair)))
        if scored.scores.risk < _SETTLED_BELOW or scored.denies:
            return scored_pairs
    return None if len(scored_pairs) > _FOREIGN_WINDOWS else scored_pairs


def _second_window(first: ClaimPair) -> Iterator[ClaimPair]:
    """If some passage has a term of the claim that there was no room for."""
    index, read = first.index, first.window.positions
    unread = set(first.terms) - index.held_by(read)
    # A window on records already holds those that the claim is about.
    if not (first.focus.binding.records or index.calls) and any(map(first.focus.knows, unread)):
        yield _another(first, skip=set(read[1:]))


def _scan(first: ClaimPair, foreign: set[int]) -> Iterator[ClaimPair]:
    """In another language, shared words are no guide, so the model has to read on."""
    skip = set(range(len(first.index.passages))) - foreign | set(first.window.positions)
    for _ in range(_FOREIGN_WINDOWS):
        pair = _another(first, skip, room=LARGEST)
        if not pair.window.passages:
            return
        skip.update(pair.window.positions)
        yield pair


def _another(first: ClaimPair, skip: set[int], room: int | None = None) -> ClaimPair:
    return ClaimPair(first.focus, choose_window(first.focus, skip, room))
