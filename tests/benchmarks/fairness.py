"""A one-sentence check beside long ones. Usage: infra/just bench-fairness

With the real model, and then with four stand-in verifiers, which scale as four machines would.
"""

import asyncio
import sys
import time
from itertools import count

from deployment import deployed

from groundwire import AsyncClient

CLAIMS, MOST = 400, 0.15
PLACES = ("north", "south", "east", "west")
unused = count(CLAIMS)


def request(numbers):
    """Paraphrases, each with its own number, so that no rule and no cache settles them."""
    facts = [(n, PLACES[n % 4]) for n in numbers]
    answer = " ".join(f"Pump {n} gets a monthly check by the {at} crew." for n, at in facts)
    source = "\n\n".join(f"The {at} team inspects pump {n} every month." for n, at in facts)
    return answer, [source]


async def timed(client, numbers, other_sources=()):
    began, (answer, sources) = time.perf_counter(), request(numbers)
    report = await client.check(answer, [*sources, *other_sources])
    assert len(report.claims) == len(numbers) and not report.warnings, report.warnings
    return time.perf_counter() - began


async def many_claims(client):
    return await timed(client, range(CLAIMS))


async def large_sources(client):
    """Four checks at once, each of one sentence against 1.8 million characters."""
    filler = "".join(f"Valve {n} is closed on Sundays.\n\n" for n in range(54_000))
    return max(await asyncio.gather(*(timed(client, [next(unused)], [filler]) for _ in range(4))))


async def measure(deployment, title, long_work=many_claims):
    """The share of the long work's time that the slowest of the short checks took."""
    async with AsyncClient(nats_url=deployment.bus.url) as client:
        alone = min([await timed(client, [next(unused)]) for _ in range(3)])
        long, beside = asyncio.create_task(long_work(client)), []
        while not (await asyncio.wait([long], timeout=0.5))[0]:
            beside.append(await timed(client, [next(unused)]))
    share = max(beside) / long.result()
    print(
        f"{title}: {long.result():.1f} s. One sentence takes {alone:.2f} s "
        f"alone. Beside them, the slowest of {len(beside)} takes {max(beside):.2f} s: {share:.1%}."
    )
    return share


async def main():
    async with deployed() as deployment:
        await deployment.start("router", "extractor")
        await deployment.start("verifier", real=True)
        shares = [
            await measure(deployment, f"{CLAIMS} claims"),
            await measure(deployment, "Large sources", large_sources),
        ]
    async with deployed() as deployment:
        await deployment.start("router", "router", "extractor")
        await deployment.start(*["verifier"] * 4, wait_per_claim=0.2)
        shares.append(await measure(deployment, f"{CLAIMS} claims, four verifiers at 200 ms each"))
    if max(shares) >= MOST:
        sys.exit(f"A short check has to take under {MOST:.0%} of the long one's time.")


if __name__ == "__main__":
    asyncio.run(main())
