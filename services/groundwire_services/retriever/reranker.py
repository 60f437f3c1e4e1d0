"""How relevant a text is to a question, by a model that reads the two together."""

import numpy as np

from groundwire_shared.models.bert import Bert, apply_head
from groundwire_shared.models.hub import GRADER
from groundwire_shared.models.runtime import loaded, open_tokenizer

_MOST_TOKENS = 512


class Reranker:
    """A cross-encoder that scores a text against a question."""

    def __init__(self) -> None:
        folder = GRADER.fetch()
        self._tokenizer = open_tokenizer(folder)
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._model = Bert(folder, heads=("classifier.dense", "classifier.out_proj"))

    def __call__(self, question: str, text: str) -> float:
        """A logit: above 0, the text more likely answers the question than not."""
        pooler, scorer = self._model.heads
        summary = self._model(self._tokenizer.encode(question, text).ids)[0]
        return float(apply_head(scorer, np.tanh(apply_head(pooler, summary)))[0])


def reranker() -> Reranker:
    return loaded(GRADER.name, Reranker)
