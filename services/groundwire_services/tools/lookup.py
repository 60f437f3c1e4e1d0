"""Asks a run's tools about topics, concurrently and within the `tool_calls` budget."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, TypedDict

from pydantic import BaseModel

from groundwire_contracts import Event, ToolCallEvent, ToolResultEvent
from groundwire_contracts.internal.chunks import CALCULATOR, Chunk
from groundwire_contracts.internal.claims import ToolOutcome
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import JsonParcel
from groundwire_contracts.internal.steps import Amounts
from groundwire_services.tools.errors import ToolFailedError
from groundwire_services.tools.passages import chunks_of
from groundwire_services.tools.registry import ToolSession, failure_message
from groundwire_services.tools.tool import LookupTopic, ToolAdapter
from groundwire_shared.calculations import calculation_asked, calculations_in
from groundwire_shared.lang import english
from groundwire_shared.parcels import ParcelStore

_BUDGET = "tool_calls"


class LookupUsage(TypedDict):
    """What a look-up used and reported, as keyword arguments for a reply."""

    used: Amounts
    warnings: list[Message]
    short_of: list[str]
    events: JsonParcel | None


@dataclass(frozen=True)
class LookupResult:
    """The chunks that tools found, and which tools searched or failed."""

    chunks: list[Chunk]
    tool_outcome: ToolOutcome


class Lookup:
    """One command's tool calls, with their cost, warnings and events."""

    def __init__(
        self, tools: Sequence[ToolAdapter[Any]], session: ToolSession, allowance: Amounts
    ) -> None:
        self._tools, self._session = tools, session
        self._allowed = allowance.get(_BUDGET, Decimal(0))
        self._charged: set[tuple[str, str]] = set()
        self._warnings: dict[Message, None] = {}
        self._is_short = False
        self._events: dict[tuple[str, str], list[Event]] = {}

    async def ask_about(self, topic: LookupTopic) -> LookupResult:
        """Asks all the tools, or only the calculator if the topic is a calculation."""
        calculators = [tool for tool in self._tools if tool.name == CALCULATOR]
        tools = calculators if calculators and _is_a_calculation(topic) else self._tools
        results = await asyncio.gather(*(self._ask(tool, topic) for tool in tools))
        tool_outcome = ToolOutcome(
            searched=[name for result in results for name in result.tool_outcome.searched],
            failures=[reason for result in results for reason in result.tool_outcome.failures],
        )
        return LookupResult([chunk for result in results for chunk in result.chunks], tool_outcome)

    async def call(self, tool: ToolAdapter[Any], given: BaseModel) -> list[Chunk]:
        """Calls one tool, and splits its evidence into chunks."""
        self._charge(tool, given)
        if tool.warning:
            self._warnings[tool.warning] = None
        events: list[Event] = [
            ToolCallEvent(tool=tool.name, arguments=given.model_dump(mode="json"))
        ]
        self._events[tool.name, given.model_dump_json()] = events
        try:
            found = await self._session.call(tool, given)
        except ToolFailedError as failure:
            events.append(ToolResultEvent(tool=tool.name, error=str(failure)))
            raise
        events.append(ToolResultEvent(tool=tool.name, sources=[each.source for each in found]))
        return await asyncio.to_thread(
            lambda: [
                chunk for each in found for chunk in chunks_of(each, tool.name, tool.limits.weight)
            ]
        )

    async def usage(self, run_id: str, parcels: ParcelStore) -> LookupUsage:
        dumped = [event.model_dump_json() for pair in self._events.values() for event in pair]
        events = await parcels.pack(run_id, JsonParcel(content=dumped), one_of_many=len(dumped) > 8)
        used = {_BUDGET: Decimal(len(self._charged))}
        return LookupUsage(
            used=used,
            events=events,
            warnings=list(self._warnings),
            short_of=[_BUDGET] * self._is_short,
        )

    async def _ask(self, tool: ToolAdapter[Any], topic: LookupTopic) -> LookupResult:
        try:
            inputs = tool.inputs_for(topic)
            chunks = [chunk for given in inputs for chunk in await self.call(tool, given)]
        except ToolFailedError as failure:
            self._warnings[reason := failure_message(tool.name, failure)] = None
            return LookupResult([], ToolOutcome(failures=[reason]))
        has_searched = inputs and tool.name != CALCULATOR
        return LookupResult(chunks, ToolOutcome(searched=[tool.name] if has_searched else []))

    def _charge(self, tool: ToolAdapter[Any], given: BaseModel) -> None:
        """Charges a call to the budget. Identical calls are charged once."""
        call = (tool.name, given.model_dump_json())
        if tool.name != CALCULATOR and call not in self._charged:
            if len(self._charged) >= self._allowed:
                self._is_short = True
                raise ToolFailedError(english("causes.budget_spent", budget=_BUDGET))
            self._charged.add(call)


def _is_a_calculation(topic: LookupTopic) -> bool:
    """Whether the calculator alone can settle the topic, so that no text leaves the machine."""
    if topic.is_question:
        return bool(calculation_asked(topic.text, topic.language))
    return calculations_in(topic.text, topic.language)[1]
