"""The history's pages and charts over a million runs of 30 days, on SQLite, through HTTP.

The runs are written in bulk, with the service's own rows and totals. It exits with 1 if a page or a
chart of the gated kinds takes 300 ms or more.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from typing import get_args

import httpx
from support.bus import bus_at
from support.history import ago, ended
from support.network import NatsServer

from groundwire_contracts import subjects
from groundwire_contracts.results import FaultKind
from groundwire_services.gateway.keys import Caller
from groundwire_services.history import tables
from groundwire_services.history.counts import adjust_totals
from groundwire_services.history.recording import rows_for
from groundwire_services.history.store import HistoryStore
from groundwire_shared.bus import topology
from groundwire_shared.settings import Settings

LIMIT_MS, BATCH, BACKLOG = 300, 10_000, 1000
KEYS = ["big", "small", "other"]
OWNERS = [Caller(frozenset(), key.encode()).viewer.owner for key in KEYS]
KINDS = get_args(FaultKind)
# Word frequencies follow Zipf's law, so "the" is in most runs, and "refund" in about a tenth.
WORDS = ["the", *(f"w{n}" for n in range(18)), "refund", *(f"w{n}" for n in range(18, 20_000))]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
GATED = [
    ("all", "/runs"),
    ("all", "/runs?verdict=hallucinated&tag=app:shop"),
    ("all", "/runs?kind=outdated&tag=app:shop&tag=model:m1&q=refund"),
    ("all", f"/runs?verdict=hallucinated&until={ago(days=20):%F}"),
    ("all", "/runs?q=the"),
    ("all", "/runs?q=absent"),
    ("small", "/runs?q=the&kind=outdated&tag=user:u7"),
    ("all", "/runs?verdict=grounded&kind=outdated"),
    ("small", "/runs?verdict=hallucinated&tag=user:u7"),
    ("all", "/history/stats"),
    ("all", "/history/stats?time_zone=Asia/Kolkata"),
    ("big", "/history/stats?tag=app:shop&verdict=hallucinated"),
    ("big", "/history/stats?tag=app:shop&time_zone=Asia/Kolkata"),
]
COUNTED_RUN_BY_RUN = [
    ("all", "/history/stats?q=refund"),
    ("all", "/history/stats?tag=app:shop&tag=model:m1"),
]


def made_up(count):
    pick, began = random.Random(0), ago(days=29)
    step = (ago() - began) / count
    for number in range(count):
        words = pick.choices(WORDS, cum_weights=WEIGHTS, k=24)
        faults = pick.choices((0, 1, 2), (80, 15, 5))[0]
        yield ended(
            f"{pick.getrandbits(128):032x}",
            *(" ".join(words[at : at + 8]) + "." for at in (0, 8, 16)),
            at=began + number * step,
            kinds=tuple(pick.sample(KINDS, faults)),
            owner=pick.choices(OWNERS, (80, 1, 19))[0],
            tags={
                "app": pick.choice(("shop", "shop", "help", "bot")),
                "model": f"m{pick.randrange(3)}",
                "user": f"u{pick.randrange(1000)}",
            },
        )


def fill(settings, count):
    database, runs = HistoryStore(settings).database, made_up(count)
    while pairs := [rows_for(run) for _, run in zip(range(BATCH), runs, strict=False)]:
        rows, bodies = zip(*pairs, strict=True)
        with database.transaction() as connection:
            connection.execute(tables.runs.insert(), rows)
            connection.execute(tables.bodies.insert(), bodies)
            adjust_totals(connection, rows, 1)
    database.close()


async def median_ms(http, key, path):
    times, cpu_before = [], time.process_time()
    for _ in range(7):
        began = time.perf_counter()
        (await http.get(path, headers={"X-Api-Key": key})).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    median, cpu = statistics.median(times), 1000 * (time.process_time() - cpu_before) / len(times)
    print(f"{median:6.0f} ms (slowest {max(times):5.0f}, CPU {cpu:5.0f})  {key:5}  {path}")
    return median


async def measure(folder, settings):
    with NatsServer(folder / "nats") as server:
        async with bus_at(server.url) as bus:
            await topology.declare_storage(bus.js, settings, update=False)
            await bus.start("history", **settings.given())
            url = await bus.start_gateway(api_keys=KEYS, review_keys="all")
            async with httpx.AsyncClient(base_url=f"{url}/v1", trust_env=False, timeout=60) as http:
                slowest = max([await median_ms(http, *each) for each in GATED])
                print("Charts that no totals cover:")
                for each in COUNTED_RUN_BY_RUN:
                    await median_ms(http, *each)
            began = time.perf_counter()
            for run in made_up(BACKLOG):
                body = run.model_copy(update={"ended_at": ago()}).model_dump_json().encode()
                await bus.js.publish(subjects.ended(run.bus_id), body)
            await bus.emptied(topology.ENDED)
            print(f"It records {BACKLOG / (time.perf_counter() - began):.0f} runs a second.")
    return slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep or find the database")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = (arguments.keep or Path(folder)) / "history.db"
        settings = Settings(history="on", history_url=f"sqlite:///{file}", keep_history_s=10**8)
        if not file.exists():
            fill(settings, arguments.runs)
        print(f"{arguments.runs:,} runs, in {file.stat().st_size / 10**6:,.0f} MB")
        slowest = asyncio.run(measure(Path(folder), settings))
    sys.exit(slowest >= LIMIT_MS)


if __name__ == "__main__":
    main()
