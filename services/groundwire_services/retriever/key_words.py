"""How well each passage has the question's rare words, which the reranker reads poorly."""

import math
from collections.abc import Sequence
from itertools import compress

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.language import language_of
from groundwire_shared.text.questions import asked_terms, language_of_question
from groundwire_shared.text.spelling import closest_spelling
from groundwire_shared.text.words import terms_of

_ANYWHERE, _IN_HEADING = 5.0, 3.0
"""Logits, for a passage that has all of the words."""
_USUAL_SHARE = 0.5


def key_word_scores(question: str, chunks: Sequence[Chunk]) -> list[float]:
    """Logits to add to the reranker's. A word that every passage has, as a product's name, counts
    little, and one that none has lowers them all.
    """
    written = [set(terms_of(chunk.in_context)) for chunk in chunks]
    known, language = set[str]().union(*written), language_of_question(question)
    asked = {closest_spelling(term, known) or term for term in asked_terms(question)}
    held = [asked & terms for terms in written]
    rarity = {t: math.log((len(held) + 1) / (sum(t in own for own in held) + 0.5)) for t in asked}

    def share(terms: set[str]) -> float:
        return math.fsum(rarity[term] for term in terms) / (math.fsum(rarity.values()) or 1)

    shares = list(map(share, held))
    is_own = [language_of(chunk.text, language) == language for chunk in chunks]
    # A translation cannot have the words, so it does about as well as the other passages do.
    translated = min(_USUAL_SHARE, max(compress(shares, is_own), default=_USUAL_SHARE))

    def score(chunk: Chunk, anywhere: float, own: bool) -> float:
        lead = (anywhere if own else max(anywhere, translated)) - _USUAL_SHARE
        in_heading = asked.intersection(terms_of(" ".join(chunk.headings[-1:])))
        return _ANYWHERE * lead + _IN_HEADING * share(in_heading)

    return list(map(score, chunks, shares, is_own))
