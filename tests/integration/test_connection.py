"""How a lost server is noticed, tried again and given up. Nothing here is timed."""

import asyncio
import fcntl

import pytest
from support.network import NatsServer
from support.waiting import eventually

from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.history import CountRuns
from groundwire_shared.bus.client.runs import BusRuns
from groundwire_shared.bus.connection import connect, connect_broker, disconnect
from groundwire_shared.full_disk import lock_file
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


async def test_disconnecting_ends_the_attempts_to_reconnect(nats_server, monkeypatch):
    connection = await connect(nats_server.url, Settings())
    attempts = asyncio.Queue()

    async def refused_as_it_is_cancelled(server):
        attempts.put_nowait(asyncio.current_task())
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            monkeypatch.undo()
            raise ConnectionRefusedError from None

    monkeypatch.setattr(connection, "_connect_to_server", refused_as_it_is_cancelled)
    nats_server.kill()
    reconnecting = await attempts.get()
    await disconnect(connection)
    assert reconnecting.done()


async def test_a_lost_server_is_one_plain_warning(nats_server, caplog):
    _, connection = await connect_broker(nats_server.url, "router", Settings())
    nats_server.kill()

    async def was_refused():
        return isinstance(connection.last_error, ConnectionRefusedError)

    await eventually(was_refused)
    await disconnect(connection)
    [warning] = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert warning.startswith("The connection to NATS is lost")


async def test_a_history_call_does_not_wait_for_a_server_whose_disk_is_full(nats_server, tmp_path):
    connection = await connect(nats_server.url, Settings())
    nats_server.kill()

    async def is_lost():
        return connection.is_reconnecting

    await eventually(is_lost)
    runs, sent = BusRuns(connection, Settings(home=tmp_path)), connection.stats["out_msgs"]
    with lock_file(tmp_path).open("w") as file, pytest.raises(UnavailableError, match="The disk"):
        fcntl.flock(file, fcntl.LOCK_EX)
        await runs.call_history(CountRuns.model_construct())
    assert connection.stats["out_msgs"] == sent
    await runs.close()
