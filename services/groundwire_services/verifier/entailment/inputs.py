"""What the tuned model reads, and which of it the upper layers keep. Training uses the same."""

from dataclasses import dataclass
from typing import Self

from tokenizers import Tokenizer

from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_shared.text.words import WORD, terms_of

PRUNING_LAYER = 4
"""After this layer's attention, counted from 0, most of the evidence's tokens are dropped."""
NEIGHBOUR_WEIGHTS = (0.5, 1.0, 0.5)
"""A token shares its importance with its neighbours, so that phrases are kept whole."""
WORD_LAYERS = (7, 9, 11)
"""The layers whose outputs give the risk of each word."""
_FEWEST_KEPT, _KEPT_ONE_IN = 40, 3


def question_prefix(pair: ClaimPair) -> str:
    """The text that goes before the window. In a conversation, the window has the user's words."""
    question = "" if pair.index.turns else pair.statement.question
    is_shown = question and not _could_back_claim(question, pair)
    return f'Someone asks "{question}" ' if is_shown else ""


def _could_back_claim(question: str, pair: ClaimPair) -> bool:
    """Whether the model might take it for evidence, as it does "Why is it made in Spain?"."""
    with pair.index.reading():
        claimed = {term for term in pair.terms if term}
        repeated = claimed.intersection(terms_of(question))
        return repeated == claimed or not all(map(pair.focus.knows, repeated))


@dataclass(frozen=True)
class Tokens:
    """One input: `[CLS] evidence [SEP] claim [SEP]`."""

    ids: list[int]
    evidence_offsets: list[int]
    """Where each token of the evidence starts in its text."""
    words: list[list[int]]
    """For each word of the claim, the tokens that spell it, counted from the claim's first."""

    @classmethod
    def of(cls, tokenizer: Tokenizer, evidence: str, claim: str) -> Self:
        tokens = tokenizer.encode(evidence, claim)
        spans = list(zip(tokens.offsets, tokens.sequence_ids, strict=True))
        own = list(enumerate(span for span, part in spans if part == 1))
        words = [
            [at for at, (start, end) in own if start < word.end() and word.start() < end] or [0]
            for word in WORD.finditer(claim)
        ]
        return cls(tokens.ids, [start for (start, _), part in spans if part == 0], words)

    @property
    def evidence_length(self) -> int:
        return len(self.evidence_offsets)

    @property
    def kept(self) -> int:
        """How many of the evidence's tokens stay: those that the claim attends to most."""
        return min(self.evidence_length, max(_FEWEST_KEPT, self.evidence_length // _KEPT_ONE_IN))
