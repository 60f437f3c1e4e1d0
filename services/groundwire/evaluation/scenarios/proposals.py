"""Which passages to write scenarios from, and which of a model's proposals to keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from groundwire.evaluation.scenarios.scenario import Scenario, ScenarioTurn, has_fact, has_words
from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.normalize import folded
from groundwire_shared.text.questions import language_of_question
from groundwire_shared.text.words import terms_of

_LONGEST_FACT = 120
"""The most characters in a fact. An answer in other words would not contain a longer one."""
_REPEAT_OVERLAP = 0.75
_REPEAT_OVERLAP_IF_SAME_FACT = 0.4


@dataclass(frozen=True)
class Proposal:
    """A question and its answer, which a model wrote from a chunk."""

    question: str
    fact: str
    chunk: Chunk

    @property
    def faults(self) -> list[str]:
        """What is wrong with the proposal, worded for the model."""
        if not (has_words(self.question) and has_words(self.fact)):
            return ["Give both a question and a fact, or neither."]
        text = " ".join(self.chunk.text.split())
        if " ".join(self.fact.split()) not in text or not has_fact(text, self.fact):
            return ["The fact must be copied from the passage, character for character."]
        if len(self.fact) > _LONGEST_FACT:
            return ["The fact is too long. Give only the few words that answer."]
        return ["The question gives the fact away."] * has_fact(self.question, self.fact)

    def repeats(self, other: "Proposal") -> bool:
        """Whether the two proposals ask nearly the same thing."""
        if folded(self.question) == folded(other.question):
            return True
        is_same_fact = has_fact(self.fact, other.fact) or has_fact(other.fact, self.fact)
        if is_same_fact and self.chunk.key == other.chunk.key:
            return True
        ours, theirs = set(terms_of(self.question)), set(terms_of(other.question))
        if _has_digit(ours - theirs) and _has_digit(theirs - ours):  # The P40 is not the P90.
            return False
        shared = len(ours & theirs) / max(1, len(ours | theirs))
        return shared >= (_REPEAT_OVERLAP_IF_SAME_FACT if is_same_fact else _REPEAT_OVERLAP)

    def as_scenario(self, collection: str, number: int) -> Scenario:
        return Scenario(
            id=f"{collection}-{number:03}",
            lang=language_of_question(self.question),
            kind="answerable",
            labelled_by="model",
            note=" > ".join((self.chunk.source, *self.chunk.headings)),
            collection=collection,
            turns=[ScenarioTurn(question=self.question, route="answer", contains=[self.fact])],
        )


def spread(sizes: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each (document, chunk position) once, with the first few far apart. `sizes` counts chunks."""
    queues = [(document, _far_apart(sizes[document])) for document in _far_apart(len(sizes))]
    while queues:
        taken = [(document, next(rest, None), rest) for document, rest in queues]
        yield from ((document, at) for document, at, _ in taken if at is not None)
        queues = [(document, rest) for document, at, rest in taken if at is not None]


def _far_apart(size: int) -> Iterator[int]:
    """Each position once: the middle, then the quarters, and so on. Openings seldom hold facts."""
    seen: set[int] = set()
    for halvings in count(1):
        if len(seen) == size:
            return
        for part in range(1, 2**halvings, 2):
            if (at := size * part // 2**halvings) not in seen:
                seen.add(at)
                yield at


def _has_digit(terms: set[str]) -> bool:
    return any(character.isdigit() for term in terms for character in term)
