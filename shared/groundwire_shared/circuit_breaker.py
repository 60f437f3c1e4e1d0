"""The circuit breaker for language models and tools, which pauses calls to a failing API."""

from typing import Self

from pydantic import BaseModel

from groundwire_contracts.internal.messages import Message

OPEN_S = 30
"""How long calls fail at once after an outage, so that a batch does not wait on it row by row."""
_FAILURES_TO_OPEN = 5
_LONGEST_PAUSE_S = 3600


class CircuitBreaker(BaseModel, frozen=True):
    """The state of one API's circuit. It has no clock, and each change returns a new state."""

    failures: int = 0
    """The number of transient failures in a row."""
    rest_until: float = 0
    """The time at which calls may resume."""
    cause: Message = Message("")
    is_down: bool = False
    """Whether the circuit is open: calls fail at once, and do not wait for `rest_until`."""

    def rejects(self, now: float, max_wait_s: float) -> bool:
        """Whether a call that can wait `max_wait_s` should fail without being made."""
        return self.rest_until - now > (0 if self.is_down else max_wait_s)

    def paused(self, until: float, cause: Message, *, is_down: bool) -> Self:
        """The state with calls paused. A short pause never replaces a longer one."""
        pause = {"rest_until": until, "cause": cause, "is_down": is_down}
        return self.model_copy(update=pause) if until > self.rest_until else self

    def after_success(self) -> Self:
        return self.model_copy(update={"failures": 0})

    def after_failure(self, now: float, cause: Message, retry_after_s: float | None) -> Self:
        """The state after a transient failure. Several failures in a row open the circuit."""
        counted = self.model_copy(update={"failures": self.failures + 1})
        is_down = counted.failures >= _FAILURES_TO_OPEN
        pause_s = max(min(retry_after_s or 0, _LONGEST_PAUSE_S), OPEN_S if is_down else 0)
        return counted.paused(now + pause_s, cause, is_down=is_down)
