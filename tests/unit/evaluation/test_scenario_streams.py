"""The client of a gateway whose connections fail."""

import json
from contextlib import aclosing

import httpx
import pytest

from groundwire import SettingsError, UnavailableError
from groundwire.evaluation.scenarios import gateway
from groundwire_shared.settings import Settings

EVENTS = [
    {"type": "accepted", "number": 1},
    {"type": "answer_delta", "number": 2, "text": "é\u2028"},
    {"type": "result", "number": 3},
]
FIRST, SECOND, LAST = (f"data: {json.dumps(e, ensure_ascii=False)}\n\n".encode() for e in EVENTS)


def stream(body: bytes) -> httpx.Response:
    async def byte_by_byte():
        for byte in body:
            yield bytes([byte])
        raise httpx.ReadError("dropped")

    return httpx.Response(
        200, content=byte_by_byte(), headers={"Content-Type": "text/event-stream"}
    )


def problem(status: int, code: str) -> httpx.Response:
    return httpx.Response(status, json={"error": {"code": code, "message": "Away."}})


@pytest.fixture
def follow(monkeypatch):
    monkeypatch.setattr(gateway, "_PAUSES_S", (0, 0))

    async def following(*replies):
        left, calls = list(replies), []

        def reply(call: httpx.Request) -> httpx.Response:
            headers = call.headers
            calls.append((call.url.path, headers["last-event-id"], headers["authorization"]))
            if isinstance(next_one := left.pop(0), Exception):
                raise next_one
            return next_one

        client = gateway.Gateway(
            "http://test", Settings(api_keys="a,b"), httpx.MockTransport(reply)
        )
        async with aclosing(client.events("r", {"question": "Why?"})) as events:
            return [event async for event in events], calls

    return following


async def test_a_stream_resumes_after_its_last_whole_event(follow):
    events, calls = await follow(
        problem(429, "busy"),
        stream(FIRST + b": still here\n\n" + SECOND[:-1]),
        httpx.ConnectError("restarting"),
        stream(SECOND + LAST),
    )
    assert events == EVENTS
    assert (
        calls == [("/v1/ask", "0", "Bearer a")] * 2 + [("/v1/runs/r/events", "1", "Bearer a")] * 2
    )


@pytest.mark.parametrize(
    ("replies", "error", "cause"),
    [
        ([httpx.ConnectError("refused")], UnavailableError, "No answer from http://test: refused"),
        ([problem(401, "unauthorized")], SettingsError, "GROUNDWIRE_API_KEYS"),
        ([problem(503, "unavailable")] * 3, UnavailableError, "Away"),
        ([httpx.Response(200, text="<html>")], UnavailableError, "does not answer as a gateway"),
        ([stream(b"") for _ in range(3)], UnavailableError, "keep breaking off"),
    ],
)
async def test_it_gives_up_with_the_cause(follow, replies, error, cause):
    with pytest.raises(error, match=cause):
        await follow(*replies)
