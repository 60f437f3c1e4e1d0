"""Whether a passage answers a question, and which of its sentences do."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Self

import numpy as np
from tokenizers import Tokenizer

from groundwire_shared.models.bert import Bert, apply_head
from groundwire_shared.models.hub import GRADER
from groundwire_shared.models.runtime import loaded, open_tokenizer

ADAPTERS = Path(__file__).with_name("reranker.safetensors")
HEAD_LAYERS = (5, 8, 11)
"""The layers whose outputs give the grades of the sentences."""
_MOST_TOKENS = 512
_UNREAD = -10.0


@dataclass(frozen=True)
class Grades:
    """Logits: above 0, the thing is more likely so than not."""

    passage: float
    """That the passage answers the question."""
    sentences: list[float]
    """That each sentence gives the answer."""


@dataclass(frozen=True)
class Tokens:
    """One input, in training as in use: the question, the passage's headings and its sentences."""

    ids: list[int]
    sentences: list[list[int]]
    """The positions of each sentence's tokens. One that did not fit has none."""

    @classmethod
    def of(cls, tokenizer: Tokenizer, question: str, place: str, sentences: Sequence[str]) -> Self:
        tokens = tokenizer.encode(question, f"{place}\n{' '.join(sentences)}")
        parts = enumerate(tokens.sequence_ids)
        ends = [(at, tokens.offsets[at][1]) for at, part in parts if part == 1]
        starts = accumulate((len(each) + 1 for each in sentences), initial=len(place) + 1)
        return cls(
            tokens.ids,
            [[at for at, end in ends if a < end < b] for a, b in pairwise(starts)],
        )


class Reranker:
    """A published cross-encoder with Groundwire's adapters, which reads both texts together."""

    def __init__(self, adapters: Path = ADAPTERS) -> None:
        folder = GRADER.fetch()
        self._tokenizer = reranker_tokenizer(folder)
        heads = ("classifier.dense", "classifier.out_proj", "sentences")
        self._model = Bert(folder, heads=heads, adapters=adapters, layers=HEAD_LAYERS)

    def __call__(self, question: str, place: str, sentences: Sequence[str]) -> Grades:
        tokens = Tokens.of(self._tokenizer, question, place, sentences)
        if len(tokens.ids) < _MOST_TOKENS or len(sentences) < 2:
            return self._grades(tokens)
        # A table grows when each row is read with its header, and may not fit in one input.
        half = len(sentences) // 2
        one, two = (self(question, place, part) for part in (sentences[:half], sentences[half:]))
        return Grades(max(one.passage, two.passage), one.sentences + two.sentences)

    def tokens_in(self, word: str) -> int:
        return len(self._tokenizer.encode(word, add_special_tokens=False))

    def _grades(self, tokens: Tokens) -> Grades:
        pooler, passage, sentence = self._model.heads
        states = self._model(tokens.ids)
        pooled = np.tanh(apply_head(pooler, states[0, -len(pooler[0]) :]))
        by_token = apply_head(sentence, states)
        return Grades(
            passage=float(apply_head(passage, pooled)[0]),
            sentences=[float(by_token[own].mean()) if own else _UNREAD for own in tokens.sentences],
        )


def reranker_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = open_tokenizer(folder)
    tokenizer.enable_truncation(_MOST_TOKENS)
    return tokenizer


def reranker() -> Reranker:
    return loaded(GRADER.name, Reranker)
