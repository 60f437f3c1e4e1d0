"""Runs requests on the bus if there is one, and otherwise in this process."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Awaitable, Mapping
from typing import Protocol, TypeVar, cast

from opentelemetry.trace import SpanKind
from pydantic import BaseModel

from groundwire.bootstrap import EmbeddedRuns
from groundwire.local_bus import bus_url
from groundwire_contracts import AskRequest, AskResult, CheckRequest, ErrorResult, Report
from groundwire_contracts.errors import InvalidRequestError, exception_for
from groundwire_contracts.internal.collections import Call, Outcome
from groundwire_contracts.internal.history import HistoryCall, HistoryReply
from groundwire_contracts.limits import rejection, validate_request
from groundwire_contracts.requests import AnyRequest, Request
from groundwire_contracts.results import Result
from groundwire_shared.history.client import history_is_off
from groundwire_shared.lang import error_in_words
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, in_conversation

Fields = Mapping[str, object]
Done = TypeVar("Done", Report, AskResult)


class Runs(Protocol):
    """What executes requests: `BusRuns` or `EmbeddedRuns`."""

    async def run(
        self, request: AnyRequest, *, in_batch: bool = False, is_new: bool = False
    ) -> Result: ...

    async def manage_collections(self, call: Call) -> Outcome: ...

    async def call_history(self, call: HistoryCall) -> HistoryReply: ...

    async def close(self) -> None: ...


class Runner:
    """Validates requests, runs them, and raises their errors. Both clients and the CLI use it."""

    def __init__(self, settings: Settings, runs: Runs | None = None) -> None:
        """Whoever passes `runs` also closes them."""
        self._settings, self._given = settings, runs
        self._lease: _Lease | None = None

    async def check(self, fields: CheckRequest | Fields, *, in_batch: bool = False) -> Report:
        for name in ("messages", "tool_calls"):
            if isinstance(fields, Mapping) and isinstance(sent := fields.get(name), list | tuple):
                fields = {**fields, name: [_as_data(each) for each in sent]}
        request = validate_request(CheckRequest, fields, self._settings)
        return cast(Report, await self._run("check", request, in_batch))

    async def ask(self, fields: AskRequest | Fields, *, in_batch: bool = False) -> AskResult:
        request = validate_request(AskRequest, fields, self._settings)
        return cast(AskResult, await self._run("ask", request, in_batch))

    async def check_row(self, fields: CheckRequest | Fields) -> Report | ErrorResult:
        return await _or_rejection(self.check(fields, in_batch=True), fields)

    async def ask_row(self, fields: AskRequest | Fields) -> AskResult | ErrorResult:
        return await _or_rejection(self.ask(fields, in_batch=True), fields)

    async def manage_collections(self, call: Call) -> Outcome:
        outcome = await (await self._open()).manage_collections(call)
        if outcome.error:
            raise exception_for(outcome.error)
        return outcome

    async def call_history(self, call: HistoryCall) -> HistoryReply:
        if self._settings.history == "off":
            raise history_is_off()
        return await (await self._open()).call_history(call)

    async def close(self) -> None:
        lease, self._lease = self._lease, None
        if lease:
            await lease.end()

    async def _run(self, name: str, request: AnyRequest, in_batch: bool) -> Result:
        named = {"run_id": request.run_id or uuid.uuid4().hex}
        # The caller's own settings count on the bus too, so that both modes give one report.
        if request.sensitivity is None and "sensitivity" in self._settings.model_fields_set:
            request = request.model_copy(update={"sensitivity": self._settings.sensitivity})
        if request.profile is None and self._settings.profile:
            request = request.model_copy(update={"profile": self._settings.profile})
        runs, telemetry = await self._open(), Telemetry("client", self._settings)
        with (
            in_conversation(request.thread_id),
            telemetry.span(name, run_id=named["run_id"], kind=SpanKind.CLIENT),
        ):
            result = await runs.run(
                request.model_copy(update=named), in_batch=in_batch, is_new=not request.run_id
            )
            if isinstance(result, ErrorResult):
                raise exception_for(error_in_words(result.error, "en"))
        return result

    async def _open(self) -> Runs:
        if self._given:
            return self._given
        if self._lease is None or self._lease.loop is not asyncio.get_running_loop():
            self._lease = _Lease(self._settings)
        return await self._lease.runs()


def _as_data(message: object) -> object:
    """The message as plain data. Applications often append a provider SDK's objects as they are."""

    def dumped(value: object) -> object:
        return value.model_dump(exclude_none=True) if isinstance(value, BaseModel) else value

    if not isinstance(message, Mapping):
        return dumped(message)
    return {
        name: [dumped(part) for part in value] if isinstance(value, list) else value
        for name, value in message.items()
    }


async def _or_rejection(run: Awaitable[Done], request: AnyRequest | Fields) -> Done | ErrorResult:
    """The result, or an `ErrorResult` if the request is invalid, so that the batch goes on."""
    try:
        return await run
    except InvalidRequestError as error:
        fields = dict(request) if isinstance(request, Mapping | Request) else {}
        worded = error_in_words(error.as_error(), str(fields.get("language")))
        return rejection(fields, worded.model_copy(update={"coded": None}))


class _Lease:
    """Holds the `Runs` of one event loop, and opens them on first use."""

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
    """Yields `runs` until closed. asyncio closes a generator even if its owner forgets to."""
    try:
        while True:
            yield runs
    finally:
        await runs.close()


async def _open_runs(settings: Settings) -> Runs:
    if url := bus_url(settings):
        from groundwire_shared.bus.client.runs import BusRuns
        from groundwire_shared.bus.connection import connect

        return BusRuns(await connect(url, settings), settings)
    return EmbeddedRuns(settings)
