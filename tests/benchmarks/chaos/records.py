"""What the bus and the history hold once the load has ended."""

import asyncio
import json
import time
from functools import partial

from benchmarks.chaos.faults import Record, outcome_of
from support.bus import LIVE_RUNS

from groundwire import AsyncClient
from groundwire_contracts.internal.history import MOST_PER_PAGE
from groundwire_shared.bus import topology
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.streams import count_by_subject, first_from
from groundwire_shared.lang import english

_TOO_LATE = ("error", english("errors.waited_too_long"))
_OUTAGE_S = 60
_with_retries = partial(retry_on_outage, within_s=_OUTAGE_S)


async def left_on_the_bus(bus, patience_s):
    """Waits for the queues and the live runs to drain. Returns what is left, by stream."""
    give_up_at = time.monotonic() + patience_s
    while True:
        left = {}
        for stream in (topology.REQUESTS, topology.WORK, LIVE_RUNS, topology.ENDED):
            if (await _with_retries(partial(bus.js.stream_info, stream))).state.messages:
                left[stream] = await _with_retries(partial(count_by_subject, bus.js, stream))
        if not left or time.monotonic() > give_up_at:
            return left
        await asyncio.sleep(1)


async def stored_results(bus):
    """The runs' results, and how many proxied calls were refused for having waited too long.

    The callers of those got a 503 and tried again. As no run began, the history has none.
    """
    results, sequence = [], 0
    after = partial(first_from, bus.js, topology.RESULTS)
    while message := await _with_retries(partial(after, sequence + 1)):
        result, sequence = json.loads(message.data), message.seq
        result = result.get("annotation", result)
        retries, name = (
            result.get("usage", {}).get("retries", 0),
            result.get("tags", {}).get("call"),
        )
        results.append(Record(result["run_id"], name, outcome_of(result), retries))
    runs = [result for result in results if result.outcome != _TOO_LATE]
    return runs, len(results) - len(runs)


async def recorded_runs(bus):
    """The id of each run that the history lists."""
    run_ids, cursor = [], None
    async with AsyncClient(nats_url=bus.url) as client:
        while True:
            page = await client.history(limit=MOST_PER_PAGE, cursor=cursor)
            run_ids += [run.run_id for run in page.runs]
            if not (cursor := page.next):
                return run_ids
