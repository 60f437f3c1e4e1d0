"""Trains the adapters. The same examples and seed give the same steps, across interruptions."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor

from fit.adapted import AdaptedNetwork, Example

_MICRO_BATCHES = 4
_LEARNING_RATE, _WARM_UP = 7e-4, 40
_SAVE_EVERY = 20


@dataclass(frozen=True)
class Plan:
    seed: int
    threads: int
    most_steps: int | None = None
    start_from: Path | None = None
    """Adapters to go on from, in place of new ones."""


def train(
    build: Callable[[], AdaptedNetwork[Example]],
    examples: Sequence[Example],
    checkpoint: Path,
    plan: Plan,
) -> dict[str, NDArray[np.float16]]:
    """The adapters after one pass over the examples, going on from the checkpoint if it exists."""
    torch.manual_seed(plan.seed)
    torch.set_num_threads(1)  # Micro-batches side by side are faster than one on many threads.
    torch.set_flush_denormal(True)
    network = build()
    parameters = list(network.parameters.values())
    optimizer = torch.optim.AdamW(parameters, _LEARNING_RATE, betas=(0.9, 0.98))
    shuffled = random.Random(plan.seed).sample(examples, len(examples))
    batches = _split(shuffled, network.batch)[: plan.most_steps]
    if plan.start_from:
        _assign(network, load_file(plan.start_from))
    done = _restore(checkpoint, network, optimizer) if checkpoint.exists() else 0

    def gradients(part: Sequence[Example]) -> tuple[float, Sequence[Tensor]]:
        loss = torch.stack(network.losses(part)).sum() / network.batch
        return loss.item(), torch.autograd.grad(loss, parameters, materialize_grads=True)

    losses, since = [], time.monotonic()
    with ThreadPoolExecutor(plan.threads) as pool:
        for step, batch in enumerate(batches[done:], done + 1):
            parts = list(pool.map(gradients, _split(batch, network.batch // _MICRO_BATCHES)))
            losses.append(sum(loss for loss, _ in parts))
            for parameter, *each in zip(parameters, *(grads for _, grads in parts), strict=True):
                parameter.grad = torch.stack(each).sum(0)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
            share = min(step / _WARM_UP, 1 - (step - 1) / len(batches))
            optimizer.param_groups[0]["lr"] = _LEARNING_RATE * share
            optimizer.step()
            if step % _SAVE_EVERY == 0 or step == len(batches):
                _save(checkpoint, network, optimizer, step)
                took = time.monotonic() - since
                print(f"Step {step} of {len(batches)}: loss {np.mean(losses):.3f}, {took:.0f} s")
                losses, since = [], time.monotonic()
    return {name: each.detach().cpu().half().numpy() for name, each in network.parameters.items()}


def _split(examples: Sequence[Example], size: int) -> list[Sequence[Example]]:
    return [examples[at : at + size] for at in range(0, len(examples), size)]


def _save(
    path: Path, network: AdaptedNetwork[Example], optimizer: torch.optim.Optimizer, step: int
) -> None:
    partial = path.with_suffix(".partial")
    torch.save((network.parameters, optimizer.state_dict(), step), partial)
    partial.replace(path)


def _restore(path: Path, network: AdaptedNetwork[Example], optimizer: torch.optim.Optimizer) -> int:
    """Loads a checkpoint, and returns the number of steps that it has taken."""
    parameters, moments, step = torch.load(path, map_location="cpu")
    _assign(network, parameters)
    optimizer.load_state_dict(moments)
    return int(step)


def _assign(network: AdaptedNetwork[Example], values: dict[str, Tensor]) -> None:
    for name, value in values.items():
        network.parameters[name].data.copy_(value)
