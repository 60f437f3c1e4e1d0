"""How well each passage has the question's rare words, which the reranker reads poorly."""

import math
from collections.abc import Iterable, Sequence
from itertools import compress

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.dimensions import with_dimensions_named
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.spelling import closest_spelling
from groundwire_shared.text.words import terms_of

_ANYWHERE, _IN_HEADING = 5.0, 3.0
"""Logits, for a passage that has all of the words."""
_USUAL_SHARE = 0.5


class KeyWords:
    """A question's terms among some chunks. A term that all of them have counts little."""

    def __init__(self, question: str, chunks: Sequence[Chunk]) -> None:
        written = [set(terms_of(with_dimensions_named(c.in_context, question))) for c in chunks]
        self._known, language = set[str]().union(*written), language_of_question(question)
        self.asked = self.as_written(asked_terms(question))
        self.held = [self.asked & terms for terms in written]
        self.in_own_language = [language_of(c.text, language) == language for c in chunks]

    def as_written(self, terms: Iterable[str]) -> set[str]:
        """The terms, with misspelt ones spelt as the chunks have them."""
        return {closest_spelling(term, self._known) or term for term in terms}

    def share(self, terms: set[str], among: set[str]) -> float:
        return self._weight(terms & among) / (self._weight(among) or 1)

    def _weight(self, terms: set[str]) -> float:
        counts = (sum(term in own for own in self.held) for term in terms)
        return math.fsum(math.log((len(self.held) + 1) / (count + 0.5)) for count in counts)


def key_word_scores(question: str, chunks: Sequence[Chunk]) -> list[float]:
    """Logits to add to the reranker's. A word that no passage has lowers them all."""
    words = KeyWords(question, chunks)
    shares = [words.share(held, words.asked) for held in words.held]
    # A translation cannot have the words, so it does about as well as the other passages do.
    best = max(compress(shares, words.in_own_language), default=_USUAL_SHARE)
    translated = min(_USUAL_SHARE, best)

    def score(chunk: Chunk, anywhere: float, is_own: bool) -> float:
        lead = (anywhere if is_own else max(anywhere, translated)) - _USUAL_SHARE
        heading = set(terms_of(" ".join(chunk.headings[-1:])))
        return _ANYWHERE * lead + _IN_HEADING * words.share(heading, words.asked)

    return list(map(score, chunks, shares, words.in_own_language))
