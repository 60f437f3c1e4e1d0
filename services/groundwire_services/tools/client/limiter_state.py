"""The state of an API's rate limiter and circuit breaker, as pure data."""

from typing import Self

from pydantic import Field

from groundwire_contracts.internal.messages import message_of
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.errors import PermanentError, TransientError
from groundwire_shared.circuit_breaker import OPEN_S, CircuitBreaker

_POLL_S = 0.02
_LEASE_MARGIN_S = 5


class LimiterState(CircuitBreaker, frozen=True):
    """A circuit breaker with a rate limit. Times are Unix times, so that replicas share them."""

    paid_until: float = 0
    """When the calls so far fit the rate. Each call adds its share of a minute."""
    leases: dict[str, float] = Field(default_factory=dict)
    """When each call in progress expires, in case its replica has died."""

    def wait_s(self, now: float, limits: ToolLimits) -> float:
        """How long the next call has to wait."""
        burst_s = (limits.at_once - 1) * 60 / limits.per_minute
        is_full = len(self._live(now)) >= limits.at_once
        return max(self.rest_until - now, self.paid_until - burst_s - now, _POLL_S * is_full)

    def acquired(self, lease: str, now: float, limits: ToolLimits) -> Self:
        """The state after a call has started."""
        changes = {
            "paid_until": max(self.paid_until, now) + 60 / limits.per_minute,
            "leases": self._live(now) | {lease: now + limits.timeout_s + _LEASE_MARGIN_S},
        }
        return self.model_copy(update=changes)

    def released(self, lease: str, now: float, failure: BaseException | None) -> Self:
        """The state after a call has ended."""
        leases = {other: until for other, until in self.leases.items() if other != lease}
        state = self.model_copy(update={"leases": leases})
        if isinstance(failure, PermanentError):
            return state.paused(now + OPEN_S, message_of(failure), is_down=True)
        if isinstance(failure, TransientError):
            return state.after_failure(now, message_of(failure), failure.retry_after_s)
        return state if failure else state.after_success()

    def _live(self, now: float) -> dict[str, float]:
        return {lease: until for lease, until in self.leases.items() if until > now}
