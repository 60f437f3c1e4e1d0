"""Whose turn it is to call a service: its rate, its calls under way and its rests. Pure."""

from typing import Self

from pydantic import BaseModel

from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import PermanentError, TransientError

_DOWN_AFTER = 5
"""Failures in a row."""
_REST_S, _LONGEST_REST_S = 30, 3600
_POLL_S = 0.02
_LEASE_MARGIN_S = 5


class LimiterState(BaseModel):
    """All times are Unix times, so that replicas can share them."""

    paid_until: float = 0
    """Each call pushes this on by its share of a minute."""
    leases: dict[str, float] = {}
    """When each call under way expires, in case its replica has died."""
    failures: int = 0
    rest_until: float = 0
    cause: str = ""
    is_down: bool = False
    """Nobody waits for this rest to end."""

    def wait_s(self, now: float, terms: ToolLimits) -> float:
        head_start = (terms.at_once - 1) * 60 / terms.per_minute
        is_full = len(self._live(now)) >= terms.at_once
        return max(self.rest_until - now, self.paid_until - head_start - now, _POLL_S * is_full)

    def taken(self, lease: str, now: float, terms: ToolLimits) -> Self:
        changes = {
            "paid_until": max(self.paid_until, now) + 60 / terms.per_minute,
            "leases": self._live(now) | {lease: now + terms.timeout_s + _LEASE_MARGIN_S},
        }
        return self.model_copy(update=changes)

    def returned(self, lease: str, now: float, failure: BaseException | None) -> Self:
        leases = {other: until for other, until in self.leases.items() if other != lease}
        turns = self.model_copy(update={"leases": leases})
        if isinstance(failure, PermanentError):
            return turns._resting(now + _REST_S, failure, is_down=True)
        if not isinstance(failure, TransientError):
            return turns if failure else turns.model_copy(update={"failures": 0})
        turns = turns.model_copy(update={"failures": self.failures + 1})
        asked = min(failure.retry_after_s or 0, _LONGEST_REST_S)
        if turns.failures >= _DOWN_AFTER:
            return turns._resting(now + max(asked, _REST_S), failure, is_down=True)
        return turns._resting(now + asked, failure, is_down=False)

    def _resting(self, until: float, failure: Exception, *, is_down: bool) -> Self:
        rest = {"rest_until": until, "cause": str(failure), "is_down": is_down}
        return self.model_copy(update=rest) if until > self.rest_until else self

    def _live(self, now: float) -> dict[str, float]:
        return {lease: until for lease, until in self.leases.items() if until > now}
