"""The first event, what the gateway adds to a check, and 200 streams at once."""

import asyncio
import signal
import time
from statistics import median, quantiles

import httpx
from deployment import SMALL, deployed, megabytes
from support.events import events_in, up_to

from groundwire.nats_server import free_port

ROUNDS, STREAMS = 200, 200
SSE = {"Accept": "text/event-stream"}


async def latencies(deployment, http):
    direct, through, first = [], [], []
    for _ in range(ROUNDS):  # In turns, so that all three meet the same machine.
        direct += (await deployment.load([SMALL], 1))[1]
        began = time.perf_counter()
        (await http.post("/v1/check", json=SMALL)).raise_for_status()
        through.append(time.perf_counter() - began)
        began = time.perf_counter()
        async with http.stream("POST", "/v1/check", json=SMALL, headers=SSE) as response:
            await up_to(events := events_in(response), "accepted", [])
            first.append(time.perf_counter() - began)
            await up_to(events, "result", [])
    added, slow = median(through) - median(direct), quantiles(first, n=20)[-1]
    print(f"First event: {1000 * median(first):.0f} ms, 95% within {1000 * slow:.0f} (must: 100)")
    print(
        f"The gateway adds {1000 * added:.1f} ms (must: 20), "
        f"{median(through) / median(direct):.2f}× the time on the bus"
    )


async def many_streams(http, gateway, verifier):
    all_open = asyncio.Barrier(STREAMS + 1)

    async def follow():
        async with http.stream("POST", "/v1/check", json=SMALL, headers=SSE) as response:
            await up_to(events := events_in(response), "claim", seen := [])
            await all_open.wait()
            await up_to(events, "result", seen)
        return [event["number"] for event in seen] == list(range(1, len(seen) + 1))

    following = asyncio.gather(*(follow() for _ in range(STREAMS)))
    await all_open.wait()
    held = megabytes(gateway.process.pid)
    verifier.process.send_signal(signal.SIGUSR1)
    whole, most = sum(await following), max(held, megabytes(gateway.process.pid))
    print(f"{whole} of {STREAMS} open streams arrived whole, in {most:.0f} MB (must: all, 300)")


async def main():
    url = f"http://127.0.0.1:{(port := free_port(0))}"
    unlimited = httpx.Limits(max_connections=None)
    async with (
        deployed() as deployment,
        httpx.AsyncClient(base_url=url, timeout=300, limits=unlimited, trust_env=False) as http,
    ):
        *_, instant = await deployment.start("router", "extractor", "verifier")
        [gateway] = await deployment.start("gateway", http_port=port)
        await latencies(deployment, http)
        instant.process.terminate()
        await asyncio.to_thread(instant.status)
        [held] = await deployment.start("verifier", wait="SIGUSR1")
        await many_streams(http, gateway, held)


if __name__ == "__main__":
    asyncio.run(main())
