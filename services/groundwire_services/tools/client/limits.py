"""How hard a service may be used, and how much its word counts. The operator can change each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ToolLimits:
    per_minute: float = 600
    at_once: int = 4
    cache_s: float = 0
    weight: float = 1
    timeout_s: float = 15
    max_bytes: int = 4_000_000
