"""Embeds texts as vectors, with a multilingual model."""

from collections.abc import Sequence

import numpy as np

from groundwire_shared.models.bert import Bert
from groundwire_shared.models.hub import EMBEDDER
from groundwire_shared.models.runtime import in_background, loaded, on_each, open_tokenizer

DIMENSIONS = 384
_MOST_TOKENS = 256
"""The model was trained on 128 tokens. Text beyond this limit is still found by BM25."""


class Embedder:
    """A BERT model with mean pooling. Its vectors have length 1."""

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


async def embed_all(texts: Sequence[str]) -> list[list[float]]:
    return await on_each(await in_background(embedder), texts) if texts else []
