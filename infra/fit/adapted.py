"""A transformer in PyTorch, with frozen published weights and trainable low-rank adapters.

A batch is one matrix of all its inputs' tokens, with no padding, and only attention takes the
inputs one at a time.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from fit.int8_linear import Int8Linear

Example = TypeVar("Example")

_RANK = 16


class AdaptedNetwork(ABC, Generic[Example]):
    batch = 16
    """The examples in one step of training."""

    def __init__(self, folder: Path, root: str) -> None:
        self._config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._root, self._depth = root, self._config["num_hidden_layers"]
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        published = load_file(folder / "model.safetensors", str(self._device))
        self._embeddings = published.pop(f"{root}.embeddings.word_embeddings.weight")
        self._weights = {name: tensor.float() for name, tensor in published.items()}
        self._int8 = {
            name.removesuffix(".weight"): Int8Linear(weight)
            for name, weight in self._weights.items()
            if self._device.type == "cpu" and ".layer." in name and weight.dim() == 2
        }
        self.parameters: dict[str, nn.Parameter] = {}

    @abstractmethod
    def losses(self, batch: Sequence[Example]) -> list[Tensor]:
        """The loss of each example."""

    def _add_head(self, name: str, layers: int, bias: float) -> None:
        """Adds a linear head on the outputs of so many layers."""
        self._add(f"{name}.weight", torch.zeros(1, layers * self._config["hidden_size"]))
        self._add(f"{name}.bias", torch.tensor([bias]))

    def _add_adapters(self, names: Iterable[str]) -> None:
        """Adds adapters that change nothing yet."""
        for name in names:
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self._add(f"{name}.down", torch.randn(_RANK, inputs) / inputs**0.5)
            self._add(f"{name}.up", torch.zeros(outputs, _RANK))

    def _add(self, name: str, initial: Tensor) -> None:
        self.parameters[name] = nn.Parameter(initial.to(self._device))

    def _names(self, first_layer: int, *parts: str) -> list[str]:
        layers = range(first_layer, self._depth)
        return [f"{self._root}.encoder.layer.{at}.{part}" for at in layers for part in parts]

    def _block(self, attended: Tensor, state: Tensor, name: str) -> Tensor:
        """The rest of a layer, after its attention."""
        state = self._residual(attended, state, f"{name}.attention.output")
        wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
        return self._residual(wide, state, f"{name}.output")

    def _dense(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = self._layer(name)
        output = (self._int8[name](rows) if self._int8 else rows @ weight.T) + bias
        if f"{name}.up" in self.parameters:
            output += rows @ self.parameters[f"{name}.down"].T @ self.parameters[f"{name}.up"].T
        return output

    def _head(self, rows: Tensor, name: str) -> Tensor:
        head = self.parameters[f"{name}.weight"], self.parameters[f"{name}.bias"]
        return functional.linear(rows, *head)[:, 0]

    def _residual(self, update: Tensor, state: Tensor, name: str) -> Tensor:
        return self._normalise(state + self._dense(update, f"{name}.dense"), f"{name}.LayerNorm")

    def _normalise(self, rows: Tensor, name: str) -> Tensor:
        epsilon = self._config["layer_norm_eps"]
        return functional.layer_norm(rows, rows.shape[1:], *self._layer(name), epsilon)

    def _by_head(self, rows: Tensor) -> Tensor:
        return rows.view(len(rows), self._config["num_attention_heads"], -1).transpose(0, 1)

    def _layer(self, name: str) -> tuple[Tensor, Tensor]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
