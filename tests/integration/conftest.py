from collections.abc import AsyncIterator

import pytest
from support.bus import Bus
from support.network import NatsServer

from groundwire_shared.bus.connection import connect, disconnect
from groundwire_shared.settings import Settings


@pytest.fixture
async def bus(nats_server: NatsServer) -> AsyncIterator[Bus]:
    """A real server with no service on it yet."""
    bus = Bus(nats_server.url, await connect(nats_server.url, Settings()))
    yield bus
    await bus.stop()
    await disconnect(bus.connection)
