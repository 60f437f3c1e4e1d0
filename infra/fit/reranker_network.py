"""The reranker in PyTorch. It computes what `retriever/reranker.py` does."""

import math
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from fit.adapted import AdaptedNetwork
from fit.questions import GradedPassage, GradedQuestion
from groundwire_services.retriever.reranker import HEAD_LAYERS, Tokens, reranker_tokenizer

_FIRST_ADAPTED = 2
_ATTENTION = [f"attention.self.{part}" for part in ("query", "key", "value")]
_ADAPTED = (*_ATTENTION, "attention.output.dense", "intermediate.dense", "output.dense")
_SENTENCE_LOSS = 0.6
_cross_entropy = functional.binary_cross_entropy_with_logits


class RerankerNetwork(AdaptedNetwork[GradedQuestion]):
    batch = 8

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "roberta")
        self._tokenizer = reranker_tokenizer(folder)
        positions = self._weights["roberta.embeddings.position_embeddings.weight"]
        segment = self._weights["roberta.embeddings.token_type_embeddings.weight"][0]
        self._positions = positions[self._config["pad_token_id"] + 1 :] + segment
        self._add_head("sentences", len(HEAD_LAYERS), bias=-2.0)
        self._add_adapters(self._names(_FIRST_ADAPTED, *_ADAPTED))

    def losses(self, batch: Sequence[GradedQuestion]) -> list[Tensor]:
        return list(map(self._loss, batch))

    def _loss(self, question: GradedQuestion) -> Tensor:
        passages = question.passages
        inputs = [Tokens.of(self._tokenizer, question.text, p.place, p.sentences) for p in passages]
        states = self._states(inputs)
        summaries = torch.stack([own[0, -self._config["hidden_size"] :] for own in states])
        pooled = functional.linear(summaries, *self._layer("classifier.dense")).tanh()
        grades = functional.linear(pooled, *self._layer("classifier.out_proj"))[:, 0]
        loss = _choice_loss(grades, [any(passage.answering) for passage in passages])
        for passage, tokens, own in zip(passages, inputs, states, strict=True):
            loss += self._sentence_loss(passage, tokens, own)
        return loss

    def _sentence_loss(self, passage: GradedPassage, tokens: Tokens, states: Tensor) -> Tensor:
        by_token = self._head(states, "sentences")
        read = [at for at, own in enumerate(tokens.sentences) if own]
        grades = torch.stack([by_token[tokens.sentences[at]].mean() for at in read])
        return _SENTENCE_LOSS * _choice_loss(grades, [passage.answering[at] for at in read])

    def _states(self, batch: Sequence[Tokens]) -> Sequence[Tensor]:
        """For each input, the outputs of the heads' layers, end to end."""
        lengths = [len(tokens.ids) for tokens in batch]
        rows = [self._embeddings[each.ids] + self._positions[: len(each.ids)] for each in batch]
        state, states = self._normalise(torch.cat(rows), "roberta.embeddings.LayerNorm"), []
        for layer in range(self._depth):
            name = f"roberta.encoder.layer.{layer}"
            state = self._block(self._attend(state, lengths, name), state, name)
            states.append(state)
        own: Sequence[Tensor] = torch.cat([states[at] for at in HEAD_LAYERS], dim=1).split(lengths)
        return own

    def _attend(self, state: Tensor, lengths: list[int], name: str) -> Tensor:
        projections = (
            [
                self._by_head(rows)[None]
                for rows in self._dense(state, f"{name}.{part}").split(lengths)
            ]
            for part in _ATTENTION
        )
        attended = map(functional.scaled_dot_product_attention, *projections)
        return torch.cat([each[0].transpose(0, 1).flatten(1) for each in attended])


def _choice_loss(grades: Tensor, answering: Sequence[bool]) -> Tensor:
    """The loss of each grade alone, and of the choice of the best, which matters more."""
    targets = grades.new_tensor(answering)
    loss = _cross_entropy(grades, targets, reduction="sum") / math.sqrt(len(grades))
    return loss - grades.log_softmax(0)[targets > 0].logsumexp(0) if any(answering) else loss
