"""`groundwire dead-letters`, against a real server."""

import asyncio
import json

import pytest
from support.bus import Bus
from support.processes import Done, complaint, groundwire
from support.stand_ins import LITERAL_VERIFIER, TRUE, crash, preceded_by

from groundwire import AsyncClient
from groundwire_shared.bus import topology


async def dead_letters(bus: Bus, *arguments: str) -> Done:
    command = ("dead-letters", *arguments)
    return await asyncio.to_thread(groundwire, *command, GROUNDWIRE_NATS_URL=bus.url)


@pytest.mark.parametrize("padding", ["", " " * 2**20], ids=["small", "large"])
async def test_a_failed_run_is_listed_and_replayed_once_mended(bus: Bus, padding: str) -> None:
    await bus.start_all(preceded_by(crash), budget_retries=0)
    async with AsyncClient(nats_url=bus.url) as client:
        first = await client.check(TRUE, [TRUE + padding], run_id="r1", id="mine")
    listed = json.loads((await dead_letters(bus, "list", "--json")).stdout)
    assert listed.pop("time")
    assert listed == {
        "number": 1,
        "service": "verifier",
        "cause": "RuntimeError",
        "run_id": "r1",
        "trace_id": first.trace_id,
    }

    await bus.stop("verifier")
    await bus.start("verifier", LITERAL_VERIFIER)
    assert "groundwire.v1.result.r1-replay-1" in (await dead_letters(bus, "replay", "1")).stdout
    again = await bus.result("r1-replay-1")
    assert (again["verdict"], again["id"]) == ("grounded", "mine")
    assert (await bus.result("r1"))["verdict"] == "unchecked", "the first result stands"
    assert await bus.count(topology.DEAD_LETTERS) == 0


async def test_a_message_without_a_run_is_shown_and_sent_as_it_was(bus: Bus) -> None:
    await bus.start("router")
    await bus.publish(b'{"answer": "A.", "\\u001b[2J": 1}')
    await bus.settled()
    listed = await dead_letters(bus, "list")
    assert "router, no run: no usable run_id" in listed.stdout
    assert "\x1b" not in listed.stdout
    assert json.loads((await dead_letters(bus, "show", "1")).stdout)["answer"] == "A."

    assert (await dead_letters(bus, "replay", "--all")).returncode == 0
    await bus.settled()
    assert [letter.number for letter in await bus.dead_letters()] == [2]
    assert "no dead letter 1" in complaint(await dead_letters(bus, "replay", "1"))


def test_with_no_bus() -> None:
    assert "There is no bus" in complaint(groundwire("dead-letters", "list"))
