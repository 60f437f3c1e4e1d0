"""How long to wait before trying again."""

import random

_FIRST_S, _LONGEST_S = 0.25, 30


def back_off_s(failures_before: int, longest_s: float = _LONGEST_S) -> float:
    """Jittered, so that messages which failed together do not come back together."""
    doubled: float = _FIRST_S * 2 ** min(failures_before, 10)
    return min(longest_s, doubled) * random.uniform(0.75, 1.25)
