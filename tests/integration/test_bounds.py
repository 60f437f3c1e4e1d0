"""Storage is bounded, and accepted work is never what makes way."""

import asyncio

import nats.js.errors
import pytest
from support.bus import LIVE_RUNS, Bus
from support.stand_ins import LITERAL_VERIFIER, TRUE, Gate, preceded_by
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient, BusyError, SettingsError
from groundwire_contracts import subjects
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_services.router.bus.cleanup import Cleanup
from groundwire_shared.bus import topology
from groundwire_shared.bus.client.requests import submit
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.stores.parcels import BusParcels
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.settings import Settings

MIB = 2**20
REQUEST = {"answer": TRUE, "sources": [TRUE]}
LARGE_REQUESTS = topology.stream_of_objects(subjects.LARGE_REQUESTS)


async def until_count(bus: Bus, stream: str, wanted: int) -> None:
    async def reached() -> bool:
        return await bus.count(stream) == wanted

    await eventually(reached)


async def test_runs_beyond_the_cap_wait_and_their_deadlines_with_them(bus: Bus) -> None:
    await bus.start("router", max_live_runs=2)
    for number in range(4):
        await bus.publish(REQUEST | {"run_id": f"r{number}", "budget": {"deadline_s": 0.5}})
    await until_count(bus, topology.RESULTS, 4)
    ended = [(await bus.js.get_msg(topology.RESULTS, number)).time for number in range(1, 5)]
    assert (ended[2] - ended[0]).total_seconds() >= 0.5, "the third began after the first ended"

    await bus.publish(REQUEST | {"run_id": "patient"})
    await bus.requests_taken()
    await Cleanup(Replica("router", bus.connection, Settings())).sweep_queues()
    assert await bus.count(topology.WORK) == 1, "no extractor came, and the expired commands went"


async def test_a_full_queue_refuses_and_loses_nothing(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate), max_live_runs=1, max_queued_requests=2)
    await bus.publish(REQUEST | {"run_id": "r0"})
    await bus.requests_taken()
    for run_id in ("r1", "r2"):
        await bus.publish(REQUEST | {"run_id": run_id})
    with pytest.raises(nats.js.errors.APIError, match="maximum messages exceeded"):
        await bus.publish(REQUEST | {"run_id": "r3"})
    async with AsyncClient(nats_url=bus.url) as client:
        for padding in ("", " " * MIB):
            with pytest.raises(BusyError, match="not accepted"):
                await client.check(TRUE, [TRUE + padding])
        assert (await bus.count(LIVE_RUNS), await bus.count(LARGE_REQUESTS)) == (1, 0)

        await bus.stop("router")  # It hands back the requests that it holds.
        await bus.start("router", max_live_runs=1, max_queued_requests=2)
        gate.opened.set()
        batch = [result.verdict async for result in client.check_many([REQUEST] * 20)]
    assert batch == ["grounded"] * 20, "a batch waits for room"
    assert [(await bus.result(f"r{n}"))["verdict"] for n in range(3)] == ["grounded"] * 3


async def test_only_what_has_ended_grows_old(bus: Bus) -> None:
    gate, short = Gate(), {"keep_results_s": 1, "max_live_runs": 1}
    await bus.start_all(preceded_by(gate), **short)
    results = await bus.connection.subscribe(subjects.result("*"))
    async with AsyncClient(nats_url=bus.url) as client:
        checks = [asyncio.create_task(client.check(TRUE, [TRUE + " " * MIB])) for _ in range(2)]
        await gate.reached.wait()
        await bus.publish({"run_id": "clock"})
        await results.next_msg(HANG_S)
        await until_count(bus, topology.RESULTS, 0)
        await Cleanup(Replica("router", bus.connection, Settings(**short))).sweep_stores()
        await bus.stop("router")
        await bus.start("router", max_live_runs=1)
        gate.opened.set()
        assert [(await check).verdict for check in checks] == ["grounded"] * 2
    await until_count(bus, topology.PARCELS, 0)
    await until_count(bus, LARGE_REQUESTS, 0)


async def test_a_full_store_of_results_holds_new_runs_back(
    bus: Bus, caplog: pytest.LogCaptureFixture
) -> None:
    async def has_warned() -> bool:
        return "nearly full" in caplog.text

    async def holds_both() -> bool:
        queue = topology.REQUEST_QUEUES[0]
        return (await bus.js.consumer_info(queue.stream, queue.name)).num_ack_pending == 2

    await bus.start_all(max_stored_bytes=MIB)
    await bus.js.publish(subjects.result("old"), b" " * 250_000)
    await eventually(has_warned)
    await bus.publish(REQUEST | {"run_id": "r1"})
    await bus.publish({"run_id": "invalid"})
    await eventually(holds_both)
    await bus.stop("router")
    assert (await bus.count(topology.REQUESTS), await bus.count(topology.RESULTS)) == (2, 1)
    await bus.start("router", max_stored_bytes=4 * MIB)
    assert (await bus.result("r1"))["verdict"] == "grounded"


async def test_only_a_router_changes_the_limits(bus: Bus) -> None:
    async def limit() -> int:
        return (await bus.js.stream_info(topology.REQUESTS)).config.max_msgs

    await bus.start("router", max_queued_requests=7)
    await bus.start("verifier", LITERAL_VERIFIER)
    assert await limit() == 7


async def test_a_lower_limit_drops_nothing(bus: Bus) -> None:
    await topology.declare_storage(bus.js, Settings(), update=True)
    for number in range(5):
        await bus.publish(REQUEST | {"run_id": f"r{number}"})
    await bus.js.publish(subjects.result("old"), b" " * 800_000)
    lower = Settings(max_queued_requests=2, max_stored_bytes=MIB)
    await topology.declare_storage(bus.js, lower, update=True)
    assert (await bus.count(topology.REQUESTS), await bus.count(topology.RESULTS)) == (5, 1)


async def test_a_report_that_can_never_fit_ends_its_run_with_an_error(bus: Bus) -> None:
    await bus.start_all(max_stored_bytes=MIB)
    answer = " ".join(f"Valve {number} {'is shut and ' * 8}safe." for number in range(800))
    await bus.js.publish(subjects.result("old"), b" " * 200_000)
    await bus.publish({"run_id": "r1", "answer": answer, "sources": ["Valve"]})
    assert "too many to store" in (await bus.result("r1"))["error"]["message"]
    await bus.settled()


async def test_replicas_need_a_cluster(bus: Bus) -> None:
    for _ in ("new streams", "existing streams"):
        with pytest.raises(SettingsError, match="needs a cluster"):
            await topology.declare_storage(bus.js, Settings(stream_replicas=3), update=True)
        await topology.declare_storage(bus.js, Settings(), update=True)


async def test_more_storage_than_the_server_has(bus: Bus) -> None:
    with pytest.raises(SettingsError, match="Lower GROUNDWIRE_MAX_STORED_BYTES"):
        await topology.declare_storage(bus.js, Settings(max_stored_bytes=2**60), update=True)


async def test_litter_is_cleared_and_what_is_in_use_stays(bus: Bus) -> None:
    await topology.declare_storage(bus.js, Settings(), update=True)
    litter = Cleanup(Replica("router", bus.connection, Settings(keep_results_s=1)))
    await Objects(bus.js).put(subjects.LARGE_REQUESTS, b"never published")
    await BusParcels(bus.js).pack("crashed", TextParcel(content="left"), one_of_many=True)
    await litter.sweep_stores()
    assert await bus.count(topology.PARCELS) == 1, "its run may be about to be stored"

    async def is_clear() -> bool:
        await litter.sweep_stores()
        return await bus.count(topology.PARCELS) + await bus.count(LARGE_REQUESTS) == 0

    await eventually(is_clear)
    await submit(bus.js, subjects.CHECK_REQUESTS, "waits", b" " * MIB)
    parts = await bus.count(LARGE_REQUESTS)
    await asyncio.sleep(1)  # The age limit itself.
    await litter.sweep_stores()
    assert await bus.count(LARGE_REQUESTS) == parts > 0


async def test_a_batch_keeps_to_one_row_while_rows_come_near_their_deadline(bus: Bus) -> None:
    live = []

    async def never() -> None:
        live.append(await bus.count(topology.RESULTS))
        await asyncio.Future()

    await bus.start_all(preceded_by(never), concurrency=8, budget_deadline_s=1)
    async with AsyncClient(nats_url=bus.url) as client:
        assert len([result async for result in client.check_many([REQUEST] * 3)]) == 3
    assert len(set(live)) == len(live) > 0, "each row began after the one before had its result"
