"""What a raw publisher gets for a request, good or bad."""

import asyncio
import json
from typing import Any

import nats.js.errors
import pytest
from support.bus import Bus
from support.stand_ins import FALSE, TRUE, Gate, preceded_by
from support.waiting import HANG_S

from groundwire_contracts import subjects
from groundwire_shared.bus import topology

REQUEST = {"run_id": "r1", "answer": TRUE, "sources": [TRUE]}
LARGE = subjects.LARGE_REQUESTS
NESTED: Any = json.loads("[" * 70 + "]" * 70)

REFUSED = [
    ({"answer": TRUE, "sauces": []}, "invalid_request", "unknown field 'sauces'"),
    ({"answer": TRUE, "\ud800": 1}, "invalid_request", "Invalid request"),
    ({}, "invalid_request", "answer is missing"),
    ({"answer": " "}, "invalid_request", "empty"),
    ({"answer": "half \ud83d"}, "invalid_request", "surrogate"),
    ({"answer": "a" * 100_001}, "limit_exceeded", "100,001 characters; the limit is 100,000"),
    ({"answer": TRUE, "sources": NESTED}, "limit_exceeded", "71 levels deep; the limit is 64"),
    ({"ref": "there"}, "invalid_request", "Invalid reference"),
]
BAD_REFERENCES = [
    ({"bucket": topology.LARGE_DEAD_LETTERS, "name": "x"}, "ref.bucket must be"),
    ({"bucket": LARGE, "name": "missing"}, "names no object"),
    ({"bucket": LARGE, "name": ""}, "ref.name"),
    ({"bucket": LARGE, "name": "x" * 5000}, "ref.name"),
    ({"bucket": LARGE, "name": "garbled"}, "not valid JSON"),
    ({"bucket": LARGE, "name": "huge"}, "2,000 bytes; the limit is 1,000"),
]
UNANSWERABLE = [
    b"",
    b'{"run_id": "r1", "answer": ',
    b"\xff\xfe\x00binary",
    b'["r1"]',
    b"[" * 100_000,
    b'{"answer": "No run id."}',
    b'{"run_id": "two.tokens", "answer": "A."}',
    b'{"run_id": "*", "answer": "A."}',
    b'{"run_id": 7, "answer": "A."}',
]


async def test_an_invalid_request_gets_a_typed_error(bus: Bus) -> None:
    await bus.start("router")
    for number, (fields, code, cause) in enumerate(REFUSED):
        await bus.publish({"run_id": f"r{number}", "id": "mine", **fields})
        result = await bus.result(f"r{number}")
        assert (result["id"], result["error"]["code"]) == ("mine", code)
        assert cause in result["error"]["message"]
    await bus.settled()
    assert await bus.count(topology.DEAD_LETTERS) == 0


async def test_a_bad_reference_gets_a_typed_error(bus: Bus) -> None:
    await bus.start("router", max_document_bytes=1000)
    store = await bus.js.object_store(LARGE)
    await store.put("garbled", b"{")
    await store.put("huge", b" " * 2000)
    for number, (ref, cause) in enumerate(BAD_REFERENCES):
        await bus.publish({"run_id": f"r{number}", "ref": ref})
        assert cause in (await bus.result(f"r{number}"))["error"]["message"]


async def test_without_a_usable_run_id_it_is_a_dead_letter(bus: Bus) -> None:
    await bus.start("router")
    for body in UNANSWERABLE:
        await bus.publish(body)
        await bus.settled()
        letter = (await bus.dead_letters())[-1]
        assert letter.body == body
        assert "no usable run_id" in letter.info.cause
    assert await bus.count(topology.DEAD_LETTERS) == len(UNANSWERABLE)
    assert await bus.count(topology.RESULTS) == 0


async def test_a_repeated_request_runs_once(bus: Bus) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    await bus.start("router")
    await asyncio.gather(*(bus.publish(REQUEST) for _ in range(5)))
    await gate.reached.wait()
    await bus.publish(REQUEST | {"fix": False})  # A default, spelt out, is the same request.
    await bus.requests_taken()
    gate.opened.set()
    first = await bus.result("r1")
    await bus.publish(REQUEST)
    await bus.settled()
    assert first["verdict"] == "grounded"
    assert await bus.result("r1") == first
    assert (gate.arrivals, await bus.count(topology.RESULTS)) == (1, 1)


@pytest.mark.parametrize("rival", [{"answer": FALSE}, {"answer": ""}], ids=["valid", "invalid"])
async def test_a_conflict_goes_to_the_publisher(bus: Bus, rival: dict[str, str]) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    told = await bus.connection.subscribe("my.inbox")

    async def is_refused() -> None:
        await bus.publish(REQUEST | rival, **{subjects.CONFLICT_HEADER: "my.inbox"})
        assert json.loads((await told.next_msg(HANG_S)).data)["error"]["code"] == "conflict"

    await bus.publish(REQUEST)
    await gate.reached.wait()
    await is_refused()
    gate.opened.set()
    await bus.settled()
    await is_refused()
    assert (await bus.result("r1"))["verdict"] == "grounded"


async def test_a_conflict_is_never_sent_into_a_stream(bus: Bus) -> None:
    await bus.start_all()
    await bus.publish(REQUEST)
    await bus.settled()
    header = {subjects.CONFLICT_HEADER: subjects.result("other")}
    await bus.publish(REQUEST | {"answer": FALSE}, **header)
    await bus.settled()
    assert await bus.count(topology.RESULTS) == 1


@pytest.mark.parametrize("header", ["traceparent", "Traceparent"])
async def test_a_publishers_trace_is_continued(bus: Bus, header: str) -> None:
    await bus.start_all()
    await bus.publish(REQUEST, **{header: f"00-{'ab' * 16}-{'cd' * 8}-01"})
    assert (await bus.result("r1"))["trace_id"] == "ab" * 16


async def test_a_status_header_is_the_publishers_own(bus: Bus) -> None:
    await bus.start_all()
    await bus.publish(REQUEST, Status="404")
    assert (await bus.result("r1"))["verdict"] == "grounded"


async def test_a_subject_that_nothing_serves_is_not_accepted(bus: Bus) -> None:
    await bus.start("router")
    with pytest.raises(nats.js.errors.NoStreamResponseError):
        await bus.js.publish("groundwire.v1.request.chek", json.dumps(REQUEST).encode())


async def test_twin_refusals_reach_a_plain_subscriber_once(bus: Bus) -> None:
    await bus.start("router")
    results = await bus.connection.subscribe(subjects.result("r1"))
    await asyncio.gather(*(bus.publish({"run_id": "r1"}) for _ in range(8)))
    await bus.settled()
    assert results.delivered == 1
