"""Replicas of different releases share one bus."""

import json
from pathlib import Path

import pytest
from support.bus import LIVE_RUNS, Bus
from support.stand_ins import FALSE, LITERAL_VERIFIER, TRUE
from support.waiting import HANG_S, eventually

from groundwire_contracts import subjects
from groundwire_services.router.machine.state.stored import read_run
from groundwire_shared.bus import topology
from groundwire_shared.settings import Settings

KEY = f"$KV.{topology.RUNS}.r1"
# A run in mid-check, as format 1 stored it. Never edit this file: add one for each new format.
FORMAT_1 = json.loads(Path(__file__).with_name("run_format_1.json").read_text())


async def resume(bus: Bus, state: dict, commands: list[dict] = FORMAT_1["unanswered"]) -> None:
    await topology.declare_storage(bus.js, Settings(), update=True)
    await bus.js.publish(KEY, json.dumps(state).encode())
    for command in commands:
        await bus.js.publish(subjects.commands("verifier"), json.dumps(command).encode())


def with_a_new_field(value):
    """In every object, apart from those that are not models of Groundwire's own."""
    if isinstance(value, list):
        return [with_a_new_field(item) for item in value]
    if not isinstance(value, dict):
        return value
    plain = ("trace", "granted", "charged", "allowance", "asked", "content", "tags", "notes")
    inner = {key: item if key in plain else with_a_new_field(item) for key, item in value.items()}
    return inner | {"new": 1}


async def test_a_run_stored_in_format_1_is_finished(bus: Bus) -> None:
    await resume(bus, FORMAT_1)
    await bus.start_all()
    result = await bus.result("r1")
    assert [claim["text"] for claim in result["claims"]] == [TRUE, FALSE]
    assert (result["id"], result["correction"]["text"]) == ("mine", TRUE)


async def test_new_fields_break_nothing_and_are_kept(bus: Bus) -> None:
    current = read_run(FORMAT_1).model_dump(mode="json")
    await resume(bus, with_a_new_field(current), with_a_new_field(FORMAT_1["unanswered"]))
    commands = await bus.connection.subscribe(subjects.commands("corrector"))
    await bus.start("router")
    await bus.start("verifier", LITERAL_VERIFIER)
    await commands.next_msg(HANG_S)
    stored = json.loads((await bus.js.get_last_msg(LIVE_RUNS, KEY)).data)
    assert (
        stored["new"] == stored["ledger"]["new"] == stored["check"]["drafts"][0]["text"]["new"] == 1
    )
    await bus.start_all()
    assert (await bus.result("r1"))["correction"]["verdict"] == "grounded"


async def test_a_newer_format_is_left_to_a_newer_router(
    bus: Bus, caplog: pytest.LogCaptureFixture
) -> None:
    async def has_passed_it_on() -> bool:
        replies = await bus.js.consumer_info(topology.WORK, topology.REPLY_QUEUE.name)
        return replies.num_redelivered > 0

    await resume(bus, FORMAT_1 | {"format": 99, "drafts": "in another shape"})
    await bus.start_all()
    await eventually(has_passed_it_on)
    assert "Run r1 is in format 99, for a newer router." in caplog.messages
    await bus.js.publish(KEY, json.dumps(FORMAT_1).encode())
    assert (await bus.result("r1"))["verdict"] == "hallucinated"


async def test_a_command_that_a_worker_does_not_know_goes_back_to_the_router(bus: Bus) -> None:
    await resume(bus, FORMAT_1, commands=[])
    unknown = FORMAT_1["unanswered"][0] | {"kind": "verify_pictures"}
    await bus.js.publish(subjects.commands("verifier"), json.dumps(unknown).encode())
    await bus.start_all()
    assert (await bus.result("r1"))["usage"]["retries"] == 1
