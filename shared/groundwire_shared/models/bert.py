"""BERT and RoBERTa encoders on ONNX Runtime, built straight from their published weights.

As with DeBERTa, a call reads one sequence, so there is no padding and no mask.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from groundwire_shared.models.graph import Floats, Graph, Tensor
from groundwire_shared.models.layers import Layers


class Bert:
    """A BERT or RoBERTa encoder."""

    def __init__(
        self,
        folder: Path,
        *,
        heads: Sequence[str] = (),
        adapters: Path | None = None,
        layers: Sequence[int] = (-1,),
        quantised: bool = True,
    ) -> None:
        """`heads` names the dense layers on top of the encoder that the caller will apply."""
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        is_roberta = "roberta" in config["model_type"]
        with safe_open(folder / "model.safetensors", "numpy") as weights:
            builder = _Builder(Graph(quantised=quantised), weights, config, adapters)
            root = "roberta." if is_roberta else ""
            # Most of the parameters are here. They stay at half precision, outside the graph.
            self._words = builder.halved(f"{root}embeddings.word_embeddings.weight")
            positions = builder.read(f"{root}embeddings.position_embeddings.weight")
            segment = builder.read(f"{root}embeddings.token_type_embeddings.weight")[0]
            self._positions = positions[config["pad_token_id"] + 1 if is_roberta else 0 :] + segment
            self.heads = [builder.layer(name) for name in heads]
            states = builder.encoder(root, layers)
        self._session = builder.graph.session({"tokens": (TensorProto.FLOAT, 2)}, [states])

    def __call__(self, token_ids: Sequence[int]) -> Floats:
        """One vector for each token: the outputs of the chosen layers, end to end."""
        tokens = self._words[token_ids] + self._positions[: len(token_ids)]
        states: Floats = self._session.run(None, {"tokens": tokens})[0]
        return states


def apply_head(head: tuple[Floats, Floats], states: Floats) -> Floats:
    """Applies a dense layer to the encoder's output."""
    # Not `@`: BLAS would start threads of its own, which compete with the model's.
    return np.asarray(np.einsum("...d,od->...o", states, head[0]) + head[1])


class _Builder(Layers):
    """Builds BERT's ONNX graph."""

    def __init__(
        self, graph: Graph, weights: safe_open, config: dict[str, int], adapters: Path | None
    ) -> None:
        super().__init__(graph, weights, config, adapters)
        self._scale = np.float32((config["hidden_size"] / self.heads) ** -0.5)

    def encoder(self, root: str, layers: Sequence[int]) -> Tensor:
        state, states = self.normalise("tokens", f"{root}embeddings.LayerNorm"), []
        for layer in range(self.depth):
            name = f"{root}encoder.layer.{layer}"
            state = self.block(self._attention(state, f"{name}.attention.self"), state, name)
            states.append(state)
        return self.op("Concat", *(states[layer] for layer in layers), axis=1)

    def _attention(self, state: Tensor, name: str) -> Tensor:
        weight, bias = self.layer(f"{name}.query")
        to_query = (weight * self._scale, bias * self._scale)
        query, key, value = self.by_head(
            state, to_query, self.layer(f"{name}.key"), self.layer(f"{name}.value")
        )
        return self.attend(self.op("Softmax", self.op("FusedMatMul", query, key, transB=1)), value)
