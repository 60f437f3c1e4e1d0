"""NATS accounts with the limits that hosted servers set."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from typing import Any

import pytest
from support.bus import Bus, bus_at
from support.network import NatsServer

from groundwire import AsyncClient, SettingsError, UnavailableError
from groundwire_services.tools.client.cache import cached
from groundwire_shared.bus import topology
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.bus.stores.kv import BusKeyValue
from groundwire_shared.settings import Settings

MAX_PAYLOAD = 512 * 1024
FACT = "The valve is red."


@asynccontextmanager
async def account(folder: Path, **limits: Any) -> AsyncIterator[Bus]:
    accounts = {"ours": {"jetstream": limits or "enabled", "users": [{"user": "me"}]}}
    config = {"accounts": accounts, "no_auth_user": "me", "max_payload": MAX_PAYLOAD}
    with NatsServer(folder / "nats", **config) as server:
        async with bus_at(server.url) as bus:
            yield bus


async def test_every_stream_gets_a_size_where_that_is_required(tmp_path: Path) -> None:
    async with account(tmp_path, max_bytes_required=True, max_file=1_600_000_000) as bus:
        await bus.start_all(max_stored_bytes=10**9)
        async with AsyncClient(nats_url=bus.url) as client:
            assert (await client.check(FACT, sources=[FACT])).verdict == "grounded"
        assert (await bus.js.stream_info(topology.WORK)).config.discard == "new"


async def test_live_runs_have_no_size_elsewhere(tmp_path: Path) -> None:
    async with account(tmp_path) as bus:
        await topology.declare_storage(bus.js, Settings(), update=True)
        assert (await bus.js.stream_info(topology.WORK)).config.max_bytes == -1


@pytest.mark.parametrize(
    ("limits", "advice"),
    [
        ({"max_streams": 10}, "more streams"),
        ({"max_file": 10**9}, "Lower GROUNDWIRE_MAX_STORED_BYTES"),
        ({"disk_max_stream_bytes": 10**8}, "Lower GROUNDWIRE_MAX_STORED_BYTES"),
        ({"max_consumers": 1}, "more consumers"),
    ],
)
async def test_a_limit_that_is_too_low_is_named(tmp_path: Path, limits, advice: str) -> None:
    async def declare(bus: Bus) -> None:
        await topology.declare_storage(bus.js, Settings(), update=True)
        for queue in topology.QUEUES:
            await topology.declare_queue(bus.js, queue, Settings())

    async with account(tmp_path, **limits) as bus:
        with pytest.raises(SettingsError, match=advice):
            await declare(bus)


async def test_a_request_may_exceed_the_servers_max_payload(tmp_path: Path) -> None:
    async with account(tmp_path) as bus:
        await bus.start_all()
        async with AsyncClient(nats_url=bus.url) as client:
            report = await client.check(FACT, sources=[FACT, "x" * 600_000])
        assert report.verdict == "grounded"


async def test_a_reply_that_exceeds_it_is_not_cached(tmp_path: Path) -> None:
    reply = Random(0).randbytes(600_000).hex()

    async def fetch() -> str:
        return reply

    async with account(tmp_path) as bus:
        await topology.declare_storage(bus.js, Settings(), update=False)
        assert await cached(BusKeyValue(bus.js), "key", 60, fetch) == reply


async def test_any_other_message_that_exceeds_it_names_the_limit(tmp_path: Path) -> None:
    async with account(tmp_path) as bus:
        with pytest.raises(UnavailableError, match="max_payload"), translated_errors():
            await bus.js.publish("any", bytes(MAX_PAYLOAD + 1))
