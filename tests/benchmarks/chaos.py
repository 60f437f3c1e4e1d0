"""5,000 requests while replicas and the server are killed. Usage: infra/just bench-bus"""

import asyncio
import json
import random
import sys
from collections import Counter

from fleet import SMALL, fleet, megabytes
from support.stand_ins import FALSE, TRUE

from groundwire_contracts import subjects
from groundwire_shared.bus import topology

SERVICES = ("router", "extractor", "verifier", "corrector")
REQUESTS, STAGES = 5000, 5
KINDS = [
    (SMALL, ("grounded", None)),
    (SMALL | {"answer": FALSE}, ("hallucinated", None)),
    (SMALL | {"sources": [TRUE * 1000]}, ("grounded", None)),
    (SMALL | {"answer": f"{TRUE} {FALSE}", "fix": True}, ("hallucinated", TRUE)),
]


async def kill_at_random(ships, victims, kills):
    pick = random.Random(0)
    while True:
        await asyncio.sleep(pick.uniform(0, 1))
        name = pick.choice(SERVICES) if kills.total() % 12 < 11 else "nats-server"
        kills[name] += 1
        if name == "nats-server":
            ships.server.kill()
            ships.server.start()
        else:
            victims[name].process.kill()
            [victims[name]] = await ships.start(name, ack_wait_s=3)


async def main():
    async with fleet() as ships:
        # Each service has one replica that is killed and one that never is, whose memory is read.
        survivors, victims = [
            dict(zip(SERVICES, await ships.start(*SERVICES, ack_wait_s=3), strict=True))
            for _ in range(2)
        ]
        received, kills, sizes = Counter(), Counter(), {name: [] for name in SERVICES}

        async def on_text(message):
            received[message.subject] += 1

        await ships.bus.connection.subscribe(subjects.result("*"), cb=on_text)
        killing = asyncio.create_task(kill_at_random(ships, victims, kills))
        for number in range(REQUESTS):
            await ships.publish(KINDS[number % len(KINDS)][0] | {"run_id": f"r{number}"})
        for stage in range(1, STAGES + 1):
            await ships.until_results(REQUESTS * stage // STAGES)
            for name, survivor in survivors.items():
                sizes[name].append(megabytes(survivor.process.pid))
        killing.cancel()
        await ships.bus.settled()

        changed = retries = 0
        for number in range(REQUESTS):
            result = await ships.bus.result(f"r{number}")
            outcome = result.get("verdict"), (result.get("correction") or {}).get("text")
            changed += outcome != KINDS[number % len(KINDS)][1]
            retries += result.get("usage", {}).get("retries", 0)
        stored = await ships.bus.count(topology.RESULTS)

    print(f"Kills: {json.dumps(kills)}. Attempts made again: {retries}.")
    print(f"{REQUESTS} requests, {stored} stored results, {changed} unlike an undisturbed run's.")
    print(f"A plain subscriber heard {sum(n > 1 for n in received.values())} results twice.")
    for name, readings in sizes.items():
        print(f"The {name}, after each 1,000: {' '.join(f'{size:.0f}' for size in readings)} MB.")
    return stored != REQUESTS or changed > 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
