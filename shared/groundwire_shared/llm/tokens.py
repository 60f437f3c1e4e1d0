"""Tokens and their price."""

from dataclasses import dataclass
from decimal import Decimal

from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.settings.llm import LlmOptions

_PROVIDER_IDS = {"openai": "openai", "anthropic": "anthropic", "bedrock": "aws"}


@dataclass(frozen=True)
class Tokens:
    """The token counts of one call."""

    input: int = 0
    """All input tokens, including those read from the cache or written to it."""
    output: int = 0
    cache_read: int = 0
    cache_written: int = 0


def at_most_tokens(text: str) -> int:
    """A high estimate of a text's tokens, since each model counts differently."""
    return len(text.encode()) // 3 + 10


def at_least_tokens(text: str) -> int:
    """A low estimate of a text's tokens."""
    return len(text) // 5


def price_of(tokens: Tokens, endpoint: Endpoint, options: LlmOptions) -> Decimal | None:
    """The price in dollars, or None if unknown, as it is for a known model on another server."""
    if own := options.llm_prices.get(endpoint.name):
        cached = tokens.cache_read * (own.input if own.cached is None else own.cached)
        fresh = (tokens.input - tokens.cache_read) * own.input
        return (fresh + cached + tokens.output * own.output) / 1_000_000

    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=tokens.cache_written,
    )
    try:
        if endpoint.url and endpoint.provider == "openai":
            return calc_price(usage, endpoint.model, provider_api_url=endpoint.url).total_price
        provider = _PROVIDER_IDS[endpoint.provider]
        return calc_price(usage, endpoint.model, provider_id=provider).total_price
    except (LookupError, ValueError):
        return None
