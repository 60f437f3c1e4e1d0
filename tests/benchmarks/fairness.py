"""A one-sentence check beside one of 400 claims. Usage: infra/just bench-fairness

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


def request(numbers):
    """Paraphrases, each with its own number, so that no rule and no cache settles them."""
    facts = [(n, PLACES[n % 4]) for n in numbers]
    answer = " ".join(f"Pump {n} gets a monthly check by the {at} crew." for n, at in facts)
    source = "\n\n".join(f"The {at} team inspects pump {n} every month." for n, at in facts)
    return answer, [source]


async def timed(client, numbers):
    began = time.perf_counter()
    report = await client.check(*request(numbers))
    assert len(report.claims) == len(numbers) and not report.warnings, report.warnings
    return time.perf_counter() - began


async def measure(deployment, title):
    """The share of the long check's time that the slowest of the short ones took."""
    unused = count(CLAIMS)
    async with AsyncClient(nats_url=deployment.bus.url) as client:
        alone = min([await timed(client, [next(unused)]) for _ in range(3)])
        long, beside = asyncio.create_task(timed(client, range(CLAIMS))), []
        while not (await asyncio.wait([long], timeout=0.5))[0]:
            beside.append(await timed(client, [next(unused)]))
    share = max(beside) / long.result()
    print(
        f"{title}: {CLAIMS} claims take {long.result():.1f} s. One sentence takes {alone:.2f} s "
        f"alone. Beside them, the slowest of {len(beside)} takes {max(beside):.2f} s: {share:.1%}."
    )
    return share


async def main():
    async with deployed() as deployment:
        await deployment.start("router", "extractor")
        await deployment.start("verifier", real=True)
        shares = [await measure(deployment, "The real verifier")]
    async with deployed() as deployment:
        await deployment.start("router", "router", "extractor")
        await deployment.start(*["verifier"] * 4, wait_per_claim=0.2)
        shares.append(await measure(deployment, "Two routers, four verifiers at 200 ms a claim"))
    if max(shares) >= MOST:
        sys.exit(f"A short check has to take under {MOST:.0%} of the long one's time.")


if __name__ == "__main__":
    asyncio.run(main())
