"""A frozen matrix product in 8 bits, in both directions. It is twice as fast on a CPU."""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from onnx import TensorProto
from onnxruntime import InferenceSession
from torch import Tensor

from groundwire_shared.models.graph import Graph


class Int8Linear:
    def __init__(self, weight: Tensor) -> None:
        self._weight = weight

    def __call__(self, rows: Tensor) -> Tensor:
        """`rows @ weight.T`."""
        product: Tensor = _Product.apply(rows, self)
        return product

    @cached_property
    def forward(self) -> InferenceSession:
        return _session(self._weight)

    @cached_property
    def backward(self) -> InferenceSession:
        return _session(self._weight.T.contiguous())


class _Product(torch.autograd.Function):  # type: ignore[misc]  # mypy runs without PyTorch
    @staticmethod
    def forward(context: Any, rows: Tensor, linear: Int8Linear) -> Tensor:
        context.linear = linear
        return _run(linear.forward, rows)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        # A row of zeros has no scale, and the last layer's evidence gets no gradient.
        return _run(context.linear.backward, gradient + 1e-20), None


def _session(weight: Tensor) -> InferenceSession:
    graph = Graph(quantised=True)
    outputs = graph.dense("rows", (weight.numpy(), np.zeros(len(weight), np.float32)))
    return graph.session({"rows": (TensorProto.FLOAT, 2)}, outputs)


def _run(session: InferenceSession, rows: Tensor) -> Tensor:
    return torch.from_numpy(session.run(None, {"rows": rows.detach().numpy()})[0])
