"""A DeBERTa-v3 classifier on ONNX Runtime, built straight from its published weights.

Writing the graph out takes PyTorch off the list of requirements, exposes the inner layers, and
lets the position terms be computed once. It reads one sequence at a time, so there is no padding
and no mask, and a result never depends on what else was in the batch.
"""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open

from groundwire_shared.models.graph import Floats, Graph, Tensor
from groundwire_shared.models.layers import Layers

INPUT_TYPES = {
    "tokens": (TensorProto.FLOAT, 2),
    "rising": (TensorProto.INT64, 1),
    "falling": (TensorProto.INT64, 1),
}


def is_deberta_v3(config: Mapping[str, object]) -> bool:
    """Whether the model is built the way that this module builds it."""
    needed = {
        "model_type": "deberta-v2",
        "relative_attention": True,
        "share_att_key": True,
        "position_biased_input": False,
        "norm_rel_ebd": "layer_norm",
        "type_vocab_size": 0,
    }
    return needed.items() <= config.items() and not config.get("conv_kernel_size")


class Deberta:
    """A DeBERTa-v3 sequence classifier."""

    def __init__(self, folder: Path, *, quantised: bool = False) -> None:
        self._inputs = DebertaInputs(folder)
        with safe_open(folder / "model.safetensors", "numpy") as weights:
            layers = DebertaLayers(Graph(quantised=quantised), weights, self._inputs.config)
            state = layers.embedded()
            for layer in range(layers.depth):
                state = layers.block(layers.attention(state, layer)[0], state, layer_name(layer))
            self._session = layers.graph.session(INPUT_TYPES, [layers.classifier(state)])

    def __call__(self, token_ids: Sequence[int]) -> Floats:
        logits: Floats = self._session.run(None, self._inputs(token_ids))[0][0]
        return logits


class DebertaInputs:
    """Makes the graph's inputs from token ids."""

    def __init__(self, folder: Path) -> None:
        self.config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        # Most of the parameters are embeddings. They stay in the file, which is mapped to memory.
        self._file = cast("Any", safe_open(folder / "model.safetensors", "numpy"))
        self._embeddings = self._file.get_slice("deberta.embeddings.word_embeddings.weight")

    def __call__(self, token_ids: Sequence[int]) -> dict[str, NDArray[Any]]:
        rows = [self._embeddings[each : each + 1] for each in token_ids]
        distances = np.arange(1 - len(token_ids), len(token_ids) + 1)
        return {
            "tokens": np.concatenate(rows, dtype=np.float32),
            "rising": position_buckets(distances, self.config),
            "falling": position_buckets(-distances, self.config),
        }


def layer_name(layer: int) -> str:
    return f"deberta.encoder.layer.{layer}"


def position_buckets(distances: NDArray[np.int64], config: Mapping[str, int]) -> NDArray[np.int64]:
    """The position bucket of each distance: one each when near, on a log scale when far."""
    buckets, farthest = config["position_buckets"], config["max_position_embeddings"] - 1
    near, size = buckets // 2, np.maximum(np.abs(distances), 1)
    far = near + np.ceil(np.log(size / near) / math.log(farthest / near) * (near - 1))
    signed = np.where(size <= near, distances, np.sign(distances) * far)
    return np.asarray(np.clip(signed + buckets, 0, 2 * buckets - 1), np.int64)


class DebertaLayers(Layers):
    """Builds DeBERTa's ONNX graph."""

    def __init__(
        self, graph: Graph, weights: safe_open, config: dict[str, int], adapters: Path | None = None
    ) -> None:
        super().__init__(graph, weights, config, adapters)
        self._scale = np.float32((3 * config["hidden_size"] / self.heads) ** -0.5)

        positions = self.read("deberta.encoder.rel_embeddings.weight")
        gain, shift = self.layer("deberta.encoder.LayerNorm")
        centred = positions - positions.mean(axis=1, keepdims=True)
        spread = np.sqrt(centred.var(axis=1, keepdims=True) + self.epsilon)
        self._positions = centred / spread * gain + shift

    def embedded(self) -> Tensor:
        return self.normalise("tokens", "deberta.embeddings.LayerNorm")

    def classifier(self, state: Tensor) -> Tensor:
        first = self.op("Slice", state, [0], [1])
        pooled = self.op("Gelu", self.op("Gemm", first, *self.layer("pooler.dense"), transB=1))
        return self.op("Gemm", pooled, *self.layer("classifier"), transB=1)

    def attention(self, state: Tensor, layer: int) -> tuple[Tensor, Tensor]:
        """The attended values, and the attention weights by head, query and key."""
        name, length = f"{layer_name(layer)}.attention.self", self.op("Shape", state, end=1)
        weight, bias = self.layer(f"{name}.query_proj")
        to_query = (weight * self._scale, bias * self._scale)
        to_key = self.layer(f"{name}.key_proj")
        query, key, value = self.by_head(state, to_query, to_key, self.layer(f"{name}.value_proj"))
        by_content = self.op("FusedMatMul", query, key, transB=1)
        to_position = self._by_distance(query, to_key, "falling", length)
        from_position = self.op(
            "Transpose", self._by_distance(key, to_query, "rising", length), perm=[0, 2, 1]
        )
        scores = self.op("Add", self.op("Add", by_content, to_position), from_position)
        weights = self.op("Softmax", scores)
        return self.attend(weights, value), weights

    def _by_distance(
        self, content: Tensor, projection: tuple[Floats, Floats], order: str, length: Tensor
    ) -> Tensor:
        """Each token's score for its distance to each other token."""
        weight, bias = projection
        table = (self._positions @ weight.T + bias).reshape(len(self._positions), self.heads, -1)
        # The distances are those of the whole input, and the content may have fewer tokens.
        middle = self.op("Shape", "tokens", end=1)
        buckets = self.op(
            "Slice", order, self.op("Sub", middle, length), self.op("Add", middle, length)
        )
        in_reach = self.op("Gather", table.transpose(1, 0, 2), buckets, axis=1)
        scores = self.op("FusedMatMul", content, in_reach, transB=1)
        # Row i needs its columns shifted by i. Reading the rows one short does that.
        last = self.op("Sub", length, [1])
        end = self.op("Add", last, self.op("Mul", length, self.op("Add", length, last)))
        flat = self.op("Slice", self.op("Reshape", scores, [self.heads, -1]), last, end, [1])
        shifted = self.op("Reshape", flat, self.op("Concat", [self.heads], length, [-1], axis=0))
        return self.op("Slice", shifted, [0], length, [2])
