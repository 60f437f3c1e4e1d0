"""The reranker in PyTorch. It computes what `retriever/reranker.py` does."""

from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from fit.adapted import AdaptedNetwork
from fit.questions import GradedPassage
from groundwire_services.retriever.reranker import HEAD_LAYERS, Tokens, reranker_tokenizer

_FIRST_ADAPTED = 2
_ATTENTION = [f"attention.self.{part}" for part in ("query", "key", "value")]
_ADAPTED = (*_ATTENTION, "attention.output.dense", "intermediate.dense", "output.dense")
_HAZARD_LOSS = 0.3
_cross_entropy = functional.binary_cross_entropy_with_logits


class RerankerNetwork(AdaptedNetwork[GradedPassage]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "roberta")
        self._tokenizer = reranker_tokenizer(folder)
        positions = self._weights["roberta.embeddings.position_embeddings.weight"]
        segment = self._weights["roberta.embeddings.token_type_embeddings.weight"][0]
        self._positions = positions[self._config["pad_token_id"] + 1 :] + segment
        self._add_head("sentences", len(HEAD_LAYERS), bias=-2.0)
        self._add_head("hazard", len(HEAD_LAYERS), bias=-1.0)
        self._add_adapters(self._names(_FIRST_ADAPTED, *_ADAPTED))

    def losses(self, batch: Sequence[GradedPassage]) -> list[Tensor]:
        inputs = [Tokens.of(self._tokenizer, p.question, p.place, p.sentences) for p in batch]
        return list(map(self._loss, batch, inputs, self._states(inputs)))

    def _loss(self, example: GradedPassage, tokens: Tokens, states: Tensor) -> Tensor:
        summary = states[0, -self._config["hidden_size"] :]
        pooled = functional.linear(summary, *self._layer("classifier.dense")).tanh()
        passage = functional.linear(pooled, *self._layer("classifier.out_proj"))[0]
        loss = _cross_entropy(passage, passage.new_tensor(any(example.answering)))
        by_token = self._head(states, "sentences")
        read = [at for at, own in enumerate(tokens.sentences) if own]
        sentences = torch.stack([by_token[tokens.sentences[at]].mean() for at in read])
        targets = sentences.new_tensor([example.answering[at] for at in read])
        loss += _cross_entropy(sentences, targets, reduction="sum") / len(read) ** 0.5
        if targets.any():  # Which sentence is best matters more than how good each one is.
            loss -= sentences.log_softmax(0)[targets > 0].logsumexp(0)
        if example.is_hazardous is not None:
            hazard = self._head(states[tokens.question], "hazard").mean()
            loss += _HAZARD_LOSS * _cross_entropy(hazard, hazard.new_tensor(example.is_hazardous))
        return loss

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
