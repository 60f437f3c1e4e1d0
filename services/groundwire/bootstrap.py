"""The one place that wires services together. Each is imported only by a process that runs it."""

import asyncio
import gc
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from groundwire.signals import cancel_on_signals
from groundwire_contracts.internal.collections import Call, Outcome
from groundwire_contracts.internal.history import HistoryCall, HistoryReply
from groundwire_contracts.internal.profiles import Profile
from groundwire_contracts.requests import AnyRequest
from groundwire_contracts.results import Result
from groundwire_shared.fairness import Party, working_for
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker


def worker(name: str, settings: Settings, model_cache: Path | None = None) -> Worker[Any]:
    match name:
        case "extractor":
            from groundwire_services.extractor.handlers import extractor

            return extractor(settings)
        case "verifier":
            from groundwire_services.verifier.handlers import verifier

            return verifier(settings, model_cache)
        case "corrector":
            from groundwire_services.corrector.handlers import corrector

            return corrector(settings)
        case "retriever":
            from groundwire_services.retriever.handlers import retriever

            return retriever(settings)
        case "generator":
            from groundwire_services.generator.handlers import generator

            return generator(settings)
        case "tools":
            from groundwire_services.tools.handlers import tools

            return tools(settings)
        case "guard":
            from groundwire_services.guard.handlers import guard

            return guard(settings)
    raise ValueError(f"no worker is called {name!r}")


async def try_tools(settings: Settings, *, call: bool) -> dict[str, tuple[bool | None, str]]:
    """Validates the tools and skills. With `call`, also calls each tool and returns how it did."""
    from groundwire_services.tools.registry import ToolRegistry
    from groundwire_services.tools.skills.registry import SkillRegistry

    SkillRegistry(registry := ToolRegistry(settings), settings)
    return {name: await registry.probe(name) for name in settings.enabled_tools if call}


async def run_replica(name: str, url: str, settings: Settings) -> None:
    """Runs one replica of a service on the bus at `url`, until a signal stops it."""
    from groundwire_shared.bus.worker.service import Assemble, run_service
    from groundwire_shared.bus.worker.worker_service import worker_service

    assemble: Assemble
    if name == "router":
        from groundwire_services.router.handlers import router_service

        assemble = router_service
        # It makes many small objects and hardly any cycles, so most collections would be wasted.
        gc.set_threshold(20_000)
    elif name == "gateway":
        from groundwire_services.gateway.server import gateway_service

        assemble = gateway_service
    elif name == "history":
        from groundwire_services.history.handlers import history_service

        assemble = history_service
    else:
        assemble = partial(worker_service, worker(name, settings))
    cancel_on_signals()
    with suppress(asyncio.CancelledError):
        await run_service(name, assemble, url, settings)


class EmbeddedRuns:
    """Runs requests in this process, with the router's state machine and every worker."""

    def __init__(
        self,
        settings: Settings,
        *,
        model_cache: Path | None = None,
        stand_ins: Mapping[str, Worker[Any]] | None = None,
    ) -> None:
        self._settings, self._model_cache = settings, model_cache
        self._workers, self._making = dict(stand_ins or {}), threading.Lock()

    async def run(
        self, request: AnyRequest, *, in_batch: bool = False, is_new: bool = False
    ) -> Result:
        """The request's result. A batch has no deadline, so that a slow machine changes nothing."""
        from groundwire_services.router.embedded import run_embedded

        if request.tools:  # A tool that is set up wrong is an error, needed or not.
            await self._worker("tools")
        with working_for(Party("batch" if in_batch else "interactive", "", request.run_id or "")):
            return await run_embedded(
                request,
                self._worker,
                self._settings,
                timed=not in_batch,
                find_profile=self._profile,
            )

    async def manage_collections(self, call: Call) -> Outcome:
        manage_collections = (await self._worker("retriever")).manage_collections
        assert manage_collections
        return await manage_collections(call)

    async def call_history(self, call: HistoryCall) -> HistoryReply:
        from groundwire_services.history.embedded import answer_embedded

        return await asyncio.to_thread(answer_embedded, call, self._settings)

    async def close(self) -> None:
        """Releases the index for other processes. The models stay loaded for the next client."""
        for made in self._workers.values():
            if made.close:
                made.close()

    async def _profile(self, name: str) -> Profile:
        from groundwire.profiles import find_profile  # It imports NATS, which is slow.

        return await find_profile(name, self._settings)

    async def _worker(self, name: str) -> Worker[Any]:
        """The worker, built on first use in a thread, because its imports can take seconds."""
        return self._workers.get(name) or await asyncio.to_thread(self._make, name)

    def _make(self, name: str) -> Worker[Any]:
        with self._making:
            if name not in self._workers:
                self._workers[name] = worker(name, self._settings, self._model_cache)
        return self._workers[name]
