"""Runs and keys take turns at a stage, and batches yield. Each test asserts an order."""

import asyncio
import json
from collections import Counter

from support.bus import LIVE_RUNS, Bus
from support.stand_ins import LITERAL_VERIFIER, TRUE, Gate, preceded_by
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient
from groundwire_contracts import subjects
from groundwire_contracts.internal.history import Submitter
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.events import Events, follow
from groundwire_shared.bus.stores.waiting_commands import WaitingCommands
from groundwire_shared.bus.streams import count_by_subject
from groundwire_shared.bus.worker.consumer import first_sequence_of
from groundwire_shared.fairness import Party, current_party
from groundwire_shared.settings import Settings

TICKETS = topology.ticket_queue("verifier")
CLAIMS_PER_COMMAND = 24


class Verifier:
    """Notes whom each command is for, and holds it at a gate unless its run is called `short`."""

    def __init__(self) -> None:
        self.gate, self.served = Gate(), list[Party]()
        self.worker = preceded_by(self._step)

    async def _step(self) -> None:
        self.served.append(current_party())
        if current_party().run_id != "short":
            await self.gate()

    @property
    def order(self) -> list[str]:
        return [party.run_id for party in self.served]

    async def until_waiting(self, bus: Bus, commands: int, *, held: int = 1) -> None:
        """Waits until so many commands wait for their turn, beside those `held` at the gate."""

        async def reached() -> bool:
            listed = subjects.parcels("*", "verifier_waiting.*")
            return (
                self.gate.arrivals == held
                and len(await count_by_subject(bus.js, topology.PARCELS, listed)) == commands
            )

        await eventually(reached)


async def send(bus: Bus, run_id: str, commands: int = 0, key: str = "", **headers: str) -> None:
    """A check that needs so many of the verifier's commands. By default it is one sentence."""
    if key:
        headers[subjects.CALLER_HEADER] = Submitter(owner=key, run_id=run_id).model_dump_json()
    answer = " ".join([TRUE] * (commands * CLAIMS_PER_COMMAND or 1))
    await bus.publish({"run_id": run_id, "answer": answer, "sources": [TRUE]}, **headers)


async def test_a_long_check_fills_every_replica_and_a_short_one_passes_it(bus: Bus) -> None:
    verifiers = [Verifier() for _ in range(3)]
    await bus.start_all(verifiers[0].worker)
    await bus.start("router")
    for verifier in verifiers[1:]:
        await bus.start("verifier", verifier.worker)

    async def are_full() -> bool:
        return [verifier.gate.arrivals for verifier in verifiers] == [2, 2, 2]

    await send(bus, "long", commands=10)
    await eventually(are_full)
    await send(bus, "short")
    assert (await bus.result("short"))["verdict"] == "grounded"
    for verifier in verifiers:
        verifier.gate.opened.set()
    long = await bus.result("long")
    assert (long["verdict"], len(long["claims"]), long["usage"]["retries"]) == ("grounded", 240, 0)
    assert Counter(run for each in verifiers for run in each.order) == {"long": 10, "short": 1}
    await bus.emptied(topology.WORK, topology.PARCELS)


async def test_large_sources_take_turns_and_leave_the_slots_to_short_checks(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1)
    for number in range(3):
        await bus.publish({"run_id": f"large{number}", "answer": TRUE, "sources": [TRUE * 5000]})
    await verifier.until_waiting(bus, 2)
    stored_apart = TRUE * 1000
    await bus.publish({"run_id": "short", "answer": TRUE, "sources": [stored_apart]})
    assert (await bus.result("short"))["verdict"] == "grounded"
    verifier.gate.opened.set()
    await bus.settled()
    assert verifier.order.index("short") == 1


async def test_the_events_of_a_long_check_do_not_fill_the_router(bus: Bus, monkeypatch) -> None:
    gate, append = Gate(), Events.append

    async def slow_for_the_long_one(events: Events, run_id: str, *rest):
        if run_id == "long" and verifier.served:
            await gate()
        return await append(events, run_id, *rest)

    async def all_are_served() -> bool:
        return len(verifier.served) == 12

    verifier = Verifier()
    monkeypatch.setattr(Events, "append", slow_for_the_long_one)
    await bus.start_all(verifier.worker)
    await send(bus, "long", commands=12)
    await verifier.gate.reached.wait()
    verifier.gate.opened.set()
    await eventually(all_are_served)
    await send(bus, "short")
    assert (await bus.result("short"))["verdict"] == "grounded"
    gate.opened.set()
    await bus.settled()
    events = [json.loads(e.body)["type"] async for e in follow(bus.connection, "long", HANG_S) if e]
    assert events.count("claim") == events.count("verdict") == 12 * CLAIMS_PER_COMMAND


async def test_keys_take_turns_and_so_do_the_runs_of_one_key(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1)
    await bus.start("router")
    for sent, run_id in enumerate(("a1", "a2", "b1"), start=1):
        await send(bus, run_id, commands=3, key=run_id[0])
        await verifier.until_waiting(bus, 3 * sent - 1)
    verifier.gate.opened.set()
    await bus.settled()
    assert verifier.order == ["a1", "b1", "a2", "b1", "a1", "b1", "a2", "a1", "a2"]


async def test_many_short_checks_of_one_key_do_not_hold_up_another_key(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1)
    await send(bus, "first", key="a")
    await verifier.gate.reached.wait()
    for number in range(6):
        await send(bus, f"a{number}", key="a")
    await verifier.until_waiting(bus, 5, held=2)
    await send(bus, "b", key="b")
    await verifier.until_waiting(bus, 6, held=2)
    verifier.gate.opened.set()
    await bus.settled()
    assert verifier.order.index("b") == 2, "only after the two that had begun"


async def test_a_batch_yields_but_does_not_starve(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1)
    row = {"run_id": "row", "answer": " ".join([TRUE] * 3 * CLAIMS_PER_COMMAND), "sources": [TRUE]}
    async with AsyncClient(nats_url=bus.url) as client:
        report = asyncio.ensure_future(anext(client.check_many([row])))
        await verifier.until_waiting(bus, 2)
        await send(bus, "long", commands=9)
        await verifier.until_waiting(bus, 11)
        verifier.gate.opened.set()
        assert (await report).verdict == "grounded"
    await bus.settled()
    assert verifier.order == ["row", *["long"] * 7, "row", "long", "long", "row"]


async def test_batches_leave_room_among_the_live_runs_and_the_slots(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1, max_live_runs=4)
    row = {"answer": TRUE, "sources": [TRUE]}

    async def batch() -> str:
        async with AsyncClient(nats_url=bus.url) as client:
            return (await anext(client.check_many([row]))).verdict

    batches = []
    for waiting in (0, 1):
        batches.append(asyncio.create_task(batch()))
        await verifier.until_waiting(bus, waiting)
    looks = await bus.connection.subscribe(f"$JS.API.STREAM.INFO.{topology.PARCELS}")
    batches.append(asyncio.create_task(batch()))
    for _ in ("refused", "tried again"):
        while b"holder" not in (await looks.next_msg(HANG_S)).data:
            pass
    assert await bus.count(LIVE_RUNS) == 2
    await send(bus, "short")
    assert (await bus.result("short"))["verdict"] == "grounded"
    verifier.gate.opened.set()
    assert await asyncio.gather(*batches) == ["grounded"] * 3


async def test_nothing_is_lost_with_a_ticket_or_with_its_holder(bus: Bus) -> None:
    await asyncio.gather(bus.start("router"), bus.start("extractor"))
    queues = (topology.command_queue("verifier"), TICKETS)
    for queue in queues:
        await topology.declare_queue(bus.js, queue, Settings())
    arrivals, tickets = [await bus.js.pull_subscribe_bind(q.name, q.stream) for q in queues]
    waiting = WaitingCommands(bus.js, "verifier")
    await send(bus, "r1", commands=3)
    for _ in range(3):
        [command] = await arrivals.fetch(1, HANG_S)
        await waiting.add(command, Party("interactive", "", "r1"))
        await command.ack_sync()

    [lost], [of_a_dead_replica] = await tickets.fetch(1, HANG_S), await tickets.fetch(1, HANG_S)
    await lost.ack_sync()
    assert await waiting.take(first_sequence_of(of_a_dead_replica))
    await of_a_dead_replica.nak()
    await bus.start("verifier", LITERAL_VERIFIER)
    result = await bus.result("r1")
    assert (result["verdict"], result["usage"]["retries"]) == ("grounded", 1)
    await bus.settled()


async def test_a_run_that_waits_past_its_deadline_leaves_nothing(bus: Bus) -> None:
    verifier = Verifier()
    await bus.start_all(verifier.worker, concurrency=1)
    await send(bus, "long", commands=2)
    await verifier.until_waiting(bus, 1)
    late = {"run_id": "late", "answer": TRUE, "sources": [TRUE], "budget": {"deadline_s": 1}}
    await bus.publish(late, **{subjects.PRIORITY_HEADER: "batch"})
    assert (await bus.result("late"))["verdict"] == "unchecked"
    verifier.gate.opened.set()
    await bus.settled()
    assert verifier.order == ["long", "long"]


async def test_an_unknown_priority_is_refused(bus: Bus) -> None:
    await bus.start("router")
    await send(bus, "r1", **{subjects.PRIORITY_HEADER: "urgent"})
    assert "interactive or batch" in (await bus.result("r1"))["error"]["message"]
