"""Runs requests wherever they should run: on the bus if there is one, else in this process."""

import asyncio
import uuid
from collections import deque
from collections.abc import AsyncGenerator, Iterable, Mapping
from typing import Protocol

from opentelemetry.trace import SpanKind

from groundwire.bootstrap import EmbeddedRuns
from groundwire.local_bus import bus_url
from groundwire_contracts import CheckRequest, ErrorResult, Report
from groundwire_contracts.errors import InvalidRequestError, exception_for
from groundwire_contracts.limits import rejection, validate_request
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry

Request = CheckRequest | Mapping[str, object]


class Runs(Protocol):
    async def check(
        self, request: CheckRequest, *, in_batch: bool = False
    ) -> Report | ErrorResult: ...

    async def close(self) -> None: ...


class Runner:
    def __init__(self, settings: Settings, runs: Runs | None = None) -> None:
        self._settings, self._runs = settings, runs
        self._opening = asyncio.Lock()

    async def check(self, fields: Request, *, in_batch: bool = False) -> Report:
        request = validate_request(fields, self._settings)
        named = {"run_id": request.run_id or uuid.uuid4().hex}
        # The caller's own settings count on the bus too, so that both modes give one report.
        if request.sensitivity is None and "sensitivity" in self._settings.model_fields_set:
            request = request.model_copy(update={"sensitivity": self._settings.sensitivity})
        runs = await self._open()
        with Telemetry("client").span("check", run_id=named["run_id"], kind=SpanKind.CLIENT):
            result = await runs.check(request.model_copy(update=named), in_batch=in_batch)
        if isinstance(result, ErrorResult):
            raise exception_for(result.error)
        return result

    async def check_many(self, requests: Iterable[Request]) -> AsyncGenerator[Report | ErrorResult]:
        """Only a few are under way at once, so that none waits out its deadline in a queue."""
        under_way: deque[asyncio.Task[Report | ErrorResult]] = deque()
        try:
            for request in requests:
                under_way.append(asyncio.create_task(self._check_row(request)))
                if len(under_way) >= self._settings.batch_window:
                    yield await under_way.popleft()
            while under_way:
                yield await under_way.popleft()
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)

    async def close(self) -> None:
        runs, self._runs = self._runs, None
        if runs:
            await runs.close()

    async def _check_row(self, request: Request) -> Report | ErrorResult:
        try:
            return await self.check(request, in_batch=True)
        except InvalidRequestError as error:
            return rejection(dict(request), error.as_error())

    async def _open(self) -> Runs:
        async with self._opening:
            if self._runs is None:
                self._runs = await _open_runs(self._settings)
            return self._runs


async def _open_runs(settings: Settings) -> Runs:
    if url := bus_url(settings):
        from groundwire_shared.bus.connection import connect
        from groundwire_shared.bus.runs import BusRuns

        return BusRuns(await connect(url), settings)
    return await asyncio.to_thread(EmbeddedRuns, settings)  # Its imports take a second.
