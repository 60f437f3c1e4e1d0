import asyncio
import json

import pytest
from support.events import all_events, events_in, of_type, up_to
from support.stand_ins import FALSE, TRUE, Gate, preceded_by

from groundwire_contracts import subjects
from groundwire_contracts.errors import SettingsError
from groundwire_services.gateway.server import gateway_service
from groundwire_shared.bus import topology
from groundwire_shared.bus.stores.events import EventHeader, Events, StoredEvent
from groundwire_shared.bus.worker.service import run_service
from groundwire_shared.settings import Settings

CHECK = {"run_id": "r1", "answer": f"{TRUE} {FALSE}", "sources": [TRUE], "fix": True}
SSE = {"Accept": "text/event-stream"}


def key(name: str) -> dict:
    return {"Authorization": f"Bearer {name}"}


def problem(response, status: int) -> str:
    assert response.status_code == response.json()["status"] == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()["detail"]


async def test_a_check_is_answered_kept_and_replayed_as_events(bus, gateway):
    await bus.start_all()
    http = await gateway()
    assert (await http.get("/readyz")).status_code == 200
    trace = "0af7651916cd43dd8448eb211c80319c"
    parent = {"traceparent": f"00-{trace}-b7ad6b7169203331-01"}
    report = (await http.post("/v1/check", json=CHECK, headers=parent)).json()
    assert (report["verdict"], report["correction"]["text"]) == ("hallucinated", TRUE)
    assert report["trace_id"] == trace
    assert (await http.get("/v1/runs/r1")).json() == report
    assert (await http.post("/v1/check", json=CHECK)).json() == report

    events = await all_events(await http.get("/v1/runs/r1/events"))
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    assert [event["type"] for event in events if event["type"] != "stage"] == [
        *("accepted", "claim", "claim", "verdict", "verdict", "correction", "usage", "result")
    ]
    assert events[-1]["result"] == report
    ended = {"Last-Event-ID": str(len(events))}
    assert (await http.get("/v1/runs/r1/events", headers=ended)).status_code == 204
    for headers in ({}, SSE):
        other = await http.post("/v1/check", json=CHECK | {"fix": False}, headers=headers)
        assert "r1" in problem(other, 409)

    await bus.js.purge_stream(topology.EVENTS, keep=2)
    problem(await http.get("/v1/runs/r1/events"), 410)
    problem(await http.get("/v1/runs/r2/events"), 404)


async def test_a_dropped_client_resumes_on_another_replica_though_the_router_changed(bus, gateway):
    await bus.start_all(preceded_by(gate := Gate()))
    first, second, seen = await gateway(), await gateway(), []
    async with first.stream("POST", "/v1/check", json=CHECK, headers=SSE) as response:
        await up_to(events_in(response), "claim", seen)
    assert (await second.get("/v1/runs/r1")).json()["status"] == "running"
    await bus.stop("router")
    await asyncio.gather(bus.start("router"), bus.start("router"))
    gate.opened.set()
    resumed = {"Last-Event-ID": str(seen[-1]["number"])}
    seen += await all_events(await second.get("/v1/runs/r1/events", headers=resumed))
    assert seen == await all_events(await first.get("/v1/runs/r1/events"))
    assert len(of_type(seen, "verdict")) == 2


async def test_an_event_of_a_later_release_passes_through(bus, gateway):
    http, sequence = await gateway(), 0
    for number, kind in enumerate(("weather", "error"), start=1):
        body = json.dumps({"type": kind, "number": number, "sky": "clear"}).encode()
        event = StoredEvent(EventHeader(number, kind), body, "f")
        sequence = await Events(bus.js).append("r1", [event], sequence)
    assert (await all_events(await http.get("/v1/runs/r1/events")))[0]["sky"] == "clear"


async def test_a_result_too_large_for_a_message_arrives_whole(bus, gateway):
    await bus.start_all()
    lines = [f"Pump {n} is {'é' * 500} and checked." for n in range(600)]
    text = " ".join(lines)
    await bus.stop("router")
    await bus.start("router", max_answer_chars=10**6)
    http = await gateway(max_answer_chars=10**6)
    body = {"run_id": "r1", "answer": text, "sources": [text]}
    events = await all_events(await http.post("/v1/check", json=body, headers=SSE))
    assert b'"ref"' in (await bus.js.get_last_msg(topology.RESULTS, subjects.result("r1"))).data
    assert len(events[-1]["result"]["claims"]) == len(of_type(events, "verdict")) == 600


async def test_a_key_sees_only_its_own_runs_and_has_only_its_own_rights(bus, gateway):
    await bus.start_all()
    http = await gateway(api_keys="ann,bob", review_keys="rev")
    for path in ("/", "/static/index.html", "/healthz", "/readyz"):
        assert (await http.get(path, headers={"Host": "example.org"})).status_code == 200
    for path in ("/openapi.json", "/v1/runs/r1", "/v1/collections", "/v1/reviews", "/nothing"):
        problem(await http.get(path), 401)
        problem(await http.get(path, headers=key("an")), 401)

    report = (await http.post("/v1/check", json=CHECK, headers=key("ann"))).json()
    assert report["run_id"] == "r1"
    events = await all_events(await http.get("/v1/runs/r1/events", headers=key("ann")))
    assert {event["run_id"] for event in events} == {"r1"}
    for path in ("/v1/runs/r1", "/v1/runs/r1/events"):
        problem(await http.get(path, headers=key("bob")), 404)
    own = await http.post("/v1/check", json=CHECK | {"answer": TRUE}, headers=key("bob"))
    assert own.json()["verdict"] == "grounded"

    assert "REVIEW_KEYS" in problem(await http.get("/v1/reviews", headers=key("ann")), 403)
    problem(await http.post("/v1/reviews/x/decision", headers=key("ann")), 403)
    assert (await http.get("/v1/reviews", headers=key("rev"))).json() == []
    for method, path in (("PUT", "/documents/a.md"), ("DELETE", "/documents/a.md"), ("DELETE", "")):
        problem(await http.request(method, f"/v1/collections/c{path}", headers=key("rev")), 403)


async def test_without_keys_it_serves_only_this_machine(bus, gateway):
    http = await gateway()
    for headers in ({"Host": "example.org"}, {"Origin": "http://example.org"}, {"Origin": "null"}):
        problem(await http.post("/v1/check", json=CHECK, headers=headers), 403)
    assert (await http.get("/healthz", headers={"Origin": str(http.base_url)})).status_code == 200
    assert "router is absent" in problem(await http.get("/readyz"), 503)
    with pytest.raises(SettingsError, match="GROUNDWIRE_API_KEYS"):  # Before it binds.
        await run_service("gateway", gateway_service, bus.url, Settings(http_host="0.0.0.0"))


async def test_bad_input_is_told_its_cause(bus, gateway):
    http = await gateway(http_max_bytes=1000, max_answer_chars=10, http_per_minute=9)

    async def endless():
        for _ in range(3):
            yield b" " * 600

    assert "not valid JSON" in problem(await http.post("/v1/check", content="{"), 400)
    assert "'anser'" in problem(await http.post("/v1/check", json={"anser": "x"}), 400)
    assert "levels deep" in problem(await http.post("/v1/ask", content="[" * 900), 413)
    assert "MAX_ANSWER_CHARS" in problem(await http.post("/v1/check", json=CHECK), 413)
    assert "at least" in problem(await http.post("/v1/check", content=endless()), 413)
    assert "run_id" in problem(await http.get("/v1/runs/a.b"), 400)
    problem(await http.get("/v1/check"), 405)

    reader, writer = await asyncio.open_connection("127.0.0.1", http.base_url.port)
    writer.write(b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1001\r\n\r\n")
    assert b" 413 " in await reader.readline()  # With no byte of the body sent.
    writer.close()

    refused = [r for _ in range(30) if (r := await http.get("/nothing")).status_code != 404]
    assert "PER_MINUTE" in problem(refused[0], 429)
    assert int(refused[0].headers["retry-after"]) >= 1


async def test_a_control_character_in_the_name_of_a_document(gateway):
    http = await gateway()
    refusal = await http.put("/v1/collections/c/documents/a%1B.md", content="Red.")
    assert "name: It must not contain a control character." in problem(refusal, 400)
    paths = (await http.get("/openapi.json")).json()["paths"]
    parameters = paths["/v1/collections/{collection}/documents/{name}"]["put"]["parameters"]
    [name] = [each for each in parameters if each["name"] == "name"]
    assert name["schema"]["pattern"] == r"^[^\x00-\x1f]+$"
