"""Exponential back-off."""

import random

_FIRST_S, _LONGEST_S = 0.25, 30


def back_off_s(failures_before: int, longest_s: float = _LONGEST_S) -> float:
    """The wait before a retry, with jitter so that failures do not all retry at once."""
    doubled: float = _FIRST_S * 2 ** min(failures_before, 10)
    return min(longest_s, doubled) * random.uniform(0.75, 1.25)
