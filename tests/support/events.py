"""Reading a run's events as a client would."""

import json
from collections.abc import AsyncIterator

import httpx


async def events_in(response: httpx.Response) -> AsyncIterator[dict]:
    assert response.status_code == 200, await response.aread()
    rest = b""
    async for part in response.aiter_bytes():
        *blocks, rest = (rest + part).split(b"\n\n")
        for block in (block.decode() for block in blocks if not block.startswith(b":")):
            fields = dict(line.split(": ", 1) for line in block.split("\n"))
            event = json.loads(fields["data"])
            assert (fields["id"], fields["event"]) == (str(event["number"]), event["type"])
            yield event


async def all_events(response: httpx.Response) -> list[dict]:
    return [event async for event in events_in(response)]


async def up_to(events: AsyncIterator[dict], kind: str, seen: list[dict]) -> dict:
    """Reads on, into `seen`, until one of this type."""
    async for event in events:
        seen.append(event)
        if event["type"] == kind:
            return event
    raise AssertionError(f"no {kind} came after {seen}")


def of_type(events: list[dict], kind: str) -> list[dict]:
    return [event for event in events if event["type"] == kind]


def applied(events: list[dict], text: str = "") -> str:
    for event in events:
        if event["type"] == "answer_delta":
            text += event["text"]
        elif event["type"] == "content_retracted":
            assert 0 <= event["start"] <= event["end"] <= len(text)
            text = text[: event["start"]] + event["replacement"] + text[event["end"] :]
    return text
