"""The history's pages and charts over a million runs of 30 days, on SQLite, through HTTP.

The runs are written in bulk, with the service's own rows and totals. It exits with 1 if a page or a
chart takes 300 ms or more.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from datetime import timedelta
from itertools import accumulate, product
from pathlib import Path
from typing import get_args

import httpx
from sqlalchemy import func, select
from support.bus import bus_at
from support.history import ago, ended
from support.network import NatsServer

from groundwire_contracts import subjects
from groundwire_contracts.results import FaultKind
from groundwire_services.gateway.keys import Caller
from groundwire_services.history import tables
from groundwire_services.history.counts import adjust_totals
from groundwire_services.history.recording import rows_for
from groundwire_services.history.selection import moment_of
from groundwire_services.history.store import HistoryStore
from groundwire_shared.bus import topology
from groundwire_shared.settings import Settings

LIMIT_MS, BATCH, BACKLOG = 300, 10_000, 1000
SPAN = timedelta(days=29)
KEYS = ["big", "small", "other"]
OWNERS = [Caller(frozenset(), key.encode()).viewer.owner for key in KEYS]
KINDS = get_args(FaultKind)
# Word frequencies follow Zipf's law, so "the" is in most runs, and "refund" in about a tenth.
WORDS = ["the", *(f"w{n}" for n in range(18)), "refund", *(f"w{n}" for n in range(18, 20_000))]
WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
PAGES = [
    ("all", ""),
    ("all", "verdict=hallucinated&tag=app:shop"),
    ("all", "kind=outdated&tag=app:shop&tag=model:m1&q=refund"),
    ("all", "verdict=hallucinated&until={earlier:%F}"),
    ("all", "q=the"),
    ("all", "q=absent"),
    ("small", "q=the&kind=outdated&tag=user:u7"),
    ("all", "verdict=grounded&kind=outdated"),
    ("small", "verdict=hallucinated&tag=user:u7"),
]
CHARTS = [
    ("all", ""),
    ("big", "tag=app:shop"),
    ("all", "tag=app:shop&tag=model:m1"),
    ("all", "q=refund"),
    ("all", "q=the"),
    ("big", "q=the"),
    ("big", "q=the+refund&tag=app:shop&tag=model:m1"),
]
RANGES = [(1, "hour"), (30, "day"), (365, "day")]
ZONES = ["UTC", "Asia/Kolkata"]  # India's days and hours do not start on an hour of UTC.


def calls(end):
    """Each key, path and title. Times count back from `end`, so a kept database does not age."""
    for key, query in PAGES:
        path = f"/runs?{query.format(earlier=end - timedelta(days=20))}"
        yield key, path, path
    for (key, query), (days, interval), zone in product(CHARTS, RANGES, ZONES):
        period = f"since={end - timedelta(days):%FT%T}&until={end:%FT%T}&interval={interval}"
        title = f"chart of {days:3} d, {zone:12}  {query}"
        yield key, f"/history/stats?{period}&time_zone={zone}&{query}", title


def made_up(numbers, began, step):
    pick = random.Random(numbers.start)
    for number in numbers:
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
    """Adds the runs that the database lacks, and gives the time at which the last one ended."""
    database = HistoryStore(settings).database
    with database.transaction() as connection:
        found, first = connection.execute(select(func.count(), func.min(tables.runs.c.id))).one()
    began = moment_of(first) if first else ago() - SPAN
    runs = made_up(range(found, count), began, SPAN / count)
    while pairs := [rows_for(run) for _, run in zip(range(BATCH), runs, strict=False)]:
        rows, bodies = zip(*pairs, strict=True)
        with database.transaction() as connection:
            connection.execute(tables.runs.insert(), rows)
            connection.execute(tables.bodies.insert(), bodies)
            adjust_totals(connection, rows, 1)
    database.close()
    print(f"{max(found, count):,} runs, in {database.file.stat().st_size / 10**6:,.0f} MB")
    return began + SPAN


async def median_ms(http, key, path, title):
    times, cpu_before = [], time.process_time()
    for _ in range(7):
        began = time.perf_counter()
        (await http.get(path, headers={"X-Api-Key": key})).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    median, cpu = statistics.median(times), 1000 * (time.process_time() - cpu_before) / len(times)
    print(f"{median:6.0f} ms (slowest {max(times):5.0f}, CPU {cpu:5.0f})  {key:5}  {title}")
    return median


async def measure(folder, settings, end):
    with NatsServer(folder / "nats") as server:
        async with bus_at(server.url) as bus:
            await topology.declare_storage(bus.js, settings, update=False)
            await bus.start("history", **settings.given())
            url = await bus.start_gateway(api_keys=KEYS, review_keys="all")
            async with httpx.AsyncClient(base_url=f"{url}/v1", trust_env=False, timeout=60) as http:
                slowest = max([await median_ms(http, *each) for each in calls(end)])
            print(f"The slowest median is {slowest:.0f} ms, and the limit {LIMIT_MS} ms.")
            began = time.perf_counter()
            for run in made_up(range(BACKLOG), ago(), timedelta(microseconds=1)):
                body = run.model_dump_json().encode()
                await bus.js.publish(subjects.ended(run.bus_id), body)
            await bus.emptied(topology.ENDED)
            print(f"It records {BACKLOG / (time.perf_counter() - began):.0f} runs a second.")
    return slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the database for next time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = (arguments.keep or Path(folder)) / "history.db"
        settings = Settings(history="on", history_url=f"sqlite:///{file}", keep_history_s=10**8)
        end = fill(settings, arguments.runs)
        slowest = asyncio.run(measure(Path(folder), settings, end))
    sys.exit(slowest >= LIMIT_MS)


if __name__ == "__main__":
    main()
