"""Fits a `Stage` with scikit-learn, and writes it out as plain arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from groundwire_services.verifier.entailment.boosted_trees import BoostedTrees
from groundwire_shared.models.graph import Floats


def fit_trees(
    rows: Floats, labels: NDArray[np.bool_], weights: Floats, *, depth: int, tree_share: float
) -> BoostedTrees:
    centre = rows.mean(axis=0)
    spread = np.maximum(rows.std(axis=0), 0.1)  # A rare signal should not get a huge weight.
    linear = LogisticRegression(C=100 / weights.sum(), max_iter=500)
    linear.fit((rows - centre) / spread, labels, sample_weight=weights)
    boosted = HistGradientBoostingClassifier(
        max_depth=depth,
        max_iter=150,
        learning_rate=0.06,
        min_samples_leaf=len(rows) // 300,
        l2_regularization=10,
        max_features=0.3,
        early_stopping=False,
        random_state=0,
    ).fit(rows, labels, sample_weight=weights)
    slopes = linear.coef_[0] / spread
    linear_bias = linear.intercept_[0] - slopes @ centre
    trees = [_full_tree(predictor.nodes, depth) for [predictor] in boosted._predictors]
    inputs, cuts, leaves = (np.array(column) for column in zip(*trees, strict=True))
    bias = tree_share * boosted._baseline_prediction.item() + (1 - tree_share) * linear_bias
    return BoostedTrees(
        weights=((1 - tree_share) * slopes).astype(np.float32),
        bias=np.array(bias, np.float32),
        inputs=inputs.astype(np.int16),
        cuts=cuts.astype(np.float32),
        leaves=(tree_share * leaves).astype(np.float32),
    )


def _full_tree(nodes: NDArray[Any], depth: int) -> tuple[list[int], list[float], list[float]]:
    """An early leaf becomes a fork with the same leaf on both sides."""
    inputs, cuts, level = [], [], [nodes[0]]
    for _ in range(depth):
        inputs += [node["feature_idx"] for node in level]
        cuts += [node["num_threshold"] for node in level]
        level = [
            node if node["is_leaf"] else nodes[node[side]]
            for node in level
            for side in ("left", "right")
        ]
    return inputs, cuts, [node["value"] for node in level]
