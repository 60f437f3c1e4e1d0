"""How often each caller may call one replica."""


class RateLimiter:
    """A token bucket for each, which holds a minute's worth."""

    def __init__(self, per_minute: int) -> None:
        self._interval_s = 60 / per_minute
        self._full_at: dict[str, float] = {}

    def wait_s(self, caller: str, now: float) -> float:
        """0 if it may call now, and the call is then counted."""
        full_at = max(now, self._full_at.get(caller, now))
        if (wait := full_at - now + self._interval_s - 60) > 1e-6:
            return wait
        self._full_at[caller] = full_at + self._interval_s
        return 0
