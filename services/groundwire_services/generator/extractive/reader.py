"""The reader: an extractive question-answering model, which finds an answer in English text."""

from dataclasses import dataclass

import numpy as np

from groundwire_shared.models.bert import Bert, apply_head
from groundwire_shared.models.hub import READER
from groundwire_shared.models.runtime import loaded, open_tokenizer

READER_LANGUAGE = "en"
_MOST_TOKENS = 512
_LONGEST_ANSWER = 30
_SPANS_KEPT = 20


@dataclass(frozen=True)
class Span:
    """The offsets of a possible answer."""

    start: int
    end: int
    margin: float
    """In logits, by how much the model prefers this span to saying that there is no answer."""


class Reader:
    """A BERT model with a head that scores the start and the end of an answer."""

    def __init__(self) -> None:
        folder = READER.fetch()
        self._tokenizer, self._model = open_tokenizer(folder), Bert(folder, heads=["qa_outputs"])
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def __call__(self, question: str, text: str) -> list[Span]:
        """The likeliest answers, best first."""
        tokens = self._tokenizer.encode(question, text)
        starts, ends = apply_head(self._model.heads[0], self._model(tokens.ids)).T
        own = np.flatnonzero([part == 1 for part in tokens.sequence_ids])
        margins = starts[own, None] + ends[own] - starts[0] - ends[0]
        length = own - own[:, None]
        margins[(length < 0) | (length >= _LONGEST_ANSWER)] = -np.inf
        best = np.unravel_index(np.argsort(-margins, axis=None)[:_SPANS_KEPT], margins.shape)
        offsets = tokens.offsets
        return [
            Span(offsets[own[first]][0], offsets[own[last]][1], float(margins[first, last]))
            for first, last in zip(*best, strict=True)
            if np.isfinite(margins[first, last])
        ]


def reader() -> Reader:
    return loaded(READER.name, Reader)


def read(question: str, text: str) -> list[Span]:
    return reader()(question, text)
