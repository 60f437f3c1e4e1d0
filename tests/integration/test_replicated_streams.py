"""Writes that meet on a replicated stream.

From 2.11 on, NATS refuses a write while a like one is being replicated, before it knows whether
that one will succeed. The cluster shows this if the installed server is that recent. For older
ones, `in_flight` gives the same replies.
"""

import asyncio
import json
from collections import Counter
from pathlib import Path
from typing import Any

import pytest
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from support.bus import Bus, bus_at
from support.cluster import cluster_in

from groundwire import AsyncClient
from groundwire_shared.bus import topology
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.dead_letters import DeadLetterInfo, DeadLetters
from groundwire_shared.bus.stores.kv import BusKeyValue
from groundwire_shared.settings import Settings

REFUSALS = {
    "Nats-Expected-Last-Subject-Sequence": (400, 10164, "wrong last sequence"),
    "Nats-Msg-Id": (409, 10158, "duplicate message id is in process"),
}
LETTER = DeadLetterInfo(service="router", cause="none", subject="none")


@pytest.fixture
def in_flight(monkeypatch: pytest.MonkeyPatch) -> Counter[str]:
    """Refuses each conditional write once, for another that then fails. Counts them by header."""
    request, seen, refused = Connection.request, set(), Counter[str]()

    async def refusing(self: Connection, subject: str, *given: Any, **options: Any) -> Msg:
        headers = options.get("headers") or {}
        for header in REFUSALS.keys() & headers.keys():
            if (write := (subject, headers[header])) not in seen:
                seen.add(write)
                refused[header] += 1
                error = dict(
                    zip(("code", "err_code", "description"), REFUSALS[header], strict=True)
                )
                return Msg(self, data=json.dumps({"error": error}).encode())
        return await request(self, subject, *given, **options)

    monkeypatch.setattr(Connection, "request", refusing)
    return refused


async def test_a_run_waits_for_writes_in_flight(bus: Bus, in_flight, caplog) -> None:
    await bus.start_all()
    async with AsyncClient(nats_url=bus.url) as client:
        report = await client.check("The valve is red.", sources=["The valve is red."])
    await bus.settled()
    assert report.verdict == "grounded"
    assert in_flight.keys() == REFUSALS.keys()
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_write_in_flight_is_not_yet_a_conflict(bus: Bus, in_flight) -> None:
    await topology.declare_storage(bus.js, Settings(), update=False)
    store, letters = BusKeyValue(bus.js), DeadLetters(bus.js)
    assert await store.write("limits", "key", b"first", over=0)
    assert not await store.write("limits", "key", b"second", over=7)
    assert [await letters.add(LETTER, b"", once="same") for _ in range(2)] == [True, False]


async def test_one_of_many_writers_wins_on_a_cluster(tmp_path: Path) -> None:
    with cluster_in(tmp_path) as cluster:
        async with bus_at(cluster.url) as bus:
            settings = Settings(stream_replicas=3)
            await retry_on_outage(lambda: topology.declare_storage(bus.js, settings, update=False))
            store, letters = BusKeyValue(bus.js), DeadLetters(bus.js)
            for key in "abcde":
                writes = (store.write("limits", key, b"x", over=0) for _ in range(20))
                assert sum(await asyncio.gather(*writes)) == 1
                await asyncio.gather(*(letters.add(LETTER, b"", once=key) for _ in range(20)))
            assert await bus.count(topology.DEAD_LETTERS) == 5


async def test_an_ended_run_is_queued_without_a_message_id(bus: Bus) -> None:
    """On 2.9, a repeated id makes a restarted node's copy of a work queue diverge."""
    await bus.start_all()
    await bus.publish({"run_id": "r", "answer": "The valve is red.", "sources": ["It is red."]})
    await bus.result("r")
    await bus.settled()
    assert "Nats-Msg-Id" not in ((await bus.js.get_msg(topology.ENDED, 1)).headers or {})
