"""A pydantic-ai model for an endpoint. Each SDK's own retries are off: they would add to ours."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import lru_cache
from importlib.util import find_spec
from typing import Any
from urllib.parse import parse_qsl

from openai import AsyncOpenAI
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai import OpenAIProvider

from groundwire_shared.lang import english
from groundwire_shared.llm.calls import CallFailedError
from groundwire_shared.llm.endpoints import Endpoint

_NO_KEY = "none"
"""A placeholder key. With no key, an SDK would send its environment's key to any server."""


def open_model(endpoint: Endpoint, timeout_s: float) -> AbstractAsyncContextManager[Model]:
    """Opens a model for one call. A client cannot be reused: it belongs to one event loop."""
    needs, opener = {
        "openai": ("openai", _openai),
        "anthropic": ("anthropic", _anthropic),
        "bedrock": ("boto3", _bedrock),
    }[endpoint.provider]
    if not find_spec(needs):
        raise CallFailedError(english("causes.needs_extra", extra=endpoint.provider), "permanent")
    return opener(endpoint, timeout_s)


@asynccontextmanager
async def _openai(endpoint: Endpoint, timeout_s: float) -> AsyncIterator[Model]:
    url, key = endpoint.url or "https://api.openai.com/v1", endpoint.key or _NO_KEY
    url, _, query = url.partition("?")  # The SDK would put the route after Azure's `api-version`.
    is_newer = endpoint.cap_field == "max_completion_tokens"
    profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=is_newer)
    async with AsyncOpenAI(
        base_url=url,
        default_query=dict(parse_qsl(query)),
        api_key=key,
        max_retries=0,
        timeout=timeout_s,
    ) as client:
        provider = OpenAIProvider(openai_client=client)
        yield OpenAIChatModel(endpoint.model, provider=provider, profile=profile)


@asynccontextmanager
async def _anthropic(endpoint: Endpoint, timeout_s: float) -> AsyncIterator[Model]:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    url, key = endpoint.url or "https://api.anthropic.com", endpoint.key or _NO_KEY
    async with AsyncAnthropic(
        base_url=url, api_key=key, max_retries=0, timeout=timeout_s
    ) as client:
        yield AnthropicModel(endpoint.model, provider=AnthropicProvider(anthropic_client=client))


@asynccontextmanager
async def _bedrock(endpoint: Endpoint, timeout_s: float) -> AsyncIterator[Model]:
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    client = await asyncio.to_thread(_bedrock_client, endpoint.url, round(timeout_s) + 1)
    yield BedrockConverseModel(endpoint.model, provider=BedrockProvider(bedrock_client=client))


@lru_cache(maxsize=4)
def _bedrock_client(url: str | None, timeout_s: int) -> Any:
    """A Bedrock client, with the region and credentials from AWS's own variables and files."""
    import boto3
    from botocore.config import Config
    from botocore.exceptions import NoRegionError

    config = Config(retries={"total_max_attempts": 1}, read_timeout=timeout_s)
    try:
        return boto3.Session().client("bedrock-runtime", endpoint_url=url, config=config)
    except NoRegionError:
        raise CallFailedError(english("causes.needs_region"), "permanent") from None
