"""A text's meaning as a vector, in which English and French are near each other."""

import numpy as np

from groundwire_shared.models.bert import Bert
from groundwire_shared.models.hub import EMBEDDER
from groundwire_shared.models.running import loaded, open_tokenizer

DIMENSIONS = 384
_MOST_TOKENS = 256
"""The model was trained on 128. What lies beyond is still found by its words."""


class Embedder:
    def __init__(self) -> None:
        folder = EMBEDDER.fetch()
        self._tokenizer, self._model = open_tokenizer(folder), Bert(folder)
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def __call__(self, text: str) -> list[float]:
        mean = self._model(self._tokenizer.encode(text).ids).mean(axis=0)
        vector: list[float] = (mean / np.linalg.norm(mean)).tolist()
        return vector


def embedder() -> Embedder:
    return loaded(EMBEDDER.name, Embedder)
