"""The limits of a tool."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ToolLimits:
    """A tool's rate, cache, evidence weight and size limits. `tool_tuning` overrides each."""

    per_minute: float = 600
    at_once: int = 4
    cache_s: float = 0
    weight: float = 1
    timeout_s: float = 15
    max_bytes: int = 4_000_000
