"""Whatever dies in mid-run, each request gets one result: that of an undisturbed run."""

import asyncio
import signal
from itertools import count
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest
from nats.js import JetStreamContext
from support.bus import LIVE_RUNS, Bus, bus_at
from support.cluster import cluster_in
from support.network import NatsServer
from support.replicas import HOLDING, replica
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE, Gate, preceded_by
from support.waiting import HANG_S

from groundwire import AsyncClient, CheckRequest, Report
from groundwire.bootstrap import EmbeddedRuns
from groundwire_contracts import subjects
from groundwire_services.router import handlers
from groundwire_services.router.bus import finalize
from groundwire_services.router.bus.deadlines import Deadlines
from groundwire_services.router.bus.store import RunStore
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.events import follow
from groundwire_shared.bus.worker import consumer
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.settings import Settings

WORKERS = ("extractor", "verifier", "corrector")
QUICK = {"ack_wait_s": 2}
# Its source travels as a parcel, and it takes every service.
REQUEST = {"answer": f"{TRUE} {FALSE}", "sources": [TRUE + " " * 20_000], "fix": True}
OUTCOME = {"verdict", "claims", "correction", "warnings", "spent_budgets"}


async def assert_undisturbed(bus: Bus, *run_ids: str) -> None:
    embedded = EmbeddedRuns(Settings(), stand_ins={"verifier": LITERAL_VERIFIER})
    expected = await embedded.run(CheckRequest(run_id="here", **REQUEST))
    for run_id in run_ids:
        report = Report(**await bus.result(run_id))
        assert report.model_dump(include=OUTCOME) == expected.model_dump(include=OUTCOME)
    await bus.settled()
    assert await bus.count(topology.RESULTS) == len(run_ids)
    assert await bus.dead_letters() == []


async def start(bus: Bus, *names: str) -> None:
    stand_ins = {"verifier": LITERAL_VERIFIER}
    await asyncio.gather(*(bus.start(name, stand_ins.get(name), **QUICK) for name in names))


async def publish(bus: Bus, number: int) -> list[str]:
    run_ids = [f"r{n}" for n in range(number)]
    for run_id in run_ids:
        await bus.publish(REQUEST | {"run_id": run_id})
    return run_ids


@pytest.mark.parametrize("victim", WORKERS)
async def test_a_worker_is_killed(bus: Bus, victim: str) -> None:
    await start(bus, "router", *(name for name in WORKERS if name != victim))
    run_ids = await publish(bus, 3)
    with replica(victim, bus.url, wait="SIGUSR1", **QUICK) as doomed:
        await asyncio.to_thread(doomed.wait_for, HOLDING)
        doomed.process.kill()
    await start(bus, victim)
    await assert_undisturbed(bus, *run_ids)
    assert sum([(await bus.result(run_id))["usage"]["retries"] for run_id in run_ids]) > 0


@pytest.mark.parametrize("with_a_second", [False, True])
async def test_the_router_is_killed(bus: Bus, with_a_second: bool) -> None:
    await start(bus, *WORKERS, *["router"] * with_a_second)
    commands = await bus.connection.subscribe(subjects.commands("corrector"))
    with replica("router", bus.url, **QUICK) as doomed:
        await asyncio.to_thread(doomed.wait_for, "is ready")
        run_ids = await publish(bus, 30)
        await commands.next_msg(HANG_S)
        doomed.process.kill()
    if not with_a_second:
        await start(bus, "router")
    await assert_undisturbed(bus, *run_ids)


@pytest.mark.parametrize("write_arrives", [False, True])
async def test_each_write_of_the_router_fails_once(
    bus: Bus, write_arrives: bool, monkeypatch: pytest.MonkeyPatch
) -> None:
    """A kill lands anywhere. This lands on every write in turn: run `rN` fails at its Nth."""
    writes, faults = {f"r{n}": count() for n in range(30)}, []
    publish_really = JetStreamContext.publish

    async def publish_badly(js, subject, body=b"", **options):
        is_routers = js._nc.options["name"] == "groundwire-router"
        for run_id, written in writes.items():
            is_its = run_id in subject.split(".") or f'"run_id":"{run_id}"'.encode() in body
            if is_routers and is_its and f"r{next(written)}" == run_id:
                faults.append(subject)
                if write_arrives:
                    await publish_really(js, subject, body, **options)
                raise TimeoutError
        return await publish_really(js, subject, body, **options)

    monkeypatch.setattr(JetStreamContext, "publish", publish_badly)
    await start(bus, "router", *WORKERS)
    await assert_undisturbed(bus, *await publish(bus, len(writes)))
    await bus.settled()
    assert len(faults) < len(writes), "there are more runs than a run has writes"
    assert [subject for subject in faults if subject.startswith(subjects.result(""))]
    for run_id in writes:
        marks = [event.header async for event in follow(bus.connection, run_id, HANG_S) if event]
        assert [mark.number for mark in marks] == list(range(1, len(marks) + 1))
        assert [mark.type for mark in marks].count("verdict") == 2


async def test_two_routers_race_over_every_request(bus: Bus) -> None:
    await start(bus, "router", "router", *WORKERS)
    run_ids, *_ = await asyncio.gather(*(publish(bus, 20) for _ in range(3)))
    await assert_undisturbed(bus, *run_ids)


async def test_sigterm_finishes_what_is_held_and_takes_no_more(bus: Bus) -> None:
    await start(bus, "router", "extractor", "corrector")
    await bus.publish({"run_id": "held", "answer": TRUE, "sources": [TRUE]})
    with replica("verifier", bus.url, wait="SIGUSR1") as leaving:
        await asyncio.to_thread(leaving.wait_for, HOLDING)
        leaving.process.terminate()
        await asyncio.to_thread(leaving.wait_for, "is stopping")
        await bus.publish({"run_id": "later", "answer": TRUE, "sources": [TRUE]})
        leaving.process.send_signal(signal.SIGUSR1)
        assert await asyncio.to_thread(leaving.status) == 0
    held = await bus.result("held")
    assert (held["verdict"], held["usage"]["retries"]) == ("grounded", 0)
    assert leaving.log.count(HOLDING) == 1
    await start(bus, "verifier")
    assert (await bus.result("later"))["verdict"] == "grounded"


async def test_nats_is_killed_and_restarted(bus: Bus, nats_server: NatsServer) -> None:
    await start(bus, "router", *WORKERS)
    commands = await bus.connection.subscribe(subjects.commands("corrector"))
    run_ids = await publish(bus, 30)
    await commands.next_msg(HANG_S)
    nats_server.kill()
    await asyncio.to_thread(nats_server.start)
    await assert_undisturbed(bus, *run_ids)


async def test_a_cluster_loses_its_leader(tmp_path: Path) -> None:
    gate = Gate()
    with cluster_in(tmp_path) as cluster:
        async with (
            bus_at(cluster.url) as bus,
            AsyncClient(nats_url=cluster.url, service_wait_s=HANG_S) as client,
        ):
            await bus.start_all(
                preceded_by(gate), stream_replicas=3, service_wait_s=HANG_S, **QUICK
            )
            streams = await bus.js.streams_info()
            assert {stream.config.num_replicas for stream in streams} == {3}
            leader = (await bus.js.stream_info(topology.WORK)).cluster.leader
            commands = await bus.connection.subscribe(subjects.commands("corrector"))
            run_ids = await publish(bus, 30)
            gate.opened.set()
            await commands.next_msg(HANG_S)
            cluster.kill(leader)
            await client.check(run_id="meanwhile", **REQUEST)
            await assert_undisturbed(bus, *run_ids, "meanwhile")
            last_event = await bus.js.get_last_msg(topology.EVENTS, subjects.events("meanwhile"))
            assert "Nats-Expected-Last-Msg-Id" not in last_event.headers, "nodes could disagree"


async def test_a_reply_that_the_router_cannot_handle_ends_its_run(
    bus: Bus, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(consumer, "_ATTEMPTS", 2)
    monkeypatch.setattr(handlers.dispatch, "on_reply", lambda *_: 1 / 0)
    await start(bus, "router", *WORKERS)
    await publish(bus, 1)
    assert (await bus.result("r0"))["error"]["message"] == "The router failed (ZeroDivisionError)."
    await bus.settled()
    [letter] = await bus.dead_letters()
    assert CheckRequest.model_validate_json(letter.body).answer == REQUEST["answer"]


async def test_the_sweep_of_deadlines_keeps_clear_of_a_run_that_is_just_ending(
    bus: Bus, monkeypatch: pytest.MonkeyPatch
) -> None:
    """Its state is all that would get it into the history, if its router were killed now."""
    verifying, queuing = Gate(), Gate()
    monkeypatch.setattr(finalize, "queue_for_history", lambda *_: queuing())
    monkeypatch.setattr(handlers, "Deadlines", lambda *_: AsyncMock())
    await bus.start_all(preceded_by(verifying))
    await bus.publish({"run_id": "r", "answer": TRUE, "sources": [TRUE]})
    await verifying.reached.wait()

    async def load_and_let_it_end(run_id: str):
        stored = await RunStore(bus.js).load(run_id)
        verifying.opened.set()
        await queuing.reached.wait()
        return stored

    driver = Mock(load=load_and_let_it_end, advance=AsyncMock())
    deadlines = Deadlines(Replica("router", bus.connection, Settings()), driver)
    try:
        await deadlines._visit("r")
        assert await bus.count(LIVE_RUNS) == 1
        for finished in (0, 1):  # Two replicas that finish a run both publish its result.
            await deadlines._visit("r")
            assert driver.advance.await_count == finished
    finally:
        queuing.opened.set()
