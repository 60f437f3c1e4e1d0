"""Sends a text to the router while it is being written, ahead of the command's reply."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from groundwire_contracts import Event, ReasoningDeltaEvent
from groundwire_contracts.internal.chunks import Citation
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel
from groundwire_contracts.internal.replies import TextProgressed
from groundwire_shared.parcels import ParcelStore

_MIN_INTERVAL_S = 0.1
_CHARACTERS_PER_S = 20_000
"""Each message holds all the text so far, so a long one is sent less often."""


@dataclass(frozen=True)
class PartialText:
    """A text so far. `finished` is the offset at which its last finished sentence ends."""

    text: str
    finished: int
    citations: list[Citation] | None = None


class Progress:
    """Collects text and events, and sends them at intervals while `sending` is open."""

    def __init__(
        self, command: Command, parcels: ParcelStore, stable_prefix: Callable[[str], PartialText]
    ) -> None:
        self._command, self._parcels, self._stable_prefix = command, parcels, stable_prefix
        self._text, self._is_fresh = "", False
        self._events: list[Event] = []
        self._has_changes, self._has_ended = asyncio.Event(), asyncio.Event()
        self.sent = 0

    def write(self, text: str) -> None:
        self._text += text
        self._has_changes.set()

    def emit(self, event: Event) -> None:
        last = self._events[-1] if self._events else None
        if isinstance(event, ReasoningDeltaEvent) and isinstance(last, ReasoningDeltaEvent):
            self._events[-1] = ReasoningDeltaEvent(text=last.text + event.text)
        else:
            self._events.append(event)
        self._has_changes.set()

    def restart(self) -> None:
        if self._text:
            self._text, self._is_fresh = "", True
            self._has_changes.set()

    @asynccontextmanager
    async def sending(self) -> AsyncIterator[None]:
        sender = asyncio.create_task(self._keep_sending())
        try:
            yield
            self._has_ended.set()
            self._has_changes.set()
            await sender
        finally:
            sender.cancel()

    async def _keep_sending(self) -> None:
        while not self._has_ended.is_set():
            await self._has_changes.wait()
            await self._send()
            interval = max(_MIN_INTERVAL_S, len(self._text) / _CHARACTERS_PER_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(interval):
                    await self._has_ended.wait()
        await self._send()

    async def _send(self) -> None:
        self._has_changes.clear()
        has_only_text = not (self._events or self._is_fresh)
        if has_only_text and self._has_ended.is_set():  # The reply carries the final text.
            return
        run_id, pack = self._command.run_id, self._parcels.pack
        partial = self._stable_prefix(self._text)
        events, is_fresh = self._events, self._is_fresh
        self._events, self._is_fresh = [], False
        cited = CitationsParcel(content=partial.citations)
        progressed = TextProgressed(
            **self._command.address,
            progressed=self.sent,
            text=await pack(run_id, TextParcel(content=partial.text)),
            finished=partial.finished,
            citations=await pack(run_id, cited) if partial.citations else None,
            is_fresh=is_fresh,
            events=await self._parcels.pack_events(run_id, events),
        )
        await self._parcels.send_ahead(progressed)
        self.sent += 1
