"""A profile, which `groundwire tune` fits on labelled answers. It holds numbers, and no text."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from groundwire_contracts.base import Tolerant

FORMAT = 1
"""Raise it when a stored profile would be read wrongly, and migrate in `read_profile`."""

Preset = Literal["cautious", "balanced", "strict"]
Weight = Annotated[float, Field(ge=-1e6, le=1e6)]
Risk = Annotated[float, Field(gt=0, lt=1)]


class Reading(Tolerant):
    """What a model made of one claim, which is all that a head is given."""

    model: str
    fingerprint: str
    """A hash of the model, its adapters and its calibration."""
    odds: float
    """The log odds that the claim is false, without a profile."""
    features: dict[str, float]
    state: bytes = b""
    """The encoder's mean state over the claim, in float16. A user's own model gives none."""
    is_doubted: bool = False
    """Whether a rule doubts the claim, so that no profile may make it safer."""
    fails_at: list[Preset] = []
    """The presets at which the claim fails without a profile."""


class Head(Tolerant):
    """A logistic regression on one model's readings."""

    model: str
    fingerprint: str
    bias: Weight
    slope: Weight
    """The weight of `Reading.odds`."""
    features: dict[str, Weight] = {}
    state: Annotated[list[Weight], Field(max_length=8192)] = []


class Thresholds(Tolerant):
    """For each preset, the risk from which a claim fails."""

    cautious: Risk
    balanced: Risk
    strict: Risk


class Profile(Tolerant):
    """A profile as it is stored. Its name is the key that it is stored under."""

    format: int
    fitted_at: datetime
    labels: int
    """The number of labelled answers that it was fitted on."""
    heads: Annotated[list[Head], Field(min_length=1)]
    """A claim that another model reads is checked as without a profile."""
    thresholds: Thresholds
