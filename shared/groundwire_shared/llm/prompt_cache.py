"""Decides when to ask a provider to cache a prompt's prefix."""

import time

from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.tokens import at_least_tokens

_CACHE_LIFE_S = 300

_last_sent: dict[tuple[Endpoint, str], float] = {}


def is_cacheable(endpoint: Endpoint, prefix: str) -> bool:
    return at_least_tokens(prefix) >= endpoint.cached_from_tokens


def should_cache(endpoint: Endpoint, prefix: str, *, more_follow: bool) -> bool:
    """Records a use of the prefix, and returns whether to mark the prefix for the cache.

    A write costs extra, so another call must be known to follow, or the prefix must be recurring.
    """
    now, last = time.monotonic(), _last_sent.get((endpoint, prefix))
    _last_sent[endpoint, prefix] = now
    is_repeated = last is not None and now - last < _CACHE_LIFE_S
    return is_cacheable(endpoint, prefix) and (more_follow or is_repeated)
