"""Limits how often each caller may call one replica."""


class CallerRateLimiter:
    """A token bucket for each caller, which holds one minute's requests."""

    def __init__(self, per_minute: int) -> None:
        self._interval_s = 60 / per_minute
        self._full_at: dict[str, float] = {}

    def wait_s(self, caller: str, now: float) -> float:
        """The seconds until the caller may call. At 0, the request is also counted."""
        full_at = max(now, self._full_at.get(caller, now))
        if (wait := full_at - now + self._interval_s - 60) > 1e-6:
            return wait
        self._full_at[caller] = full_at + self._interval_s
        return 0
