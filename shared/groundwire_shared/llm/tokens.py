"""Tokens and their price."""

from dataclasses import dataclass
from decimal import Decimal

from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.settings.llm import LlmOptions

_PROVIDER_IDS = {"openai": "openai", "anthropic": "anthropic", "bedrock": "aws"}


@dataclass(frozen=True)
class Tokens:
    input: int = 0
    """All of it: what was read from the cache, and what was written to it, too."""
    output: int = 0
    cache_read: int = 0
    cache_written: int = 0


def at_most_tokens(text: str) -> int:
    """Each model counts differently, so this errs on the high side."""
    return len(text.encode()) // 3 + 10


def at_least_tokens(text: str) -> int:
    return len(text) // 5


def price_of(tokens: Tokens, endpoint: Endpoint, options: LlmOptions) -> Decimal | None:
    """None if it is unknown. A gateway or a local server may charge anything for a known name."""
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
