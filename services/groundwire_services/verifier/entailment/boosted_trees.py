"""A fitted classifier: a linear model and shallow trees, whose log-odds are added.

The trees catch how signals combine. The linear part keeps rising with the evidence where they go
flat, which matters on text unlike any that they were fitted on.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from groundwire_shared.models.graph import Floats


@dataclass(frozen=True)
class BoostedTrees:
    weights: Floats
    bias: Floats
    inputs: NDArray[np.int16]
    """For each tree and each fork, in breadth-first order, the input that it looks at."""
    cuts: Floats
    leaves: Floats

    def log_odds(self, rows: Floats) -> Floats:
        trees, forks = np.arange(len(self.inputs)), self.inputs.shape[1]
        nodes = np.zeros((len(rows), len(trees)), np.intp)
        for _ in range(forks.bit_length()):
            seen = np.take_along_axis(rows, self.inputs[trees, nodes], axis=1)
            nodes = 2 * nodes + 1 + (seen > self.cuts[trees, nodes])
        linear = (rows * self.weights).sum(axis=1) + self.bias
        return np.asarray(linear + self.leaves[trees, nodes - forks].sum(axis=1))


def sigmoid(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))))
