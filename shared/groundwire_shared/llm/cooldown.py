"""What this process remembers of each endpoint: when to leave it alone, and what it has cached."""

import time
from dataclasses import dataclass

from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.tokens import at_least_tokens

_CACHE_LIFE_S = 300


@dataclass(frozen=True)
class Rest:
    until: float
    cause: str
    is_worth_waiting: bool

    @property
    def seconds_left(self) -> float:
        return self.until - time.monotonic()


_rests: dict[Endpoint, Rest] = {}
_last_sent: dict[tuple[Endpoint, str], float] = {}


def leave_alone(endpoint: Endpoint, seconds: float, cause: str, *, is_worth_waiting: bool) -> None:
    """A short back-off of one call does not cut short the wait that another was told of."""
    if not (rest := rest_of(endpoint)) or rest.seconds_left < seconds:
        _rests[endpoint] = Rest(time.monotonic() + seconds, cause, is_worth_waiting)


def rest_of(endpoint: Endpoint) -> Rest | None:
    rest = _rests.get(endpoint)
    return rest if rest and rest.seconds_left > 0 else None


def is_cacheable(endpoint: Endpoint, prefix: str) -> bool:
    return at_least_tokens(prefix) >= endpoint.cached_from_tokens


def note_prefix(endpoint: Endpoint, prefix: str, *, more_follow: bool) -> bool:
    """Returns whether to mark it for the cache. A write costs extra, so it has to be read again:
    by a call that is known to follow, or by traffic that has already repeated it."""
    now, last = time.monotonic(), _last_sent.get((endpoint, prefix))
    _last_sent[endpoint, prefix] = now
    is_repeated = last is not None and now - last < _CACHE_LIFE_S
    return is_cacheable(endpoint, prefix) and (more_follow or is_repeated)
