"""Resolves a model's name in the settings to its server, key and limits."""

import os
import re
from dataclasses import dataclass, field
from typing import Literal, cast
from urllib.parse import urlsplit

from groundwire_shared.settings.llm import LlmOptions

Provider = Literal["openai", "anthropic", "bedrock"]

_NAME = re.compile(r"(?:(anthropic|bedrock):)?(.+?)(?:@(https?://.+))?", re.DOTALL)
_OWN_KEYS = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY"}
_AZURE_HOSTS = (".openai.azure.com", ".services.ai.azure.com", ".cognitiveservices.azure.com")
_OLLAMA_PORT, _OLLAMA_CONTEXT, _USUAL_CONTEXT = ":11434", 4096, 16_384
_CACHED_FROM = {
    r"(?:opus|fable)-5|(?:sonnet|haiku)-5[-.]5": 512,
    r"opus-4[-.]8|sonnet": 1024,
    r"opus-4[-.]7": 2048,
    "claude": 4096,
}


@dataclass(frozen=True)
class Endpoint:
    """A model on one server."""

    provider: Provider
    model: str
    url: str | None = field(repr=False)
    """The server's URL, or None for the provider's own."""
    key: str | None = field(repr=False)
    cap_field: str
    context_tokens: int
    cached_from_tokens: int
    """The shortest prefix that the provider caches."""

    @property
    def name(self) -> str:
        return self.model if self.provider == "openai" else f"{self.provider}:{self.model}"

    @property
    def provider_name(self) -> str:
        """The provider, as OpenTelemetry's conventions name it."""
        if self.provider == "openai" and _is_azure(self.url):
            return "azure.ai.openai"
        return "aws.bedrock" if self.provider == "bedrock" else self.provider


def endpoint_of(name: str, options: LlmOptions) -> Endpoint:
    """The endpoint for `[anthropic:|bedrock:]MODEL[@URL]`. A key goes only to its own server."""
    provider, model, url = _parts(name)
    default_url = options.llm_url.get_secret_value() if options.llm_url else None
    # `llm_url` and `llm_key` are those of the first model's provider.
    first = options.llm_model or options.llm_strong or options.llm_fast or name
    first_provider, _, first_url = _parts(first)
    url = url or (default_url if provider == first_provider else None)
    is_default = (provider, url) == (first_provider, default_url or first_url)
    secret = options.llm_keys.get(url or provider) or (options.llm_key if is_default else None)
    own_key = None if url else os.environ.get(_OWN_KEYS.get(provider, ""))
    host = urlsplit(url or "//api.openai.com").netloc
    is_openais = _is_azure(url) or host.endswith("api.openai.com")
    cached_from = (least for family, least in _CACHED_FROM.items() if re.search(family, model))
    return Endpoint(
        provider=provider,
        model=model,
        url=url,
        key=secret.get_secret_value().strip() if secret else own_key,
        # Ollama ignores the newer name, and OpenAI's reasoning models refuse the older.
        cap_field=options.llm_cap_field
        or ("max_completion_tokens" if is_openais else "max_tokens"),
        # Past its context, Ollama silently drops text.
        context_tokens=options.llm_context_tokens
        or (_OLLAMA_CONTEXT if host.endswith(_OLLAMA_PORT) else _USUAL_CONTEXT),
        cached_from_tokens=options.llm_cache_from_tokens or next(cached_from, 1024),
    )


def _is_azure(url: str | None) -> bool:
    return (urlsplit(url or "").hostname or "").endswith(_AZURE_HOSTS)


def _parts(name: str) -> tuple[Provider, str, str | None]:
    parts = _NAME.fullmatch(name.strip() or name)
    assert parts  # Any name that is not empty matches.
    return cast(Provider, parts[1] or "openai"), parts[2], parts[3]
