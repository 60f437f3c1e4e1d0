"""The ONNX graph of the tuned model: published weights with the adapters merged in."""

from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from groundwire_services.verifier.entailment.inputs import (
    NEIGHBOUR_WEIGHTS,
    PRUNING_LAYER,
    WORD_LAYERS,
)
from groundwire_shared.models.deberta import INPUT_TYPES, DebertaLayers, layer_name
from groundwire_shared.models.graph import Graph, Tensor

_TO_THE_END = 2**31
_INPUT_TYPES = INPUT_TYPES | dict.fromkeys(("evidence_end", "kept"), (TensorProto.INT64, 1))


def build_graph(folder: Path, adapters: Path, config: dict[str, int], *, quantised: bool) -> bytes:
    """Its outputs are the logits, and for the claim's tokens their log odds, their likeness to
    each token of the evidence, and their states in the first of the word layers.
    """
    with safe_open(folder / "model.safetensors", "numpy") as weights:
        layers = _TunedLayers(Graph(quantised=quantised), weights, config, adapters)
        return layers.graph.serialised(_INPUT_TYPES, layers.outputs())


class _TunedLayers(DebertaLayers):
    def __init__(
        self, graph: Graph, weights: safe_open, config: dict[str, int], adapters: Path
    ) -> None:
        super().__init__(graph, weights, config, adapters)
        self._claim_start = self.op("Add", "evidence_end", [1])

    def outputs(self) -> list[Tensor]:
        state, attention, word_states = self.embedded(), [], []
        claim_start: Tensor | list[int] = self.op("Add", "kept", [2])
        for layer in range(self.depth):
            attended, weights = self.attention(state, layer)
            attention.append(weights)
            if layer == PRUNING_LAYER:
                likeness, kept = self._likeness(state), self._kept_tokens(attention[-2:])
                state, attended = self.op("Gather", state, kept), self.op("Gather", attended, kept)
            if layer == self.depth - 1:  # Nothing reads the evidence's last outputs.
                state, attended = (self._without_evidence(rows) for rows in (state, attended))
                claim_start = [1]
            state = self.block(attended, state, layer_name(layer))
            if layer in WORD_LAYERS:
                word_states.append(self.op("Slice", state, claim_start, [-1]))
        head = self.layer("words")
        odds = self.op("Gemm", self.op("Concat", *word_states, axis=1), *head, transB=1)
        return [self.classifier(state), odds, likeness, word_states[0]]

    def _without_evidence(self, rows: Tensor) -> Tensor:
        claim = self.op("Slice", rows, self.op("Add", "kept", [2]), [_TO_THE_END])
        return self.op("Concat", self.op("Slice", rows, [0], [1]), claim, axis=0)

    def _likeness(self, state: Tensor) -> Tensor:
        directions = self.op("LpNormalization", state)
        claim = self.op("Slice", directions, self._claim_start, [-1])
        return self.op("Gemm", claim, self.op("Slice", directions, [1], "evidence_end"), transB=1)

    def _kept_tokens(self, attention: list[Tensor]) -> Tensor:
        """The positions of the markers, the claim, and the evidence that it attends to most."""
        starts = self.op("Concat", self._claim_start, [1], axis=0)
        ends = self.op("Concat", [-1], "evidence_end", axis=0)
        from_claim = (self.op("Slice", weights, starts, ends, [1, 2]) for weights in attention)
        strongest = self.op("ReduceMax", self.op("Concat", *from_claim, axis=0), [1])
        kernel = np.array([[NEIGHBOUR_WEIGHTS]], np.float32)
        shared = self.op("Conv", self.op("ReduceSum", strongest, [0]), kernel, pads=[1, 1])
        chosen = self.op("Add", self.graph.largest(self.op("Reshape", shared, [-1]), "kept"), [1])
        length = self.op("Squeeze", self.op("Shape", "tokens", end=1))
        rest = self.op("Range", self.op("Squeeze", "evidence_end"), length, 1)
        return self.op("Concat", [0], self.op("Unique", chosen), rest, axis=0)  # Unique sorts.
