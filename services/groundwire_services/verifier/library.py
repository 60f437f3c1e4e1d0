"""The sources of one request, indexed by term."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from groundwire_contracts.requests import Source
from groundwire_services.verifier.passages import Passage, read_passages
from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.words import terms_of

_LANGUAGE_SAMPLE = 50


class Library:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        by_source = {source.id: read_passages(source) for source in sources}
        self.languages = {name: _language(passages) for name, passages in by_source.items()}
        self.passages = [passage for passages in by_source.values() for passage in passages]
        self.terms = [terms_of(passage.text) for passage in self.passages]
        self.pairs = {pair for terms in self.terms for pair in pairwise(terms)}
        self.holders: dict[str, list[int]] = defaultdict(list)
        """For each term, the positions of the passages that have it in their text or topic."""
        for position, passage in enumerate(self.passages):
            for term in {*self.terms[position], *terms_of(passage.topic)}:
                self.holders[term].append(position)

    def rarity(self, term: str) -> float:
        return math.log(1 + (len(self.passages) + 1) / (len(self.holders.get(term, ())) + 0.5))

    def language_of(self, passage: Passage) -> Language:
        return self.languages[passage.source.id]


def _language(passages: list[Passage]) -> Language:
    sample = passages[:: len(passages) // _LANGUAGE_SAMPLE + 1]
    return language_of(" ".join(passage.text for passage in sample))
