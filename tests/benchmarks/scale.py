"""What the bus costs, and how it scales. Usage: infra/just bench-bus [LABELLED_FILE]"""

import asyncio
import sys
import time
from statistics import median

from deployment import SMALL, cpu_seconds, deployed, megabytes
from support.stand_ins import LITERAL_VERIFIER
from workload import request_of, typical_rows

from groundwire.bootstrap import EmbeddedRuns
from groundwire.runner import Runner
from groundwire_contracts.subjects import PRIORITY_HEADER
from groundwire_shared.settings import Settings


async def overhead(deployment, requests, title, **stand_ins):
    """Each request goes both ways, in turns, so that a busy moment hits both alike."""
    here = Runner(Settings(), EmbeddedRuns(Settings(), stand_ins=stand_ins))
    there = Runner(Settings(nats_url=deployment.bus.url))
    seconds = {here: [], there: []}
    warm_up = {"answer": "It is 2 km away.", "sources": ["The model is loaded, 2,000 m off."]}
    for number, request in enumerate([warm_up, *requests]):
        for runner in (here, there) if number % 2 else (there, here):
            began = time.perf_counter()
            await runner.check(request)
            seconds[runner].append(time.perf_counter() - began)
    await there.close()
    embedded, bus = seconds[here][1:], seconds[there][1:]
    added = median(b - e for b, e in zip(bus, embedded, strict=True))
    print(f"{title}: {median(embedded) * 1e3:.0f} ms embedded; the bus adds {added * 1e3:.0f} ms.")


async def with_instant_workers(requests):
    async with deployed() as deployment:
        names = ("router", "extractor", "verifier")
        pids = {
            n: r.process.pid for n, r in zip(names, await deployment.start(*names), strict=True)
        }
        pids["nats-server"] = deployment.server.pid
        await overhead(deployment, requests, "Instant verifier", verifier=LITERAL_VERIFIER)
        for at_once in (1, 4, 16, 64, 256):
            before, checks = {name: cpu_seconds(pid) for name, pid in pids.items()}, 600
            rate, latencies = await deployment.load([SMALL] * checks, at_once)
            spent = (
                f"{n} {(cpu_seconds(p) - before[n]) / checks * 1e3:.1f}" for n, p in pids.items()
            )
            print(
                f"One router, {at_once:3} under way: {rate:3.0f} checks a second, "
                f"median {median(latencies) * 1e3:4.0f} ms. CPU ms each: {', '.join(spent)}."
            )


async def with_a_fixed_wait():
    # A replica handles exactly `concurrency` commands of a batch, but up to twice as many others.
    batch = {PRIORITY_HEADER: "batch"}
    async with deployed() as deployment:
        await deployment.start("router", "extractor")
        await deployment.start("verifier", wait=0.2, concurrency=1)
        one, _ = await deployment.load([SMALL] * 40, 16, batch)
        await deployment.start(*["verifier"] * 3, wait=0.2, concurrency=1)
        four, _ = await deployment.load([SMALL] * 160, 16, batch)
    print(
        f"A 200 ms verifier: {one:.1f} checks a second, and {four / one:.2f} times that with four."
    )


async def with_the_real_model(requests):
    async with deployed() as deployment:
        *_, verifier = await deployment.start("router", "extractor", "verifier", real=True)
        before = cpu_seconds(verifier.process.pid)
        await overhead(deployment, requests, "Real verifier")
        spent = (cpu_seconds(verifier.process.pid) - before) / len(requests)
        print(f"It takes {spent:.2f} s of CPU time for each check.")
    rates = []
    for replicas in (1, 4):  # New ones, so that no cache holds these answers.
        async with deployed() as deployment:
            await deployment.start("router", "extractor")
            verifier, *_ = await deployment.start(*["verifier"] * replicas, real=True)
            rates.append((await deployment.load(requests, 16))[0])
            size = megabytes(verifier.process.pid)
    print(
        f"The real verifier ({size:.0f} MB): {rates[0]:.2f} checks a second, "
        f"and {rates[1] / rates[0]:.2f} times that with four."
    )


async def main():
    requests = [request_of(row) for row in typical_rows(sys.argv[1] if sys.argv[1:] else None)]
    await with_instant_workers(requests)
    await with_a_fixed_wait()
    await with_the_real_model(requests)


if __name__ == "__main__":
    asyncio.run(main())
