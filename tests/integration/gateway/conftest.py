from contextlib import AsyncExitStack

import httpx
import pytest
from support.provider import serving_provider


@pytest.fixture
async def gateway(bus):
    """Starts one with these settings, and gives a client of it."""
    async with AsyncExitStack() as clients:

        async def start(**settings) -> httpx.AsyncClient:
            url = await bus.start_gateway(**settings)
            client = httpx.AsyncClient(base_url=url, timeout=None, trust_env=False)
            return await clients.enter_async_context(client)

        yield start


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with serving_provider() as provider:
        yield provider
