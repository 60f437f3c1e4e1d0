from collections.abc import AsyncIterator

import pytest
from support.bus import Bus, bus_at
from support.network import NatsServer


@pytest.fixture
async def bus(nats_server: NatsServer) -> AsyncIterator[Bus]:
    """A real server with no service on it yet."""
    async with bus_at(nats_server.url) as bus:
        yield bus
