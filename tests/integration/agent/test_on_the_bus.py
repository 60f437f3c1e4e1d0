import asyncio
import json
import threading

import httpx
import pytest
from support.agent import ANSWER, by_task, call, diagnosing, finish, plan, written
from support.events import all_events, of_type
from support.waiting import HANG_S, eventually

from groundwire import AsyncClient

HOT = "If the pump trips after ten minutes, the motor is too hot."
SEEN = "The filter is full of sand."
SEARCH = call("documents", {"query": "Why does the pump trip after ten minutes?"})


@pytest.fixture
async def http(bus, scripted, manual):
    workers = map(bus.start, ("retriever", "generator", "guard", "tools"))
    await asyncio.gather(bus.start_all(review_on="observation"), *workers)
    async with AsyncClient(nats_url=bus.url) as client:
        await client.ingest(manual)
    url = await bus.start_gateway()
    async with httpx.AsyncClient(base_url=url, timeout=None, trust_env=False) as client:
        yield client


async def test_a_diagnosis_asks_the_person_and_goes_on_under_another_router(bus, http, scripted):
    both_at_work = threading.Barrier(2)

    def side_by_side(reply):
        def waiting(received):
            if "<step>" not in received.last_turn:
                both_at_work.wait(HANG_S)
            return reply(received)

        return waiting

    hot, blocked = (
        (1, 0, "A hot motor", "open", [1], []),
        (2, 1, "A blocked filter", "open", [], []),
    )

    def concluding(received):
        observed = received.last_turn.partition(SEEN)[0].count("<passage id=")
        return diagnosing(finish(f"{HOT} {SEEN}"), hot, (*blocked[:3], "likely", [observed], []))

    unfounded = diagnosing(SEARCH, (1, 1, "Gremlins", "likely", [9], []))
    scripted.script(
        plan=[plan(("diagnosis", "Trips"), ("research", "Idle")), ANSWER],
        diagnose=[
            side_by_side(lambda _: unfounded),
            diagnosing(SEARCH),
            diagnosing(finish(""), hot, blocked, question="What is in the filter?"),
            concluding,
        ],
        research=side_by_side(by_task(idle=[finish("")])),
        write=written(HOT, SEEN),
    )
    question = {"run_id": "r1", "question": "Why does the pump trip?", "agent": True}
    assert (await http.post("/v1/ask", json=question)).status_code == 202
    await bus.stop("router", "generator")
    await asyncio.gather(bus.start("router"), bus.start("generator"))

    async def queue():
        return (await http.get("/v1/reviews")).json()

    review = f"/v1/reviews/{(await eventually(queue))[0]['review_id']}"
    assert (await http.get(review)).json()["asks"] == "What is in the filter?"
    await http.post(f"{review}/decision", json={"action": "add_evidence", "sources": [SEEN]})

    events = await all_events(await http.get("/v1/runs/r1/events"))
    result = events[-1]["result"]
    assert [citation["source"] for citation in result["citations"]] == ["pump.md", "observation 1"]
    assert events[0]["request"] == {"question": "Why does the pump trip?", "agent": True}
    assert [(e["task"], e["role"]) for e in of_type(events, "task")] == [
        (1, "diagnosis"),
        (2, "research"),
    ]
    for kind in ("tool_call", "tool_result"):
        assert [(e["task"], e["tool"]) for e in of_type(events, kind)] == [
            (1, "documents"),
            (1, "ask_person"),
        ]
    assert [event["task"] for event in of_type(events, "verdict")] == [1, 1, None, None]
    final = of_type(events, "hypotheses")[-1]["hypotheses"][1]
    assert (final["parent"], final["status"], final["evidence_for"][0]["quote"]) == (
        1,
        "likely",
        SEEN,
    )
    assert "Gremlins" not in json.dumps(events)
    assert "not there" in scripted.of("diagnose")[1].last_turn
    assert "A blocked filter" in scripted.of("diagnose")[3].last_turn


async def test_a_follow_up_uses_the_history_but_never_as_evidence(bus, http, scripted):
    await bus.stop("router")
    await bus.start("router", llm_stages="resolve")
    asked = {"thread_id": "t", "question": "What is the normal working pressure?"}
    first = (await http.post("/v1/ask", json=asked)).json()
    await http.put("/v1/collections/other/documents/a.md", content="# Fan\n\nThe fan is blue.")
    scripted.script(resolve={"question": asked["question"]})
    again = asked | {"question": "Say it again?"}
    assert (await http.post("/v1/ask", json=again)).json()["answer"] == first["answer"]
    assert "2.5 and 4 bar" in scripted.of("resolve")[0].last_turn
    elsewhere = await http.post("/v1/ask", json=again | {"collection": "other"})
    assert elsewhere.json()["outcome"] == "refused"
