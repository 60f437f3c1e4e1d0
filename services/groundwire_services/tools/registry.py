"""The tools that the operator has enabled, and the sessions through which they are called."""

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
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.limits import describe
from groundwire_services.tools.calculator.tool import calculator
from groundwire_services.tools.client.http import HttpClient
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import BadArgumentError, ToolFailedError
from groundwire_services.tools.plugins import installed_names, plugin
from groundwire_services.tools.search.tool import search
from groundwire_services.tools.tool import LookupTopic, ToolAdapter
from groundwire_services.tools.wikipedia.tool import wikipedia
from groundwire_services.tools.wolfram import wolfram
from groundwire_shared.kv import KeyValue
from groundwire_shared.lang import in_words
from groundwire_shared.settings import Settings
from groundwire_shared.settings.tools import ToolTuning
from groundwire_shared.telemetry import Telemetry

_BUILT_IN: dict[str, Callable[[Settings], ToolAdapter[Any]]] = {
    "wikipedia": wikipedia,
    "wolfram": wolfram,
    "search": search,
    CALCULATOR: calculator,
}
_PROBE = LookupTopic("How high is Mount Everest?", "Mount Everest", "en", is_question=True)
_CALCULATOR_PROBE = LookupTopic("What is 6 * 7?", "", "en", is_question=True)
_AT_ONCE = 8


class ToolSession:
    """One command's use of the tools."""

    def __init__(self, apis: Mapping[str, ApiSession], telemetry: Telemetry) -> None:
        self._apis, self._telemetry = apis, telemetry
        self._slots = {name: asyncio.Semaphore(_AT_ONCE) for name in apis}

    async def call(self, tool: ToolAdapter[Any], given: BaseModel) -> Sequence[Evidence]:
        async with self._slots[tool.name]:
            with self._telemetry.span(f"execute_tool {tool.name}", kind=SpanKind.INTERNAL) as span:
                span.set_attribute("gen_ai.operation.name", "execute_tool")
                span.set_attribute("gen_ai.tool.name", tool.name)
                self._telemetry.record_content("arguments", given.model_dump_json)
                return await tool.run(given, self._apis[tool.name])


class ToolRegistry:
    """The enabled tools, by name."""

    def __init__(self, settings: Settings) -> None:
        self._tools = {name: _build(name, settings) for name in settings.enabled_tools}
        self._telemetry, self._store = Telemetry("tools", settings), KeyValue()

    def share(self, store: KeyValue) -> None:
        """Keeps rate limits and cached responses in a store that all replicas use."""
        self._store = store

    def add(self, tool: ToolAdapter[Any]) -> None:
        self._tools[tool.name] = tool

    def __getitem__(self, name: str) -> ToolAdapter[Any]:
        if name not in self._tools:
            raise SettingsError(f"The tools service does not have {name} in its GROUNDWIRE_TOOLS.")
        return self._tools[name]

    @asynccontextmanager
    async def session(
        self, deadline: float | None = None, retries: int = 0
    ) -> AsyncIterator[ToolSession]:
        http = HttpClient()
        apis = {
            name: ApiSession(name, tool.limits, self._store, http, deadline, retries)
            for name, tool in self._tools.items()
        }
        try:
            yield ToolSession(apis, self._telemetry)
        finally:
            for api in apis.values():
                await api.aclose()
            await http.close()

    async def probe(self, name: str) -> tuple[bool | None, str]:
        """Tries one call. Returns whether it succeeded (None if none was made), and a message."""
        tool = self[name]
        if not (inputs := tool.inputs_for(_CALCULATOR_PROBE if name == CALCULATOR else _PROBE)):
            return None, "It was not called, as it takes no general question."
        try:
            async with self.session() as session:
                await session.call(tool, inputs[0])
        except ToolFailedError as failure:
            return False, in_words(failure_message(name, failure))
        return True, "It answered."


def parse_arguments(kind: type[BaseModel], arguments: object) -> BaseModel:
    """Strictly validates the arguments that a language model wrote."""
    try:
        return kind.model_validate_json(json.dumps(arguments), strict=True, extra="forbid")
    except ValidationError as error:
        takes = ", ".join(field.alias or name for name, field in kind.model_fields.items())
        raise BadArgumentError(f"{describe(error, 'argument')}; it takes {takes}") from None


def failure_message(name: str, failure: Exception) -> Message:
    return Message.of("warnings.tool_failed", tool=name, cause=message_of(failure))


def _build(name: str, settings: Settings) -> ToolAdapter[Any]:
    if name not in _BUILT_IN and name not in (installed := installed_names()):
        known = ", ".join([*_BUILT_IN, *installed])
        raise SettingsError(f"No tool is called {name!r}. There are: {known}.")
    tool = _BUILT_IN[name](settings) if name in _BUILT_IN else plugin(name)
    tuning = settings.tool_tuning.get(name, ToolTuning()).model_dump(exclude_none=True)
    return replace(tool, limits=replace(tool.limits, **tuning))
