"""How soon a lost server is noticed and tried again. Read from the options, not timed."""

from support.network import NatsServer

from groundwire_shared.bus.connection import connect, connect_broker, disconnect
from groundwire_shared.settings import Settings


async def test_clients_and_services_watch_the_server_alike(nats_server: NatsServer) -> None:
    client = await connect(nats_server.url, Settings())
    _, service = await connect_broker(nats_server.url, "router", Settings())
    for connection in (client, service):
        await disconnect(connection)
    for options in (client.options, service.options):
        assert options["max_reconnect_attempts"] == -1
        assert options["reconnect_time_wait"] <= 0.5
        assert options["ping_interval"] * (options["max_outstanding_pings"] + 1) <= 20
