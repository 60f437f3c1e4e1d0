"""One key cannot fill the live runs, through however many gateways."""

import asyncio

import httpx
from support.bus import LIVE_RUNS, Bus
from support.stand_ins import TRUE, Gate, preceded_by
from support.waiting import eventually

from groundwire_shared.bus import topology
from groundwire_shared.fairness import current_party

FIRST, SECOND = "a" * 32, "b" * 32
KEYS = {"api_keys": [FIRST, SECOND]}
CHECK = {"answer": TRUE, "sources": [TRUE]}


def post(http: httpx.AsyncClient, key: str, path: str = "/v1/check", **fields) -> asyncio.Task:
    body = CHECK | fields if path == "/v1/check" else fields
    return asyncio.create_task(http.post(path, json=body, headers={"x-api-key": key}))


async def until_live(bus: Bus, runs: int) -> None:
    async def reached() -> bool:
        return await bus.count(LIVE_RUNS) == runs

    await eventually(reached)


async def test_a_key_gets_half_and_another_still_gets_in(bus: Bus, gateway, provider) -> None:
    gate = Gate()
    await bus.start_all(preceded_by(gate), max_live_runs=6)
    await asyncio.gather(bus.start("generator"), bus.start("guard"))
    one, other = await gateway(**KEYS), await gateway(**KEYS, llm_url=provider.url)

    burst = {f"r{number}": post(one, FIRST, run_id=f"r{number}") for number in range(8)}
    answered = asyncio.as_completed(burst.values())
    assert [(await next(answered)).status_code for _ in range(5)] == [429] * 5
    await until_live(bus, 3)
    accepted = {run_id: call for run_id, call in burst.items() if not call.done()}

    refused = await post(other, FIRST)
    assert (refused.json()["error"]["code"], refused.headers["retry-after"]) == ("busy", "1")
    assert "share of the runs under way (3)" in refused.json()["detail"]
    chat = {"messages": [{"role": "user", "content": "Hi"}], "groundwire": {"policy": "block"}}
    assert (await post(other, FIRST, "/v1/chat/completions", **chat)).status_code == 429

    again = post(other, FIRST, run_id=next(iter(accepted)))
    seconds = post(other, SECOND)
    await until_live(bus, 4)
    gate.opened.set()
    responses = await asyncio.gather(*accepted.values(), again, seconds)
    assert [response.status_code for response in responses] == [200] * 5
    assert (await post(one, FIRST, run_id=(burst.keys() - accepted).pop())).status_code == 200


async def test_a_refused_or_paused_run_takes_none_of_the_share(bus: Bus, gateway) -> None:
    await bus.start_all(max_live_runs=2, review_on=["low_trust"])
    http = await gateway(**KEYS)
    for _ in range(2):
        assert (await post(http, FIRST, profile="unknown")).status_code == 404
        assert (await post(http, FIRST, answer="Spare parts are free.")).status_code == 202
    assert (await post(http, FIRST)).status_code == 200


async def test_a_caller_can_send_a_batch(bus: Bus, gateway) -> None:
    parties = []

    async def note() -> None:
        parties.append(current_party())

    await bus.start_all(preceded_by(note))
    http = await gateway(**KEYS)
    for key, priority, status in (
        (FIRST, "batch", 200),
        (SECOND, "interactive", 200),
        (FIRST, "now", 400),
    ):
        http.headers["Groundwire-Priority"] = priority
        assert (await post(http, key)).status_code == status
    assert [party.priority for party in parties] == ["batch", "interactive"]
    assert len({party.key for party in parties}) == 2
    await bus.emptied(topology.PARCELS)
