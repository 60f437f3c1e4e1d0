"""Replicas as processes that can be killed. Run as a module, this file is one such replica."""

import asyncio
import os
import signal
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from groundwire import bootstrap
from groundwire.signals import cancel_on_signals
from groundwire_contracts.internal.replies import AnyReply
from groundwire_shared.bus.worker.service import run_service
from groundwire_shared.bus.worker.worker_service import worker_service
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry.logs import log_to_stderr
from groundwire_shared.workers import Worker
from support.processes import Running
from support.stand_ins import LITERAL_VERIFIER, ONE_PASSAGE_RETRIEVER, preceded_by, quoting

HOLDING = "Holding a command."


def replica(
    name: str,
    url: str,
    *,
    wait: float | str = 0,
    wait_per_claim: float = 0,
    otel: dict[str, object] | None = None,
    **settings: object,
) -> Running:
    """Stand-ins replace the models. A worker first waits so long, or until `"SIGUSR1"`."""
    variables = {f"GROUNDWIRE_{setting.upper()}": value for setting, value in settings.items()}
    variables |= otel or {}
    if name in ("router", "gateway", "history"):
        return Running("run", name, GROUNDWIRE_NATS_URL=url, **variables)
    paths = (str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH"))
    return Running(
        *(name, str(wait), str(wait_per_claim)),
        program=(sys.executable, "-m", "support.replicas"),
        PYTHONPATH=os.pathsep.join(filter(None, paths)),
        GROUNDWIRE_NATS_URL=url,
        **variables,
    )


def _without_models(name: str, settings: Settings) -> Worker[Any]:
    if name == "generator":
        return quoting(bootstrap.worker(name, settings))
    stand_ins = {"verifier": LITERAL_VERIFIER, "retriever": ONE_PASSAGE_RETRIEVER}
    return stand_ins.get(name) or bootstrap.worker(name, settings)


async def _work(name: str, wait: str, wait_per_claim: str) -> None:
    settings, released = Settings(), asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, released.set)

    async def hold() -> None:
        print(HOLDING, flush=True)
        await released.wait()

    worker = _without_models(name, settings)

    async def handle(command: Any, parcels: ParcelStore) -> AnyReply:
        await asyncio.sleep(float(wait_per_claim) * getattr(command, "count", 0))
        return await worker.handle(command, parcels)

    step = hold if wait == "SIGUSR1" else partial(asyncio.sleep, float(wait))
    log_to_stderr(settings, name)
    cancel_on_signals()
    assemble = partial(worker_service, preceded_by(step, replace(worker, handle=handle)))
    await run_service(name, assemble, os.environ["GROUNDWIRE_NATS_URL"], settings)


if __name__ == "__main__":
    asyncio.run(_work(*sys.argv[1:]))
