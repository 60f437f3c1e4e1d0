"""The checker in PyTorch. It computes what `verifier/entailment/graph.py` does."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from fit.adapted import AdaptedNetwork
from fit.mix import TrainingExample
from groundwire_services.verifier.entailment.encoder import LABELS
from groundwire_services.verifier.entailment.inputs import (
    NEIGHBOUR_WEIGHTS,
    PRUNING_LAYER,
    WORD_LAYERS,
    Tokens,
)
from groundwire_shared.models.deberta import position_buckets
from groundwire_shared.models.runtime import open_tokenizer

_WORD_LOSS = 2.0
# Not the query or the key: the position tables come from those, and could no longer be cached.
_ADAPTED = (
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


class CheckerNetwork(AdaptedNetwork[TrainingExample]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "deberta")
        self._tokenizer = open_tokenizer(folder)
        self._label_order = [self._config["label2id"][label] for label in LABELS]
        positions = self._weights["deberta.encoder.rel_embeddings.weight"]
        positions = self._normalise(positions, "deberta.encoder.LayerNorm")
        self._position_tables = {
            name: self._by_head(functional.linear(positions, *self._layer(name)))
            for name in self._names(0, "attention.self.query_proj", "attention.self.key_proj")
        }
        self._add_head("words", len(WORD_LAYERS), bias=-2.5)  # Most words are true.
        self._add_adapters(self._names(PRUNING_LAYER, *_ADAPTED))

    def losses(self, batch: Sequence[TrainingExample]) -> list[Tensor]:
        inputs = [Tokens.of(self._tokenizer, each.evidence, each.claim) for each in batch]
        return list(map(_loss, batch, inputs, *self(inputs)))

    def __call__(self, batch: Sequence[Tokens]) -> tuple[Tensor, list[Tensor]]:
        """For each input, the logits of the three labels, and the log odds of each claim token."""
        lengths = [len(tokens.ids) for tokens in batch]
        ids = torch.tensor([each for tokens in batch for each in tokens.ids], device=self._device)
        state = self._normalise(self._embeddings[ids].float(), "deberta.embeddings.LayerNorm")
        attention: list[Tensor] = []
        word_states = []
        for layer in range(self._depth):
            name, below = f"deberta.encoder.layer.{layer}", attention
            attended, attention = self._attend(state, lengths, f"{name}.attention.self")
            if layer == PRUNING_LAYER:
                masks = list(map(_kept_tokens, batch, below, attention))
                lengths, kept = [int(mask.sum()) for mask in masks], torch.cat(masks)
                state, attended = state[kept], attended[kept]
            state = self._block(attended, state, name)
            if layer in WORD_LAYERS:
                word_states.append(state)
        first = torch.stack([rows[0] for rows in state.split(lengths)])
        pooled = functional.gelu(functional.linear(first, *self._layer("pooler.dense")))
        logits = functional.linear(pooled, *self._layer("classifier"))
        odds = self._head(torch.cat(word_states, dim=1), "words").split(lengths)
        own = [each[tokens.kept + 2 : -1] for each, tokens in zip(odds, batch, strict=True)]
        return logits[:, self._label_order], own

    def _attend(self, state: Tensor, lengths: list[int], name: str) -> tuple[Tensor, list[Tensor]]:
        """The attended values, and each input's attention weights."""
        query_table, key_table = (
            self._position_tables[f"{name}.{p}_proj"] for p in ("query", "key")
        )
        projections = (
            map(self._by_head, self._dense(state, f"{name}.{part}_proj").split(lengths))
            for part in ("query", "key", "value")
        )
        outputs, attention = [], []
        for length, query, key, value in zip(lengths, *projections, strict=True):
            buckets = position_buckets(np.arange(1 - length, length), self._config)
            at = torch.arange(length, device=self._device)
            distances = (at[:, None] - at + length - 1).expand(len(query), -1, -1)
            to_position = (query @ key_table[:, buckets].mT).gather(2, distances)
            from_position = (key @ query_table[:, buckets].mT).gather(2, distances.mT).mT
            scores = (query @ key.mT + to_position + from_position) / (3 * query.shape[2]) ** 0.5
            attention.append(scores.softmax(dim=-1))
            outputs.append((attention[-1] @ value).transpose(0, 1).flatten(1))
        return torch.cat(outputs), attention


def _loss(example: TrainingExample, tokens: Tokens, logits: Tensor, odds: Tensor) -> Tensor:
    """Cross-entropy of the claim's possible labels, and of its words where those are marked."""
    loss = -logits.log_softmax(0)[list(example.labels)].logsumexp(0)
    if example.false_words is None:
        return loss
    words = torch.stack([odds[own].mean() for own in tokens.words])
    targets = words.new_tensor(example.false_words)
    return loss + _WORD_LOSS * functional.binary_cross_entropy_with_logits(words, targets)


def _kept_tokens(tokens: Tokens, *attention: Tensor) -> Tensor:
    """A mask of the markers, the claim, and the evidence that the claim attends to most."""
    end = 1 + tokens.evidence_length
    importance = torch.stack([layer[:, end + 1 : -1, 1:end].amax(1).sum(0) for layer in attention])
    kernel = importance.new_tensor([[NEIGHBOUR_WEIGHTS]])
    shared = functional.conv1d(importance.sum(0)[None, None], kernel, padding=1)[0, 0]
    mask = importance.new_ones(len(tokens.ids), dtype=torch.bool)
    mask[1:end] = False
    mask[1 + shared.topk(tokens.kept).indices] = True
    return mask
