"""Every work queue drains after a crash of the server, and what it held is not lost."""

import asyncio
import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import pytest
from nats.aio.msg import Msg
from nats.js.api import RetentionPolicy
from support.bus import Bus
from support.network import NatsServer
from support.stand_ins import TRUE, Gate, preceded_by
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient
from groundwire_services.router.bus import stranded
from groundwire_services.router.bus.stranded import StrandedMessages
from groundwire_shared.bus import topology
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.streams import first_from
from groundwire_shared.bus.topology import Queue
from groundwire_shared.settings import Settings

QUICK = {"ack_wait_s": 1}
REQUEST = {"answer": TRUE, "sources": [TRUE]}
CHECKS, EXTRACTOR = topology.REQUEST_QUEUES[0], topology.command_queue("extractor")


@pytest.fixture
def nats_server(tmp_path: Path) -> Iterator[NatsServer]:
    """Never in a container, since the tests change its files."""
    with NatsServer(tmp_path / "nats") as server:
        yield server


@pytest.fixture
def strand(bus: Bus, nats_server: NatsServer, tmp_path: Path):
    """Leaves the server's files as a crash can, with a stream and its consumer out of step.

    The consumer has `messages` as acknowledged, and the stream still holds them. With `gone`, it
    is the other way round.
    """

    async def restart(*copies: tuple[Path, Path]) -> None:
        await asyncio.to_thread(nats_server.stop)
        for source, target in copies:
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(source, target)
        await asyncio.to_thread(nats_server.start)
        await bus.count(topology.WORK)

    async def acknowledge(messages: Sequence[Msg]) -> None:
        for message in messages:
            await retry_on_outage(partial(bus.connection.request, message.reply, timeout=5))

    async def strand(queue: Queue, messages: Sequence[Msg], gone: Sequence[Msg] = ()) -> None:
        [stream] = (tmp_path / "nats").glob(f"jetstream/*/streams/{queue.stream}")
        await restart((stream, tmp_path / "before"), (stream / "msgs", tmp_path / "msgs"))
        if gone:
            await acknowledge(gone)
            await restart((stream / "msgs", tmp_path / "msgs"), (tmp_path / "before", stream))
        await acknowledge(messages)
        await restart((tmp_path / "msgs", stream / "msgs"))

    return strand


async def take(bus: Bus, queue: Queue, number: int = 1) -> list[Msg]:
    await topology.declare_queue(bus.js, queue, Settings(ack_wait_s=HANG_S))
    subscription = await bus.js.pull_subscribe_bind(queue.name, queue.stream)
    taken = [(await subscription.fetch(1, HANG_S))[0] for _ in range(number)]
    await subscription.unsubscribe()
    return taken


async def test_every_work_queue_is_watched(bus: Bus) -> None:
    await topology.declare_storage(bus.js, Settings(), update=False)
    configs = [stream.config for stream in await bus.js.streams_info()]
    queues = {config.name for config in configs if config.retention == RetentionPolicy.WORK_QUEUE}
    assert queues == set(topology.WORK_QUEUES)


@pytest.mark.parametrize(
    ("queue", "before", "retries"),
    [(CHECKS, [], 0), (EXTRACTOR, ["router"], 1), (topology.HISTORY_QUEUE, ["all"], 0)],
    ids=["request", "command", "ended run"],
)
async def test_a_stranded_message_is_handled(bus: Bus, strand, queue, before, retries) -> None:
    await topology.declare_storage(bus.js, Settings(), update=False)
    for name in before:
        await (bus.start_all(**QUICK) if name == "all" else bus.start(name, **QUICK))
    await bus.publish(REQUEST | {"run_id": "r"})
    messages = await take(bus, queue)
    await bus.stop()
    await strand(queue, messages)
    assert await bus.count(queue.stream) == 1

    await asyncio.gather(bus.start_all(**QUICK), bus.start("history", **QUICK))
    result = await bus.result("r")
    assert (result["verdict"], result["usage"]["retries"]) == ("grounded", retries)
    await bus.emptied(*topology.WORK_QUEUES)
    async with AsyncClient(nats_url=bus.url) as client:
        assert [run.run_id for run in (await client.history()).runs] == ["r"]


async def test_a_queue_drains_although_its_ack_floor_is_stuck(bus: Bus, strand) -> None:
    """The consumer waits for the first and the third message, which are gone."""
    await topology.declare_storage(bus.js, Settings(), update=False)
    for run_id in ("gone", "stranded", "gone-too"):
        await bus.publish(REQUEST | {"run_id": run_id})
    first, second, third = await take(bus, CHECKS, 3)
    await strand(CHECKS, [second], gone=[first, third])
    await bus.start_all(**QUICK)
    assert (await bus.result("stranded"))["verdict"] == "grounded"
    await bus.settled()


async def test_a_message_that_the_index_of_subjects_lacks(bus: Bus, strand, monkeypatch) -> None:
    """As in a node of 2.9.10 that was killed: only a search of all subjects finds the message."""

    async def without_index(js, stream, sequence, subject=">"):
        return await first_from(js, stream, sequence) if subject == ">" else None

    monkeypatch.setattr(stranded, "first_from", without_index)
    await topology.declare_storage(bus.js, Settings(), update=False)
    await bus.publish(REQUEST | {"run_id": "r"})
    await strand(CHECKS, await take(bus, CHECKS))
    watch = StrandedMessages(bus.js)
    for _ in range(2):
        await watch.sweep()
    assert await bus.count(CHECKS.stream) == 1
    assert (await bus.js.consumer_info(CHECKS.stream, CHECKS.name)).num_pending == 1


async def test_requests_that_have_run_do_not_keep_the_queue_full(bus: Bus, strand) -> None:
    await bus.start_all(max_queued_requests=2, **QUICK)
    await bus.publish(REQUEST | {"run_id": "done"})
    await bus.result("done")
    await bus.settled()
    await bus.stop("router")
    for run_id in ("new", "done"):
        await bus.publish(REQUEST | {"run_id": run_id})
    await strand(CHECKS, await take(bus, CHECKS, 2))
    await bus.start("router", max_queued_requests=2, **QUICK)
    assert (await bus.result("new"))["verdict"] == "grounded"
    await bus.settled()


async def test_a_command_that_a_slow_worker_holds_is_left_alone(bus: Bus, monkeypatch) -> None:
    monkeypatch.setattr(stranded, "_OVERDUE_ACK_WAITS", 0)
    await bus.start_all(preceded_by(gate := Gate()), concurrency=2)
    await bus.publish(REQUEST | {"run_id": "slow"})
    await gate.reached.wait()

    async def only_the_command_is_left() -> bool:
        return await bus.count(topology.WORK) == 1

    await eventually(only_the_command_is_left)
    before, watch = await bus.js.stream_info(topology.WORK), StrandedMessages(bus.js)
    for _ in range(3):
        await watch.sweep()
    assert (await bus.js.stream_info(topology.WORK)).state == before.state
    gate.opened.set()
    assert (await bus.result("slow"))["usage"]["retries"] == 0
