"""Logistic regression in NumPy, because the default install has no SciPy or scikit-learn."""

from collections.abc import Callable

import numpy as np

from groundwire.evaluation.metrics import Column

_NEWTON_STEPS, _SOLVER_STEPS = 40, 50
_LONGEST_STEP, _SHORTEST_STEP = 4, 0.01
"""In log odds. A full step from far away can overshoot and never come back."""


def probability(odds: Column) -> Column:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def fit_logistic(inputs: Column, truth: Column, prior: Column, penalties: Column) -> Column:
    """The weights with the least log loss plus `sum(penalties * (weights - prior) ** 2) / 2`."""
    weights = prior.astype(float)
    for _ in range(_NEWTON_STEPS):
        risks = probability(inputs @ weights)
        gradient = inputs.T @ (risks - truth) + penalties * (weights - prior)
        step = _newton_step(inputs, risks * (1 - risks), penalties, gradient)
        length = np.abs(inputs @ step).max(initial=0)
        weights -= step / max(1, length / _LONGEST_STEP)
        if length < _SHORTEST_STEP:
            break
    return weights


def _newton_step(inputs: Column, curvature: Column, penalties: Column, gradient: Column) -> Column:
    """The Hessian is never formed, so the time grows only in line with the number of inputs."""
    diagonal = np.einsum("i,ij,ij->j", curvature, inputs, inputs) + penalties
    return _conjugate_gradients(
        lambda vector: inputs.T @ (curvature * (inputs @ vector)) + penalties * vector,
        diagonal,
        gradient,
    )


def _conjugate_gradients(
    times: Callable[[Column], Column], diagonal: Column, target: Column
) -> Column:
    """Roughly, the vector that the matrix takes to `target`."""
    solution, residual = np.zeros_like(target), target
    direction = residual / diagonal
    size = first_size = residual @ direction
    for _ in range(_SOLVER_STEPS):
        if size <= first_size / 1000:
            break
        product = times(direction)
        distance = size / (direction @ product)
        solution, residual = solution + distance * direction, residual - distance * product
        size, last_size = residual @ (residual / diagonal), size
        direction = residual / diagonal + size / last_size * direction
    return solution
