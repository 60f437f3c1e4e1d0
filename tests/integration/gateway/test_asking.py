"""Documents, streamed answers and escalation, with the real retriever."""

import asyncio
import threading

import pytest
from support.events import all_events, applied, events_in, of_type, up_to
from support.llm import Streamed
from support.stand_ins import FALSE, TRUE
from support.waiting import eventually

from groundwire_services.router.output import scores

MORE = "The filter is cleaned every week."
DOCUMENT = "/v1/collections/default/documents/care/pump.md"
QUESTION = {"run_id": "r1", "question": "How often is the pump inspected?"}


@pytest.fixture
async def asking(bus, gateway):
    async def start(**settings):
        workers = (bus.start(name, **settings) for name in ("retriever", "generator", "guard"))
        await asyncio.gather(bus.start_all(**settings), *workers)
        http = await gateway()
        assert (await http.put(DOCUMENT, content=f"# Pump\n\n{TRUE} {MORE}")).json()["added"] == 1
        return http

    return start


async def test_documents_come_and_go(asking):
    http = await asking()
    assert (await http.put(DOCUMENT, content=f"# Care\n\n{TRUE}")).json()["replaced"] == 1
    listed = (await http.get("/v1/collections/default/documents")).json()
    assert listed == [{"name": "care/pump.md", "title": "Care", "chunks": 1, "unread": []}]
    damaged = await http.put(DOCUMENT.replace(".md", ".pdf"), content=b"%PDF-1.4 and no more")
    assert (damaged.status_code, "pump.pdf" in damaged.json()["detail"]) == (400, True)

    assert (await http.post("/v1/ask", json=QUESTION)).json()["answer"] == f"{TRUE} [1]"
    elsewhere = await http.post("/v1/ask", json={"question": "Why?", "collection": "other"})
    assert (elsewhere.status_code, elsewhere.json()["error"]["code"]) == (404, "unknown_collection")
    assert [(await http.delete(DOCUMENT)).status_code for _ in range(2)] == [204, 404]
    assert (await http.delete("/v1/collections/default")).status_code == 204
    assert (await http.get("/v1/collections")).json() == []


async def test_a_streamed_answer_is_held_or_retracted(asking, model):
    http = await asking(llm_stages="write")
    for mode in ("hold", "retract"):
        go_on, events = threading.Event(), []
        opening = f"<thinking>Passage 1.</thinking><action>answer</action><answer>{TRUE} [1] "
        parts = [
            opening[:5],
            opening[5:],
            f"{FALSE} [1] The ",
            go_on,
            f"{MORE[4:]} [1]</ans",
            "wer>",
        ]
        held = [opening, "Spare parts ", go_on, f"{FALSE[12:]} [1] {MORE} [1]</answer>"]
        model.script(write=Streamed(held if mode == "hold" else parts))
        request = QUESTION | {"run_id": mode, "stream": mode}
        async with http.stream("POST", "/v1/ask", json=request) as response:
            coming = events_in(response)
            await up_to(coming, "verdict" if mode == "retract" else "answer_delta", events)
            go_on.set()  # So the first sentence was checked before the last was written.
            await up_to(coming, "result", events)
        result = events[-1]["result"]
        assert applied(events) == result["answer"] == f"{TRUE} [1] {MORE} [1]"
        assert result["check"]["verdict"] == "grounded"
        assert result["usage"]["claims_verified"] == 3
        assert of_type(events, "passages")[0]["passages"][0]["source"] == "care/pump.md"
        if mode == "hold":
            assert "Spare" not in str(events)
        else:
            assert of_type(events, "content_retracted")
            assert "".join(e["text"] for e in of_type(events, "reasoning_delta")) == "Passage 1."

    model.script(
        write=[Streamed([f"<answer>{FALSE} [1] And"], ends=None), Streamed([f"{TRUE} [1]"])]
    )
    again = await all_events(await http.post("/v1/ask", json=QUESTION | {"stream": "retract"}))
    assert applied(again) == again[-1]["result"]["answer"] == f"{TRUE} [1]"
    assert again[-1]["result"]["usage"]["model_calls"] == 2


async def test_an_escalated_refusal_is_answered_from_a_reviewers_evidence(asking, bus):
    http = await asking(review_on="escalation")
    question = {"question": "How long does the warranty last?"}
    assert (await http.post("/v1/ask", json=question)).json()["can_escalate"]

    async def decided(run_id: str, **decision) -> dict:
        async def queue():
            return (await http.get("/v1/reviews")).json()

        request = question | {"run_id": run_id, "escalate": True}
        assert (await http.post("/v1/ask", json=request)).status_code == 202
        [waiting] = await eventually(queue)
        await http.post(f"/v1/reviews/{waiting['review_id']}/decision", json=decision)
        return await bus.result(run_id)

    fact = "The warranty lasts two years."
    found = await decided("r1", action="add_evidence", sources=[fact])
    assert (found["answer"], found["citations"][0]["source"]) == (f"{fact} [1]", "review 1: 1")
    written = await decided("r2", action="edit", text=fact, sources=[fact])
    assert (written["answer"], written["check"]["verdict"]) == (fact, "grounded")
    assert (await decided("r3", action="reject"))["outcome"] == "refused"


async def test_an_edited_answer_cites_only_what_supports_it(asking, bus, monkeypatch):
    monkeypatch.setattr(scores, "trust_of", lambda risk, failed: "low")
    http = await asking(review_on="low_trust")
    for run_id, text, cited in (("r1", FALSE, []), ("r2", MORE, [MORE])):
        assert (await http.post("/v1/ask", json=QUESTION | {"run_id": run_id})).status_code == 202
        [review] = (await http.get("/v1/reviews")).json()
        path = f"/v1/reviews/{review['review_id']}/decision"
        assert (await http.post(path, json={"action": "approve", "final": True})).status_code == 400
        await http.post(path, json={"action": "edit", "text": f"{text} [1]", "final": True})
        result = await bus.result(run_id)
        assert (result["answer"], [c["quote"] for c in result["citations"]]) == (text, cited)
