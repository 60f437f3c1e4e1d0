"""A small builder for ONNX graphs, with an 8-bit dense layer that keeps verdicts intact."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import ArrayLike, NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from groundwire_contracts.errors import ModelUnavailableError

Floats = NDArray[np.float32]
Tensor = str
"""A tensor inside the graph is known by its name."""

_BLOCK = 64
_ROTATION: Floats = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6) / 8).astype(np.float32)
_WEIGHT_LEVELS = 63
"""Seven bits: with eight, products overflow on processors without VNNI."""
_RUNTIME_OPERATORS = ("DynamicQuantizeMatMul", "FusedMatMul")


class Graph:
    """An ONNX graph under construction."""

    def __init__(self, *, quantised: bool) -> None:
        self._quantised = quantised
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: Tensor | ArrayLike, **attributes: Any) -> Tensor:
        """Adds an operator. An input that is not a tensor becomes a constant."""
        output = f"{kind}_{len(self._nodes)}"
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        domain = "com.microsoft" if kind in _RUNTIME_OPERATORS else None
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def largest(self, values: Tensor, count: Tensor) -> Tensor:
        """The positions of the largest values, from the largest down."""
        kept, positions = (f"TopK_{len(self._nodes)}_{part}" for part in ("values", "positions"))
        self._nodes.append(helper.make_node("TopK", [values, count], [kept, positions]))
        return positions

    def dense(self, rows: Tensor, *layers: tuple[Floats, Floats]) -> list[Tensor]:
        """`rows @ weight.T + bias` for each layer.

        A few huge activations, in a few tokens and channels, are what wrecks plain 8-bit DeBERTa:
        they leave no levels for the rest. So each token gets a scale of its own, and a Hadamard
        rotation, undone in the weights, spreads a channel's outlier over 64 channels.
        """
        if not self._quantised:
            return [self.op("Gemm", rows, weight, bias, transB=1) for weight, bias in layers]
        blocks = self.op("MatMul", self.op("Reshape", rows, [-1, _BLOCK]), _ROTATION)
        rotated = self.op("Reshape", blocks, self.op("Shape", rows))
        peaks = self.op("ReduceMax", self.op("Abs", rotated), [-1])
        levelled = self.op("Mul", rotated, self.op("Reciprocal", peaks))
        outputs = []
        for weight, bias in layers:
            product = self.op("DynamicQuantizeMatMul", levelled, *_quantise(weight))
            outputs.append(self.op("Add", self.op("Mul", product, peaks), bias))
        return outputs

    def session(
        self, inputs: Mapping[str, tuple[int, int]], outputs: Sequence[Tensor]
    ) -> onnxruntime.InferenceSession:
        return open_session(self.serialised(inputs, outputs))

    def serialised(self, inputs: Mapping[str, tuple[int, int]], outputs: Sequence[Tensor]) -> bytes:
        """The ONNX model. `inputs` maps each name to its ONNX element type and its rank."""
        graph = helper.make_graph(
            self._nodes,
            "groundwire",
            [
                helper.make_tensor_value_info(name, kind, [None] * rank)
                for name, (kind, rank) in inputs.items()
            ],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
        return bytes(model.SerializeToString())

    def _constant(self, value: ArrayLike) -> Tensor:
        name = f"constant_{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name


def open_session(model: bytes | str, *, on_gpu: bool = False) -> onnxruntime.InferenceSession:
    """A single-threaded session. Parallel calls are faster than one call on several threads."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    provider = "CUDAExecutionProvider" if on_gpu else "CPUExecutionProvider"
    if provider not in onnxruntime.get_available_providers():
        raise ModelUnavailableError("The GPU needs onnxruntime-gpu in place of onnxruntime.")
    session = onnxruntime.InferenceSession(model, options, providers=[provider])
    if provider not in session.get_providers():  # ONNX Runtime would go on with the CPU.
        raise ModelUnavailableError(
            "ONNX Runtime could not start CUDA. Check its driver and libraries."
        )
    return session


def _quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    rotated = (weight.reshape(-1, _BLOCK) @ _ROTATION).reshape(weight.shape)
    scales = np.maximum(np.abs(rotated).max(axis=1), 1e-12) / np.float32(_WEIGHT_LEVELS)
    return np.rint(rotated / scales[:, None]).astype(np.int8).T, scales
