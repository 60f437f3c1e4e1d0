"""The processes that `router.py` starts, on the code of this checkout or of the first release.

Usage: instant.py extractor|verifier|caller
"""

import asyncio
import json
import os
import sys
import time
from dataclasses import replace
from functools import partial

# Through `support.replicas`, since the two keep these functions in different modules.
from support.replicas import cancel_on_signals, log_to_stderr, run_service, worker_service
from support.stand_ins import LITERAL_VERIFIER

from groundwire import bootstrap
from groundwire.runner import Runner
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings


def instant_workers():
    """The extractor reads each answer only once, so its replies are real and cost nothing."""
    extractor, replies = bootstrap.worker("extractor", Settings()), {}

    async def extract(command, _):
        if (answer := command.answer.content) not in replies:
            replies[answer] = await extractor.handle(command, ParcelStore())
        return replies[answer].model_copy(update=command.address)

    return {"extractor": replace(extractor, handle=extract), "verifier": LITERAL_VERIFIER}


async def work(name):
    log_to_stderr(Settings(), name)
    cancel_on_signals()
    assemble = partial(worker_service, instant_workers()[name])
    await run_service(name, assemble, os.environ["GROUNDWIRE_NATS_URL"], Settings())


async def call():
    """For each line's request, prints how much longer it takes on the bus than embedded."""
    here = Runner(Settings(), bootstrap.EmbeddedRuns(Settings(), stand_ins=instant_workers()))
    there = Runner(Settings())

    async def seconds(runner, request):
        began = time.perf_counter()
        report = await runner.check(request)
        assert report.verdict != "unchecked", report
        return time.perf_counter() - began

    while line := await asyncio.to_thread(sys.stdin.readline):
        embedded = await seconds(here, json.loads(line))
        print(await seconds(there, json.loads(line)) - embedded, flush=True)
    await there.close()


if __name__ == "__main__":
    asyncio.run(call() if sys.argv[1] == "caller" else work(sys.argv[1]))
