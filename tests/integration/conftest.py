from collections.abc import AsyncIterator

import pytest
from support.bus import Bus, bus_at
from support.llm import language_model
from support.network import NatsServer

KEY = "sk-very-secret-123"


@pytest.fixture
async def bus(nats_server: NatsServer) -> AsyncIterator[Bus]:
    """A real server with no service on it yet."""
    async with bus_at(nats_server.url) as bus:
        yield bus


@pytest.fixture
def model(monkeypatch: pytest.MonkeyPatch):
    """Every client and service of the test is set to use it."""
    with language_model() as model:
        monkeypatch.setenv("GROUNDWIRE_LLM_URL", model.url)
        monkeypatch.setenv("GROUNDWIRE_LLM_MODEL", "small")
        monkeypatch.setenv("GROUNDWIRE_LLM_KEY", KEY)
        monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY)
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", KEY)
        monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
        monkeypatch.delenv("AWS_SESSION_TOKEN", raising=False)
        monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield model
