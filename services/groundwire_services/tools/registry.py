"""The tools that the operator has enabled, and the one way in which they are called."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from opentelemetry.trace import SpanKind
from pydantic import BaseModel, ValidationError

from groundwire_contracts import Evidence
from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.chunks import CALCULATOR
from groundwire_contracts.limits import describe
from groundwire_services.tools.calculator.tool import calculator
from groundwire_services.tools.client.http import HttpClient
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import BadArgumentError, ToolFailedError
from groundwire_services.tools.plugins import installed_names, plugin
from groundwire_services.tools.search.tool import search
from groundwire_services.tools.tool import ToolAdapter, Topic
from groundwire_services.tools.wikipedia.tool import wikipedia
from groundwire_services.tools.wolfram import wolfram
from groundwire_shared.kv import KeyValue
from groundwire_shared.settings import Settings
from groundwire_shared.settings.tools import ToolTuning
from groundwire_shared.telemetry import Telemetry

_BUILT_IN: dict[str, Callable[[Settings], ToolAdapter[Any]]] = {
    "wikipedia": wikipedia,
    "wolfram": wolfram,
    "search": search,
    CALCULATOR: calculator,
}
_PROBE = Topic("How high is Mount Everest?", "Mount Everest", "en", is_question=True)
_SUM = Topic("What is 6 * 7?", "", "en", is_question=True)
_AT_ONCE = 8


class Session:
    """One command's use of the tools."""

    def __init__(self, lines: Mapping[str, ApiSession], telemetry: Telemetry) -> None:
        self._lines, self._telemetry = lines, telemetry
        self._slots = {name: asyncio.Semaphore(_AT_ONCE) for name in lines}

    async def call(self, tool: ToolAdapter[Any], given: BaseModel) -> Sequence[Evidence]:
        async with self._slots[tool.name]:
            with self._telemetry.span(f"execute_tool {tool.name}", kind=SpanKind.INTERNAL) as span:
                span.set_attribute("gen_ai.operation.name", "execute_tool")
                span.set_attribute("gen_ai.tool.name", tool.name)
                self._telemetry.record_content("arguments", given.model_dump_json)
                return await tool.run(given, self._lines[tool.name])


class ToolRegistry:
    def __init__(self, settings: Settings) -> None:
        self._tools = {name: _made(name, settings) for name in settings.enabled_tools}
        self._telemetry, self._board = Telemetry("tools", settings), KeyValue()

    def share(self, board: KeyValue) -> None:
        self._board = board

    def add(self, tool: ToolAdapter[Any]) -> None:
        self._tools[tool.name] = tool

    def __getitem__(self, name: str) -> ToolAdapter[Any]:
        if name not in self._tools:
            raise SettingsError(f"The tools service does not have {name} in its GROUNDWIRE_TOOLS.")
        return self._tools[name]

    @asynccontextmanager
    async def session(
        self, deadline: float | None = None, retries: int = 0
    ) -> AsyncIterator[Session]:
        web = HttpClient()
        lines = {
            name: ApiSession(name, tool.terms, self._board, web, deadline, retries)
            for name, tool in self._tools.items()
        }
        try:
            yield Session(lines, self._telemetry)
        finally:
            for line in lines.values():
                await line.hang_up()
            await web.close()

    async def probe(self, name: str) -> tuple[bool | None, str]:
        """Whether one call succeeds, and a word on it."""
        tool = self[name]
        if not (inputs := tool.inputs_for(_SUM if name == CALCULATOR else _PROBE)):
            return None, "It was not called, as it takes no general question."
        try:
            async with self.session() as session:
                await session.call(tool, inputs[0])
        except ToolFailedError as failure:
            return False, failed(name, failure)
        return True, "It answered."


def arguments_for(kind: type[BaseModel], arguments: object) -> BaseModel:
    """From what a model wrote."""
    try:
        return kind.model_validate_json(json.dumps(arguments), strict=True, extra="forbid")
    except ValidationError as error:
        takes = ", ".join(field.alias or name for name, field in kind.model_fields.items())
        raise BadArgumentError(f"{describe(error, 'argument')}; it takes {takes}") from None


def failed(name: str, failure: Exception) -> str:
    return f"The tool {name} failed: {failure}."


def _made(name: str, settings: Settings) -> ToolAdapter[Any]:
    if name not in _BUILT_IN and name not in (installed := installed_names()):
        known = ", ".join([*_BUILT_IN, *installed])
        raise SettingsError(f"No tool is called {name!r}. There are: {known}.")
    tool = _BUILT_IN[name](settings) if name in _BUILT_IN else plugin(name)
    tuning = settings.tool_tuning.get(name, ToolTuning()).model_dump(exclude_none=True)
    return replace(tool, terms=replace(tool.terms, **tuning))
