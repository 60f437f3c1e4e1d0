"""A DeBERTa-v3 classifier on ONNX Runtime, built straight from its published weights.

Writing the graph out takes PyTorch off the list of requirements, exposes the inner layers, and
lets the position terms be computed once. It reads one sequence at a time, so there is no padding
and no mask, and a result never depends on what else was in the batch.
"""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open

from groundwire_shared.models.graph import Floats, Graph, Tensor
from groundwire_shared.models.layers import Layers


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
    """A DeBERTa-v3 sequence classifier that can also return its hidden states."""

    def __init__(self, folder: Path, *, layers: Sequence[int] = (), quantised: bool = True) -> None:
        """`layers` are the hidden states to return: 0 is the embeddings, 12 the last of twelve."""
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._buckets: int = config["position_buckets"]
        self._farthest: int = config["max_position_embeddings"] - 1
        with safe_open(folder / "model.safetensors", "numpy") as weights:
            # Most of the parameters are here. They stay at half precision, outside the graph.
            self._embeddings = weights.get_tensor("deberta.embeddings.word_embeddings.weight")
            builder = _Builder(Graph(quantised=quantised), weights, config)
            states = builder.encoder()
            outputs = [builder.classifier(states[-1]), *(states[layer] for layer in layers)]
        inputs = {"tokens": (TensorProto.FLOAT, 2)}
        inputs |= dict.fromkeys(("rising", "falling"), (TensorProto.INT64, 1))
        self._session = builder.graph.session(inputs, outputs)

    def __call__(self, token_ids: Sequence[int]) -> tuple[Floats, list[Floats]]:
        """The logits, and for each of the chosen layers one vector per token."""
        distances = np.arange(1 - len(token_ids), len(token_ids) + 1)
        inputs = {
            "tokens": self._embeddings[token_ids].astype(np.float32),
            "rising": self._bucket(distances),
            "falling": self._bucket(-distances),
        }
        logits, *states = self._session.run(None, inputs)
        return logits[0], states

    def _bucket(self, distances: NDArray[np.int64]) -> NDArray[np.int64]:
        """The position bucket of each distance: one each when near, on a log scale when far."""
        near = self._buckets // 2
        size = np.maximum(np.abs(distances), 1)
        far = near + np.ceil(np.log(size / near) / math.log(self._farthest / near) * (near - 1))
        signed = np.where(size <= near, distances, np.sign(distances) * far)
        return np.asarray(np.clip(signed + self._buckets, 0, 2 * self._buckets - 1), np.int64)


class _Builder(Layers):
    """Builds DeBERTa's ONNX graph."""

    def __init__(self, graph: Graph, weights: safe_open, config: dict[str, int]) -> None:
        super().__init__(graph, weights, config)
        self._scale = np.float32((3 * config["hidden_size"] / self.heads) ** -0.5)
        self._length = self.op("Shape", "tokens", end=1)

        positions = self.read("deberta.encoder.rel_embeddings.weight")
        gain, shift = self.layer("deberta.encoder.LayerNorm")
        centred = positions - positions.mean(axis=1, keepdims=True)
        spread = np.sqrt(centred.var(axis=1, keepdims=True) + self.epsilon)
        self._positions = centred / spread * gain + shift

    def encoder(self) -> list[Tensor]:
        states = [self.normalise("tokens", "deberta.embeddings.LayerNorm")]
        for layer in range(self.depth):
            name = f"deberta.encoder.layer.{layer}"
            attended = self._attention(states[-1], f"{name}.attention.self")
            states.append(self.block(attended, states[-1], name))
        return states

    def classifier(self, state: Tensor) -> Tensor:
        first = self.op("Slice", state, [0], [1])
        pooled = self.op("Gelu", self.op("Gemm", first, *self.layer("pooler.dense"), transB=1))
        return self.op("Gemm", pooled, *self.layer("classifier"), transB=1)

    def _attention(self, state: Tensor, name: str) -> Tensor:
        weight, bias = self.layer(f"{name}.query_proj")
        to_query = (weight * self._scale, bias * self._scale)
        to_key = self.layer(f"{name}.key_proj")
        query, key, value = self.by_head(state, to_query, to_key, self.layer(f"{name}.value_proj"))
        by_content = self.op("FusedMatMul", query, key, transB=1)
        to_position = self._by_distance(query, to_key, "falling")
        from_position = self.op(
            "Transpose", self._by_distance(key, to_query, "rising"), perm=[0, 2, 1]
        )
        scores = self.op("Add", self.op("Add", by_content, to_position), from_position)
        return self.attend(scores, value)

    def _by_distance(
        self, content: Tensor, projection: tuple[Floats, Floats], order: str
    ) -> Tensor:
        """Each token's score for its distance to each other token."""
        weight, bias = projection
        table = (self._positions @ weight.T + bias).reshape(len(self._positions), self.heads, -1)
        in_reach = self.op("Gather", table.transpose(1, 0, 2), order, axis=1)
        scores = self.op("FusedMatMul", content, in_reach, transB=1)
        # Row i needs its columns shifted by i. Reading the rows one short does that.
        length, last = self._length, self.op("Sub", self._length, [1])
        end = self.op("Add", last, self.op("Mul", length, self.op("Add", length, last)))
        flat = self.op("Slice", self.op("Reshape", scores, [self.heads, -1]), last, end, [1])
        shifted = self.op("Reshape", flat, self.op("Concat", [self.heads], length, [-1], axis=0))
        return self.op("Slice", shifted, [0], length, [2])
