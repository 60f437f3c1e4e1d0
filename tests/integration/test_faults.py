"""An accepted request gets one result, whatever its workers do."""

import asyncio
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from support.bus import Bus
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE, Gate, crash, preceded_by
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient, ModelUnavailableError, bootstrap
from groundwire_contracts import subjects
from groundwire_shared.bus import topology
from groundwire_shared.bus.readiness import service_states
from groundwire_shared.settings import Settings

REQUEST = {"run_id": "r1", "answer": TRUE, "sources": [TRUE]}


async def test_a_handler_that_always_raises(bus: Bus, caplog: pytest.LogCaptureFixture) -> None:
    await bus.start_all(preceded_by(crash), budget_retries=2)
    naks = await bus.connection.subscribe(f"$JS.ACK.{topology.WORK}.replies.>")
    await bus.publish(REQUEST)
    result = await bus.result("r1")
    await bus.settled()
    assert (result["verdict"], result["risk"]) == ("unchecked", None)
    assert result["claims"][0]["reason"] == "The verifier failed (RuntimeError)."
    assert (result["spent_budgets"], result["usage"]["retries"]) == (["retries"], 2)
    [letter] = await bus.dead_letters()
    assert (letter.info.service, letter.info.cause) == ("verifier", "RuntimeError")
    answers = [(await naks.next_msg(HANG_S)).data for _ in range(6)]
    first, second = (json.loads(said[5:])["delay"] for said in answers if said.startswith(b"-NAK"))
    assert 0 < first < second, "each retry waits longer"
    assert sum("Attempt" in message for message in caplog.messages) == 3
    assert TRUE not in caplog.text


async def test_a_handler_that_raises_once(bus: Bus) -> None:
    steps = [crash]
    await bus.start_all(preceded_by(lambda: steps.pop()() if steps else asyncio.sleep(0)))
    await bus.publish(REQUEST)
    assert (await bus.result("r1"))["verdict"] == "grounded"
    assert await bus.count(topology.DEAD_LETTERS) == 0


async def test_a_broken_corrector_leaves_the_answer_as_it_was(bus: Bus) -> None:
    broken = preceded_by(crash, bootstrap.worker("corrector", Settings()))
    await asyncio.gather(
        bus.start("router"),
        bus.start("extractor"),
        bus.start("verifier", LITERAL_VERIFIER),
        bus.start("corrector", broken),
    )
    await bus.publish(REQUEST | {"answer": FALSE, "fix": True, "budget": {"retries": 0}})
    result = await bus.result("r1")
    assert result["correction"] == {"text": FALSE, "verdict": "hallucinated", "edits": []}
    assert result["warnings"] == [
        "The corrector failed (RuntimeError).",
        "The retries budget of 0 was spent.",
    ]


async def test_a_handler_slower_than_the_ack_wait_runs_once(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate), ack_wait_s=3)
    heartbeats = await bus.connection.subscribe(f"$JS.ACK.{topology.WORK}.verifier.>")
    await bus.publish(REQUEST)
    for _ in range(4):  # Three make one ack wait.
        await heartbeats.next_msg(HANG_S)
    gate.opened.set()
    assert (await bus.result("r1"))["verdict"] == "grounded"
    assert gate.arrivals == 1


async def test_the_work_of_a_replica_that_died_goes_to_another(bus: Bus) -> None:
    await asyncio.gather(bus.start("router"), bus.start("extractor"))
    queue = topology.command_queue("verifier")
    await topology.declare_queue(bus.js, queue, Settings(ack_wait_s=1))
    await bus.publish(REQUEST)
    doomed = await bus.js.pull_subscribe_bind(queue.name, queue.stream)
    await doomed.fetch(timeout=HANG_S)
    await bus.start("verifier", LITERAL_VERIFIER, ack_wait_s=1)
    assert (await bus.result("r1"))["verdict"] == "grounded"


async def test_a_run_outlives_its_router(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate), ack_wait_s=1)
    await bus.publish(REQUEST)
    await gate.reached.wait()
    await bus.stop("router")
    gate.opened.set()
    await bus.start("router", ack_wait_s=1)
    assert (await bus.result("r1"))["verdict"] == "grounded"


async def test_a_deadline_with_no_worker(bus: Bus) -> None:
    await bus.start("router")
    await bus.publish(REQUEST | {"budget": {"deadline_s": 0.2}})
    result = await bus.result("r1")
    assert result["verdict"] == "unchecked"
    assert result["warnings"] == ["The deadline budget of 0.2 s was spent."]

    gate = Gate()
    await bus.start("extractor", preceded_by(gate, bootstrap.worker("extractor", Settings())))
    await bus.settled()
    assert gate.arrivals == 0, "nobody waits for that command any more"


async def test_a_deadline_outlives_its_router(bus: Bus) -> None:
    await bus.start("router")
    await bus.publish(REQUEST | {"budget": {"deadline_s": 2}})
    await bus.requests_taken()
    await bus.stop("router")
    await bus.start("router")
    assert (await bus.result("r1"))["spent_budgets"] == ["deadline_s"]


async def test_a_worker_lets_go_of_a_command_at_its_deadline(bus: Bus) -> None:
    await bus.start_all(preceded_by(Gate()))
    await bus.publish(REQUEST | {"budget": {"deadline_s": 1}})
    await bus.settled()
    assert (await bus.result("r1"))["verdict"] == "unchecked"


async def test_a_run_whose_state_is_damaged_ends_with_an_error(bus: Bus) -> None:
    await bus.start("router")
    await bus.js.publish(f"$KV.{topology.RUNS}.r1", b'{"format": 1}')
    assert "damaged" in (await bus.result("r1"))["error"]["message"]
    await bus.settled()


async def test_a_kept_result_needs_no_service(bus: Bus) -> None:
    await bus.start_all()
    async with AsyncClient(nats_url=bus.url) as client:
        first = await client.check(TRUE, [TRUE], run_id="r1")
        await bus.stop()
        assert await client.check(TRUE, [TRUE], run_id="r1") == first


async def test_a_replica_stops_although_its_start_swallowed_the_signal(bus: Bus) -> None:
    gate = Gate()

    async def deaf() -> None:
        with suppress(asyncio.CancelledError):
            await gate()

    bus.launch("verifier", replace(LITERAL_VERIFIER, get_ready=deaf))
    await gate.reached.wait()
    await bus.stop()
    assert await service_states(bus.connection, ["verifier"]) == {"verifier": "absent"}


async def test_a_missing_model_is_an_error_and_is_not_retried(bus: Bus) -> None:
    async def no_model() -> None:
        raise ModelUnavailableError("No such model.")

    await bus.start_all(preceded_by(no_model))
    async with AsyncClient(nats_url=bus.url) as client:
        with pytest.raises(ModelUnavailableError, match="No such model"):
            await client.check(TRUE, [TRUE])
    assert await bus.count(topology.DEAD_LETTERS) == 0


async def test_nonsense_on_internal_subjects_is_a_dead_letter(bus: Bus) -> None:
    await bus.start_all()
    await bus.js.publish(subjects.commands("verifier"), b"{")
    await bus.js.publish(subjects.REPLIES, b"{}")
    await bus.settled()
    letters = {letter.info.service: letter.body for letter in await bus.dead_letters()}
    assert letters == {"verifier": b"{", "router": b"{}"}


async def test_a_client_submits_nothing_while_a_model_loads(
    bus: Bus, caplog: pytest.LogCaptureFixture
) -> None:
    async def is_waiting() -> bool:
        return "Waiting for the verifier to load." in caplog.messages

    loading = Gate()
    caplog.set_level("INFO", "groundwire")
    await asyncio.gather(bus.start("router"), bus.start("extractor"))
    bus.launch("verifier", replace(LITERAL_VERIFIER, get_ready=loading))
    async with AsyncClient(nats_url=bus.url) as client:
        check = asyncio.create_task(client.check(TRUE, [TRUE]))
        await eventually(is_waiting)
        assert (await bus.js.stream_info(topology.REQUESTS)).state.last_seq == 0
        loading.opened.set()
        assert (await check).verdict == "grounded"
