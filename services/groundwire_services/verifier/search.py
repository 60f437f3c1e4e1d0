"""Has the model read further windows, for as long as it may have missed the evidence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.quotes import is_on_subject
from groundwire_services.verifier.scoring import Scores
from groundwire_services.verifier.windows import LARGEST, choose_window

_SETTLED_BELOW = 0.2
_FOREIGN_WINDOWS = 12


@dataclass(frozen=True)
class Look:
    exhibit: Exhibit
    scores: Scores

    @property
    def denies(self) -> bool:
        """Entailment models take any unrelated sentence for a contradiction."""
        return self.scores.contradicts and is_on_subject(self.exhibit)


def search(first: Exhibit, score: Callable[[Exhibit], Scores]) -> list[Look] | None:
    """The windows that were read, or None if the search had to stop before it could tell."""
    library, language = first.library, first.statement.language
    foreign = {at for at, p in enumerate(library.passages) if library.language_of(p) != language}
    looks = []
    for exhibit in chain([first], _scan(first, foreign) if foreign else _second_window(first)):
        looks.append(look := Look(exhibit, score(exhibit)))
        if look.scores.risk < _SETTLED_BELOW or look.denies:
            return looks
    return None if len(looks) > _FOREIGN_WINDOWS else looks


def _second_window(first: Exhibit) -> Iterator[Exhibit]:
    """If some passage has a term of the claim that there was no room for."""
    library, read = first.library, first.window.positions
    if any(term in library.holders for term in set(first.terms) - library.held_by(read)):
        yield _another(first, skip=set(read[1:]))


def _scan(first: Exhibit, foreign: set[int]) -> Iterator[Exhibit]:
    """In another language, shared words are no guide, so the model has to read on."""
    skip = set(range(len(first.library.passages))) - foreign | set(first.window.positions)
    for _ in range(_FOREIGN_WINDOWS):
        exhibit = _another(first, skip, room=LARGEST)
        if not exhibit.window.passages:
            return
        skip.update(exhibit.window.positions)
        yield exhibit


def _another(first: Exhibit, skip: set[int], room: int | None = None) -> Exhibit:
    statement, library = first.statement, first.library
    window = choose_window(library, statement.meaning, statement.context, skip, room)
    return Exhibit(statement, window, library)
