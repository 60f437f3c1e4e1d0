"""The sources of one request, indexed by term."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from groundwire_contracts.requests import Source
from groundwire_services.verifier.sources.passages import SourcePassage, read_passages
from groundwire_shared.text.language import Language, language_of
from groundwire_shared.text.words import WORD, term_of, terms_of

_LANGUAGE_SAMPLE = 50
_LONGEST_COMPOUND = 9


class SourceIndex:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        by_source = {source.id: read_passages(source) for source in sources}
        self.languages = {name: _language(passages) for name, passages in by_source.items()}
        self.passages = [passage for passages in by_source.values() for passage in passages]
        self.terms = [terms_of(passage.text) + _compounds(passage) for passage in self.passages]
        self.pairs = {pair for terms in self.terms for pair in pairwise(terms)}
        self.postings: dict[str, list[int]] = defaultdict(list)
        """For each term, the positions of the passages that have it in their text or topic."""
        for position in range(len(self.passages)):
            for term in self.held_by([position]):
                self.postings[term].append(position)

    def idf(self, term: str) -> float:
        return math.log(1 + (len(self.passages) + 1) / (len(self.postings.get(term, ())) + 0.5))

    def terms_for(self, claim: str) -> list[str | None]:
        """Each word's term. Both halves of "Wi-Fi" get "wifi", if a source has that."""
        words = list(WORD.finditer(claim))
        terms = [term_of(word[0]) for word in words]
        for at, (left, right) in enumerate(pairwise(words)):
            joined = (
                term_of(left[0] + right[0]) if claim[left.end() : right.start()] == "-" else None
            )
            if joined in self.postings and joined != terms[at] and (left[0] + right[0]).isalpha():
                terms[at] = terms[at + 1] = joined
        return terms

    def held_by(self, positions: Iterable[int]) -> set[str]:
        """The terms of these passages and of their topics."""
        return {
            term
            for at in positions
            for term in (*self.terms[at], *terms_of(self.passages[at].topic))
        }

    def language_of(self, passage: SourcePassage) -> Language:
        return self.languages[passage.source.id]


def _compounds(passage: SourcePassage) -> list[str]:
    """The key `takeOut` was split into words that an answer may write as one."""
    if passage.kind not in ("true", "false", "null"):
        return []
    *_, first, second = ["", "", *passage.text.partition(":")[0].split()]
    return terms_of(first + second) if first and len(first + second) <= _LONGEST_COMPOUND else []


def _language(passages: list[SourcePassage]) -> Language:
    sample = passages[:: len(passages) // _LANGUAGE_SAMPLE + 1]
    return language_of(" ".join(passage.text for passage in sample))
