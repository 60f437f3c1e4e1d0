"""The evidence of one request, indexed by term."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import Source
from groundwire_services.verifier.conversation.calls import Call, read_calls
from groundwire_services.verifier.conversation.clock import Clock, read_clock
from groundwire_services.verifier.conversation.outdated import outdated_positions
from groundwire_services.verifier.conversation.user_text import supplied_text, without
from groundwire_services.verifier.records.catalog import Catalog
from groundwire_services.verifier.records.labels import attributes_of
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.reading import read_passages
from groundwire_shared.lang import languages_for, main_language, reading
from groundwire_shared.text.language import Language, evident_language, language_of
from groundwire_shared.text.words import WORD, term_of, terms_of

_LANGUAGE_SAMPLE = 50
_LONGEST_COMPOUND = 9


class SourceIndex:
    def __init__(
        self, sources: Sequence[Source], turns: Sequence[Turn] = (), claim_language: str = "en"
    ) -> None:
        self._found = {claim_language, *(evident_language(source.text) for source in sources)}
        self._given, self._for_claims = sources, dict[str, SourceIndex]()
        with self.reading():
            self._read(sources, turns)

    def reading(self) -> AbstractContextManager[None]:
        """Makes the index's languages the active ones, as they must be wherever it is used."""
        return reading(*self._found)

    def for_claims_in(self, language: str) -> "SourceIndex":
        """The index, read again if the language is new to it, so that both sides' terms match."""
        if languages_for(language, *self._found) == languages_for(*self._found):
            return self
        if language not in self._for_claims:
            self._for_claims[language] = SourceIndex(self._given, self.turns, language)
        return self._for_claims[language]

    def _read(self, sources: Sequence[Source], turns: Sequence[Turn]) -> None:
        self.turns, self.calls = turns, read_calls(turns)
        names = {source.id for source in sources}
        answered = {call.result_id: call for call in self.calls if call.result_id in names}
        said = [Source(id=turn.id, text=turn.text) for turn in turns if turn.role == "user"]
        supplied = {source.id: supplied_text(source.text) for source in said}
        self.passages = [
            *(passage for s in sources for passage in _with_call(s, answered.get(s.id))),
            *(p for call in self.calls if call.result_id not in names for p in call.passages()),
            *(passage for source in said for passage in _part_of(source, supplied[source.id])),
        ]
        self.sources = [
            *sources,
            *(call.source for call in self.calls),
            *(Source(id=name, text=text) for name, text in supplied.items() if text.strip()),
        ]
        """The sources that count as evidence of facts, which the user's own words do not."""
        self.first_said = len(self.passages)
        """The position of the first passage of the user's own words. They come last."""
        self.catalog = Catalog(self.passages[:])
        self.passages += [
            replace(passage, topic="User", record=None)
            for source in said
            for passage in _part_of(source, without(source.text, supplied[source.id]))
        ]
        self.outdated = outdated_positions(self.calls, self.catalog.passages, self.catalog)
        self.withdrawn = {at for at, passage in enumerate(self.passages) if passage.is_withdrawn}
        self.languages = _languages(self.passages)
        self.terms = [terms_of(passage.text) + _compounds(passage) for passage in self.passages]
        self.postings: dict[str, list[int]] = defaultdict(list)
        """For each term, the positions of the passages that have it in their text or topic.
        A field is also listed under its attributes, such as `@price`."""
        self.by_source: dict[str, list[int]] = defaultdict(list)
        for position, passage in enumerate(self.passages):
            self.by_source[passage.source.id].append(position)
            attributes = (f"@{attribute}" for attribute in attributes_of(passage.label))
            for term in (*self.held_by([position]), *attributes):
                self.postings[term].append(position)

    @cached_property
    def clock(self) -> Clock:
        return read_clock(self.catalog.passages, self.turns)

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
    """The term of a flag's last two words joined: an answer may spell `takeOut` as "takeout"."""
    if passage.kind not in ("true", "false", "null"):
        return []
    *_, first, second = ["", "", *passage.text.partition(":")[0].split()]
    return terms_of(first + second) if first and len(first + second) <= _LONGEST_COMPOUND else []


def _with_call(source: Source, call: Call | None) -> list[SourcePassage]:
    return (
        [*call.passages(), *read_passages(source, call.result)] if call else read_passages(source)
    )


def _part_of(message: Source, part: str) -> Iterator[SourcePassage]:
    passages = read_passages(Source(id=message.id, text=part))
    return (replace(passage, source=message) for passage in passages)


def _languages(passages: Sequence[SourcePassage]) -> dict[str, Language]:
    """Each source's language. User messages are read together, as one may be too short to tell."""
    texts: dict[str, list[str]] = defaultdict(list)
    for passage in passages:
        texts["User" if passage.topic == "User" else passage.source.id].append(passage.text)
    found = {
        name: language_of(" ".join(own[:: len(own) // _LANGUAGE_SAMPLE + 1]), main_language())
        for name, own in texts.items()
    }
    return {p.source.id: found.get(p.source.id) or found["User"] for p in passages}
