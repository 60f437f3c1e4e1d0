"""Runs requests wherever they should run: on the bus if there is one, else in this process."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Mapping
from typing import Protocol

from opentelemetry.trace import SpanKind

from groundwire.bootstrap import EmbeddedRuns
from groundwire.local_bus import bus_url
from groundwire_contracts import CheckRequest, ErrorResult, Report
from groundwire_contracts.errors import InvalidRequestError, exception_for
from groundwire_contracts.limits import rejection, validate_request
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, in_thread

Request = CheckRequest | Mapping[str, object]


class Runs(Protocol):
    async def check(
        self, request: CheckRequest, *, in_batch: bool = False
    ) -> Report | ErrorResult: ...

    async def close(self) -> None: ...


class Runner:
    def __init__(self, settings: Settings, runs: Runs | None = None) -> None:
        """Whoever passes `runs` also closes them."""
        self._settings, self._given = settings, runs
        self._lease: _Lease | None = None

    async def check(self, fields: Request, *, in_batch: bool = False) -> Report:
        request = validate_request(CheckRequest, fields, self._settings)
        named = {"run_id": request.run_id or uuid.uuid4().hex}
        # The caller's own settings count on the bus too, so that both modes give one report.
        if request.sensitivity is None and "sensitivity" in self._settings.model_fields_set:
            request = request.model_copy(update={"sensitivity": self._settings.sensitivity})
        runs, telemetry = self._given or await self._open(), Telemetry("client", self._settings)
        with (
            in_thread(request.thread_id),
            telemetry.span("check", run_id=named["run_id"], kind=SpanKind.CLIENT),
        ):
            result = await runs.check(request.model_copy(update=named), in_batch=in_batch)
            if isinstance(result, ErrorResult):
                raise exception_for(result.error)
        return result

    async def check_row(self, request: Request) -> Report | ErrorResult:
        """One of many: what is wrong with this request alone does not stop the others."""
        try:
            return await self.check(request, in_batch=True)
        except InvalidRequestError as error:
            fields = dict(request) if isinstance(request, Mapping | CheckRequest) else {}
            return rejection(fields, error.as_error())

    async def close(self) -> None:
        lease, self._lease = self._lease, None
        if lease:
            await lease.end()

    async def _open(self) -> Runs:
        if self._lease is None or self._lease.loop is not asyncio.get_running_loop():
            self._lease = _Lease(self._settings)
        return await self._lease.runs()


class _Lease:
    """The runs of one event loop, opened on first need."""

    def __init__(self, settings: Settings) -> None:
        self.loop, self._settings = asyncio.get_running_loop(), settings
        self._opening = asyncio.Lock()
        self._held: AsyncGenerator[Runs] | None = None

    async def runs(self) -> Runs:
        async with self._opening:
            self._held = self._held or _held_open(await _open_runs(self._settings))
            return await anext(self._held)

    async def end(self) -> None:
        if self._held:
            await self._held.aclose()


async def _held_open(runs: Runs) -> AsyncGenerator[Runs]:
    """A generator, because asyncio closes those when their owner forgets to."""
    try:
        while True:
            yield runs
    finally:
        await runs.close()


async def _open_runs(settings: Settings) -> Runs:
    if url := bus_url(settings):
        from groundwire_shared.bus.connection import connect
        from groundwire_shared.bus.runs import BusRuns

        return BusRuns(await connect(url, settings), settings)
    return await asyncio.to_thread(EmbeddedRuns, settings)  # Its imports take a second.
