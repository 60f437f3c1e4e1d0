"""What a check would make of an example, with or without a profile, from its readings alone."""

from collections.abc import Collection

import numpy as np

from groundwire.tuning.examples import Example
from groundwire.tuning.regression import probability
from groundwire_contracts.internal.profiles import Preset, Profile, Reading
from groundwire_shared.profiles.risks import tuned_risk, tuned_threshold


def is_flagged_regardless(example: Example, preset: Preset, fingerprints: Collection[str]) -> bool:
    """Whether it is flagged under every profile that has heads for just these models."""
    return example.is_always_flagged or any(
        preset in reading.fails_at
        for reading in _readings(example)
        if reading.is_doubted or reading.fingerprint not in fingerprints
    )


def is_flagged(example: Example, preset: Preset, profile: Profile | None = None) -> bool:
    if not profile:
        return is_flagged_regardless(example, preset, ())
    risks = (tuned_risk(profile, reading) or 0 for reading in _readings(example))
    return max(risks, default=0) >= tuned_threshold(profile, preset) or is_flagged_regardless(
        example, preset, {head.fingerprint for head in profile.heads}
    )


def risk_of(example: Example, profile: Profile | None = None) -> float:
    """The risk of the riskiest claim. What a rule flags or doubts ranks above all the rest."""
    readings = _readings(example)
    if example.is_always_flagged or any(reading.is_doubted for reading in readings):
        return 1.0
    return max((_risk(reading, profile) for reading in readings), default=0.0)


def _risk(reading: Reading, profile: Profile | None) -> float:
    tuned = tuned_risk(profile, reading) if profile else None
    return round(float(probability(np.array(reading.odds))), 4) if tuned is None else tuned


def _readings(example: Example) -> list[Reading]:
    return [claim.reading for claim in example.claims]
