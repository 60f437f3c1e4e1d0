"""Services within the test's own event loop, on a real server."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from nats.aio.client import Client as Connection

from groundwire import bootstrap
from groundwire.nats_server import free_port
from groundwire_contracts import subjects
from groundwire_services.gateway.server import gateway_service
from groundwire_services.history.handlers import history_service
from groundwire_services.router.handlers import router_service
from groundwire_shared.bus import topology
from groundwire_shared.bus.connection import connect, disconnect
from groundwire_shared.bus.readiness import service_states
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.dead_letters import DeadLetter, DeadLetters
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.bus.worker.service import run_service
from groundwire_shared.bus.worker.worker_service import worker_service
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker
from support.stand_ins import LITERAL_VERIFIER
from support.waiting import eventually

LIVE_RUNS = topology.stream_of_keys(topology.RUNS)
_NOT_WORKERS = {"router": router_service, "gateway": gateway_service, "history": history_service}


class Bus:
    """Starts and stops replicas, and looks at the streams as a raw client would."""

    def __init__(self, url: str, connection: Connection) -> None:
        self.url, self.connection, self.js = url, connection, connection.jetstream()
        self._replicas: list[tuple[str, asyncio.Task[None]]] = []

    def launch(self, name: str, worker: Worker[Any] | None = None, **settings: Any) -> None:
        chosen = Settings(**settings)
        assemble = _NOT_WORKERS.get(name) or partial(
            worker_service, worker or bootstrap.worker(name, chosen)
        )
        replica = asyncio.create_task(run_service(name, assemble, self.url, chosen))
        self._replicas.append((name, replica))

    async def start(self, name: str, worker: Worker[Any] | None = None, **settings: Any) -> None:
        self.launch(name, worker, **settings)
        _, replica = self._replicas[-1]

        async def is_ready() -> bool:
            if replica.done():
                replica.result()
            return await service_states(self.connection, [name]) == {name: "ready"}

        await eventually(is_ready)

    async def start_all(self, verifier: Worker[Any] = LITERAL_VERIFIER, **settings: Any) -> None:
        await asyncio.gather(
            *(self.start(name, **settings) for name in ("router", "extractor", "corrector")),
            self.start("verifier", verifier, **settings),
        )

    async def start_gateway(self, **settings: Any) -> str:
        """Returns its address."""
        await self.start("gateway", http_port=(port := free_port(0)), **settings)

        async def is_listening() -> bool:  # Another replica may have answered that it is ready.
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        await eventually(is_listening)
        return f"http://127.0.0.1:{port}"

    async def stop(self, *names: str) -> None:
        """With no names, everything."""
        stopping = [task for name, task in self._replicas if name in names or not names]
        for task in stopping:
            task.cancel()
        for outcome in await asyncio.gather(*stopping, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def publish(self, request: bytes | dict[str, Any], **headers: str) -> None:
        body = request if isinstance(request, bytes) else json.dumps(request).encode()
        await self.js.publish(subjects.CHECK_REQUESTS, body, headers=headers or None)

    async def result(self, run_id: str) -> dict[str, Any]:
        results = Results(self.js)
        stored = await eventually(partial(retry_on_outage, partial(results.find, run_id)))
        return (await results.read(stored)).model_dump()

    async def dead_letters(self) -> list[DeadLetter]:
        return [letter async for letter in DeadLetters(self.js).all()]

    async def count(self, stream: str) -> int:
        return (await retry_on_outage(partial(self.js.stream_info, stream))).state.messages

    async def requests_taken(self) -> None:
        await self.emptied(topology.REQUESTS)

    async def settled(self) -> None:
        """Waits until no request, command, reply or live run is left."""
        await self.emptied(topology.REQUESTS, topology.WORK, LIVE_RUNS)

    async def emptied(self, *streams: str) -> None:
        async def empty() -> bool:
            return not any([await self.count(stream) for stream in streams])

        await eventually(empty)


@asynccontextmanager
async def bus_at(url: str) -> AsyncIterator[Bus]:
    bus = Bus(url, await connect(url, Settings()))
    try:
        yield bus
    finally:
        try:
            await bus.stop()
        finally:
            await disconnect(bus.connection)
