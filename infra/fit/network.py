"""The checker in PyTorch, with frozen published weights and trainable low-rank adapters.

It computes what `verifier/entailment/graph.py` does. A batch is one matrix of all its inputs'
tokens, with no padding, and only attention takes the inputs one at a time.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from fit.int8_linear import Int8Linear
from groundwire_services.verifier.entailment.inputs import (
    NEIGHBOUR_WEIGHTS,
    PRUNING_LAYER,
    WORD_LAYERS,
    Tokens,
)
from groundwire_shared.models.deberta import position_buckets

_RANK = 16
# Not the query or the key: the position tables come from those, and could no longer be cached.
_ADAPTED = (
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
_LABELS = ("entailment", "neutral", "contradiction")


class Network:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._depth, self._heads = (
            self._config[f"num_{n}"] for n in ("hidden_layers", "attention_heads")
        )
        self._label_order = [self._config["label2id"][label] for label in _LABELS]
        self._device = device
        published = load_file(folder / "model.safetensors", str(device))
        self._embeddings = published.pop("deberta.embeddings.word_embeddings.weight")
        self._weights = {name: tensor.float() for name, tensor in published.items()}
        self._int8 = {
            name.removesuffix(".weight"): Int8Linear(weight)
            for name, weight in self._weights.items()
            if device.type == "cpu" and ".layer." in name and weight.dim() == 2
        }
        positions = self._weights["deberta.encoder.rel_embeddings.weight"]
        positions = self._normalise(positions, "deberta.encoder.LayerNorm")
        self._position_tables = {
            name: self._by_head(functional.linear(positions, *self._layer(name)))
            for name in self._names(0, "attention.self.query_proj", "attention.self.key_proj")
        }
        self.parameters = {
            name: nn.Parameter(tensor.to(device)) for name, tensor in self._initial().items()
        }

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
            state = self._residual(attended, state, f"{name}.attention.output")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._residual(wide, state, f"{name}.output")
            if layer in WORD_LAYERS:
                word_states.append(state)
        first = torch.stack([rows[0] for rows in state.split(lengths)])
        pooled = functional.gelu(functional.linear(first, *self._layer("pooler.dense")))
        logits = functional.linear(pooled, *self._layer("classifier"))
        head = self.parameters["words.weight"], self.parameters["words.bias"]
        odds = functional.linear(torch.cat(word_states, dim=1), *head)[:, 0].split(lengths)
        own = [each[tokens.kept + 2 : -1] for each, tokens in zip(odds, batch, strict=True)]
        return logits[:, self._label_order], own

    def _initial(self) -> dict[str, Tensor]:
        """Adapters that change nothing yet, and a word head that takes most words for true."""
        width = len(WORD_LAYERS) * self._config["hidden_size"]
        initial = {"words.weight": torch.zeros(1, width), "words.bias": torch.tensor([-2.5])}
        for name in self._names(PRUNING_LAYER, *_ADAPTED):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            initial[f"{name}.down"] = torch.randn(_RANK, inputs) / inputs**0.5
            initial[f"{name}.up"] = torch.zeros(outputs, _RANK)
        return initial

    def _names(self, first_layer: int, *parts: str) -> list[str]:
        layers = range(first_layer, self._depth)
        return [f"deberta.encoder.layer.{layer}.{part}" for layer in layers for part in parts]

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
            distances = (at[:, None] - at + length - 1).expand(self._heads, -1, -1)
            to_position = (query @ key_table[:, buckets].mT).gather(2, distances)
            from_position = (key @ query_table[:, buckets].mT).gather(2, distances.mT).mT
            scores = (query @ key.mT + to_position + from_position) / (3 * query.shape[2]) ** 0.5
            attention.append(scores.softmax(dim=-1))
            outputs.append((attention[-1] @ value).transpose(0, 1).flatten(1))
        return torch.cat(outputs), attention

    def _dense(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = self._layer(name)
        output = (self._int8[name](rows) if self._int8 else rows @ weight.T) + bias
        if f"{name}.up" in self.parameters:
            output += rows @ self.parameters[f"{name}.down"].T @ self.parameters[f"{name}.up"].T
        return output

    def _residual(self, update: Tensor, state: Tensor, name: str) -> Tensor:
        return self._normalise(state + self._dense(update, f"{name}.dense"), f"{name}.LayerNorm")

    def _normalise(self, rows: Tensor, name: str) -> Tensor:
        epsilon = self._config["layer_norm_eps"]
        return functional.layer_norm(rows, rows.shape[1:], *self._layer(name), epsilon)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.view(len(rows), self._heads, -1).transpose(0, 1)

    def _layer(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]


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
