"""Calls that are open when the gateway is told to stop."""

import asyncio
import threading

import anthropic
import httpx
import openai
import pytest
from support.events import all_events
from support.provider import Paused
from support.sdks import SDKS
from support.stand_ins import TRUE, Gate, preceded_by
from support.waiting import HANG_S, eventually

CHECK = {"answer": TRUE, "sources": [TRUE]}
SSE = {"Accept": "text/event-stream"}


async def is_refused(http: httpx.AsyncClient) -> bool:
    try:
        await http.get("/healthz")
    except httpx.TransportError:
        return True
    return False


async def test_open_calls_finish_within_the_drain_time(bus, gateway):
    await bus.start_all(preceded_by(gate := Gate()))
    http = await gateway(http_drain_s=HANG_S)
    checking = asyncio.create_task(http.post("/v1/check", json=CHECK))
    await gate.reached.wait()
    async with http.stream("POST", "/v1/check", json=CHECK, headers=SSE) as stream:
        stopping = asyncio.create_task(bus.stop("gateway"))
        await eventually(lambda: is_refused(http))
        gate.opened.set()
        assert (await all_events(stream))[-1]["type"] == "result"
    assert (await checking).json()["verdict"] == "grounded"
    await stopping


@pytest.mark.parametrize("signals", [1, 2])
async def test_after_it_each_caller_is_told_how_to_go_on(bus, gateway, signals):
    await bus.start_all(preceded_by(gate := Gate()))
    http = await gateway(http_drain_s=0 if signals == 1 else HANG_S)
    checking = asyncio.create_task(http.post("/v1/check", json=CHECK))
    await gate.reached.wait()
    upload, writer = await asyncio.open_connection("127.0.0.1", http.base_url.port)
    writer.write(
        b"PUT /v1/collections/c/documents/a.md HTTP/1.1\r\n"
        b"Host: localhost\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n"
    )
    assert b" 100 " in await upload.readuntil(b"\r\n\r\n")
    async with http.stream("POST", "/v1/check", json=CHECK, headers=SSE) as stream:
        stopping = asyncio.create_task(bus.stop("gateway"))
        if signals == 2:
            await eventually(lambda: is_refused(http))
            await bus.stop("gateway")
        await stopping
        seen = await all_events(stream)
    assert b" 503 " in (answer := await upload.read())
    assert b"Send it again" in answer
    writer.close()
    stopped = await checking
    run_id = stopped.headers["groundwire-run-id"]
    assert (stopped.status_code, stopped.json()["error"]["code"]) == (503, "unavailable")
    assert run_id in stopped.json()["detail"]

    gate.opened.set()
    other = await gateway()
    report = (await other.post("/v1/check", json=CHECK | {"run_id": run_id})).json()
    resumed = await other.get(
        f"/v1/runs/{stream.headers['groundwire-run-id']}/events",
        headers={"Last-Event-ID": str(seen[-1]["number"])},
    )
    events = seen + await all_events(resumed)
    assert [event["number"] for event in events] == list(range(1, len(events) + 1))
    assert (report["verdict"], events[-1]["type"], gate.arrivals) == ("grounded", "result", 2)


async def test_a_stream_that_waits_for_a_review_does_not_hold_the_gateway(bus, gateway):
    await bus.start_all(review_on="low_trust")
    http = await gateway(http_drain_s=86_400)
    paused = await http.post("/v1/check", json={"answer": TRUE, "sources": ["Something else."]})
    async with http.stream("GET", f"{paused.headers['location']}/events") as stream:
        await asyncio.wait_for(bus.stop("gateway"), HANG_S)
        assert (await all_events(stream))[-1]["type"] == "review_requested"


async def test_each_sdk_raises_its_own_error_with_the_run_id(bus, provider):
    settings = {"llm_url": f"{provider.url}/v1", "anthropic_url": provider.url}
    settings |= {"llm_key": "sk-1", "anthropic_key": "sk-2", "proxy_check_s": HANG_S}
    await bus.start_all(preceded_by(gate := Gate()), concurrency=8, **settings)
    for name in ("generator", "guard"):
        await bus.start(name, **settings)
    url = await bus.start_gateway(http_drain_s=0, **settings)
    sdks = [kind(url, "any") for kind in SDKS.values()]  # With their retries.
    provider.script(TRUE)
    whole = [asyncio.create_task(sdk.ask(TRUE, "Well?")) for sdk in sdks]

    async def all_are_being_checked() -> bool:
        return gate.arrivals == len(sdks)

    await eventually(all_are_being_checked)
    provider.script(Paused([TRUE], "pump", go_on := threading.Event()))
    streams = []
    for sdk in sdks:
        begun = asyncio.Event()
        asking = sdk.ask(TRUE, "Well?", stream=True, on_text=lambda _, begun=begun: begun.set())
        streams.append(asyncio.create_task(asking))
        await begun.wait()
    await bus.stop("gateway")
    errors = await asyncio.gather(*whole, *streams, return_exceptions=True)
    go_on.set()
    gate.opened.set()
    for sdk in sdks:
        await sdk.aclose()

    for error in errors:
        assert isinstance(error, openai.APIError | anthropic.APIError), error
        assert "stopped before the reply of run" in str(error)
    for error in errors[: len(sdks)]:
        assert error.status_code == 503
        assert error.response.headers["groundwire-run-id"] in str(error)
    for error in errors[2], errors[5]:
        assert (error.body["type"], error.body["error"]["type"]) == ("error", "api_error")
