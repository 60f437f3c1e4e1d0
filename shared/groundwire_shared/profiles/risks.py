"""The risks and thresholds that a profile gives. The verifier and `groundwire tune` share them."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from groundwire_contracts.internal.profiles import Head, Profile, Reading
from groundwire_contracts.requests import Sensitivity

LEAST_RISK = 1e-4
"""Risks have four decimals, so this is the nearest that one comes to 0 or 1 without reaching it."""


def state_of(reading: Reading) -> NDArray[np.float16]:
    return np.frombuffer(reading.state, np.float16)


def tuned_odds(heads: Sequence[Head], reading: Reading) -> float | None:
    """The log odds that the claim is false, or None if no head was fitted on its model."""
    head = next((head for head in heads if _fits(head, reading)), None)
    if not head:
        return None
    odds = head.bias + head.slope * reading.odds + float(np.dot(head.state, state_of(reading)))
    return odds + sum(weight * reading.features[name] for name, weight in head.features.items())


def tuned_risk(profile: Profile, reading: Reading) -> float | None:
    odds = tuned_odds(profile.heads, reading)
    return None if odds is None else round((1 + math.tanh(odds / 2)) / 2, 4)


def tuned_threshold(profile: Profile, sensitivity: Sensitivity) -> float:
    presets: dict[str, float] = dict(profile.thresholds)
    return presets[sensitivity] if isinstance(sensitivity, str) else sensitivity


def _fits(head: Head, reading: Reading) -> bool:
    return (
        head.fingerprint == reading.fingerprint
        and head.features.keys() <= reading.features.keys()
        and len(head.state) == len(state_of(reading))
    )
