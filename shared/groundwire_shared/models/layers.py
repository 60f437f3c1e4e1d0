"""The parts that every transformer encoder here is built from."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from groundwire_shared.models.graph import Floats, Graph, Tensor


class Layers:
    """Adds a transformer's layers to a graph, with any adapters merged into its weights."""

    def __init__(
        self, graph: Graph, weights: safe_open, config: dict[str, int], adapters: Path | None = None
    ) -> None:
        stored = load_file(adapters) if adapters else {}
        self._adapters = {name: array.astype(np.float32) for name, array in stored.items()}
        self.graph, self.op, self._weights = graph, graph.op, weights
        self.depth, self.heads = config["num_hidden_layers"], config["num_attention_heads"]
        self.epsilon = config["layer_norm_eps"]

    def by_head(self, state: Tensor, *projections: tuple[Floats, Floats]) -> list[Tensor]:
        return [
            self.op("Transpose", self.op("Reshape", rows, [0, self.heads, -1]), perm=[1, 0, 2])
            for rows in self.graph.dense(state, *projections)
        ]

    def attend(self, weights: Tensor, value: Tensor) -> Tensor:
        attended = self.op("MatMul", weights, value)
        return self.op("Reshape", self.op("Transpose", attended, perm=[1, 0, 2]), [0, -1])

    def block(self, attended: Tensor, state: Tensor, name: str) -> Tensor:
        """The rest of a layer, after its attention."""
        mixed = self._residual(attended, state, f"{name}.attention.output")
        [wide] = self.graph.dense(mixed, self.layer(f"{name}.intermediate.dense"))
        return self._residual(self.op("Gelu", wide), mixed, f"{name}.output")

    def normalise(self, state: Tensor, name: str) -> Tensor:
        return self.op("LayerNormalization", state, *self.layer(name), epsilon=self.epsilon)

    def layer(self, name: str) -> tuple[Floats, Floats]:
        weight = self.read(f"{name}.weight")
        if f"{name}.up" in self._adapters:
            weight = weight + self._adapters[f"{name}.up"] @ self._adapters[f"{name}.down"]
        return weight, self.read(f"{name}.bias")

    def read(self, name: str) -> Floats:
        if name in self._adapters:  # A head that was trained with the adapters.
            return self._adapters[name]
        return np.asarray(self._weights.get_tensor(name), dtype=np.float32)  # type: ignore[no-untyped-call]

    def halved(self, name: str) -> NDArray[np.float16]:
        """A weight tensor at half precision."""
        return self.read(name).astype(np.float16)

    def _residual(self, update: Tensor, state: Tensor, name: str) -> Tensor:
        [projected] = self.graph.dense(update, self.layer(f"{name}.dense"))
        return self.normalise(self.op("Add", projected, state), f"{name}.LayerNorm")
