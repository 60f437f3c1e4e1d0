"""The one place that wires services together. Each is imported only by a process that runs it."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from groundwire_contracts import CheckRequest, ErrorResult, Report
from groundwire_shared.settings import Settings
from groundwire_shared.signals import cancel_on_signals
from groundwire_shared.workers import Worker

_WORKERS = ("extractor", "verifier", "corrector")


def worker(name: str, settings: Settings, model_cache: Path | None = None) -> Worker[Any]:
    match name:
        case "extractor":
            from groundwire_services.extractor.handlers import extractor

            return extractor()
        case "verifier":
            from groundwire_services.verifier.handlers import verifier

            return verifier(settings, model_cache)
        case "corrector":
            from groundwire_services.corrector.handlers import corrector

            return corrector()
    raise ValueError(f"no worker is called {name!r}")


async def run_replica(name: str, url: str, settings: Settings) -> None:
    from groundwire_shared.bus.service import Assemble, run_service
    from groundwire_shared.bus.worker_service import worker_service

    assemble: Assemble
    if name == "router":
        from groundwire_services.router.handlers import router_service

        assemble = router_service
    else:
        assemble = partial(worker_service, worker(name, settings))
    cancel_on_signals()
    with suppress(asyncio.CancelledError):
        await run_service(name, assemble, url, settings)


class EmbeddedRuns:
    """The router's machine and every worker, in this process."""

    def __init__(
        self,
        settings: Settings,
        *,
        model_cache: Path | None = None,
        stand_ins: Mapping[str, Worker[Any]] | None = None,
    ) -> None:
        self._settings = settings
        given = stand_ins or {}
        self._workers = {n: given.get(n) or worker(n, settings, model_cache) for n in _WORKERS}

    async def check(self, request: CheckRequest, *, in_batch: bool = False) -> Report | ErrorResult:
        """A batch has no deadline, so that a slow machine changes no result."""
        from groundwire_services.router.embedded import run_embedded

        return await run_embedded(request, self._workers, self._settings, timed=not in_batch)

    async def close(self) -> None:
        """The models stay loaded for the next client."""
