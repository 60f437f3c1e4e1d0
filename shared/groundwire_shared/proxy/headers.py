"""Which headers cross the proxy. They are listed, so that no key or cookie crosses by accident."""

import re
from collections.abc import Mapping

from groundwire_shared.llm.endpoints import Endpoint

NO_RETRY = {"x-should-retry": "false"}
"""Stops OpenAI's and Anthropic's SDKs from sending the call again."""

_TO_THE_PROVIDER = re.compile(
    r"openai-(?:organization|project|beta)|anthropic-(?:version|beta)|x-client-request-id"
)
_TO_THE_CALLER = re.compile(
    r"(?:x-|apim-)?request-id|retry-after(?:-ms)?|x-should-retry|openai-processing-ms"
    r"|(?:x|anthropic)-ratelimit-[a-z0-9-]{1,60}"
)
_PLAIN = re.compile(r"[!-~](?:[ -~]{0,2000}[!-~])?")
_FIRST_ANTHROPIC_VERSION, _BEARER_FROM_VERSION = "2023-06-01", "2026-10-21"


def for_provider(callers: Mapping[str, str]) -> dict[str, str]:
    return _chosen(callers, _TO_THE_PROVIDER)


def for_caller(providers: Mapping[str, str]) -> dict[str, str]:
    return _chosen(providers, _TO_THE_CALLER)


def with_key(headers: Mapping[str, str], endpoint: Endpoint) -> dict[str, str]:
    """The headers with the operator's key, as the provider's own SDK would send it."""
    name, value = "authorization", f"Bearer {endpoint.key}"
    if endpoint.provider == "anthropic":
        headers = {"anthropic-version": _FIRST_ANTHROPIC_VERSION, **headers}
        if headers["anthropic-version"] < _BEARER_FROM_VERSION:
            name, value = "x-api-key", f"{endpoint.key}"
    return {**headers, name: value} if endpoint.key else dict(headers)


def _chosen(headers: Mapping[str, str], names: re.Pattern[str]) -> dict[str, str]:
    pairs = ((name.lower(), value) for name, value in headers.items())
    return {name: v for name, v in pairs if names.fullmatch(name) and _PLAIN.fullmatch(v)}
