"""The FastAPI dependency that gives a route its caller, its body and the bus."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from groundwire_contracts import subjects
from groundwire_contracts.errors import LimitExceededError, exception_for
from groundwire_contracts.internal import collections
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.languages import LANGUAGES
from groundwire_contracts.limits import parse_object, priority_of
from groundwire_contracts.requests import Priority
from groundwire_services.gateway.keys import Caller, Right
from groundwire_services.gateway.problems import ProblemError
from groundwire_services.gateway.upload_queue import Upload, UploadQueue
from groundwire_shared.bus.client.runs import BusRuns
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.history.client import History, history_is_off
from groundwire_shared.lang import english
from groundwire_shared.proxy.upstream import Upstream
from groundwire_shared.settings import Settings

_GRANTED_BY = {"review": "GROUNDWIRE_REVIEW_KEYS", "documents": "GROUNDWIRE_DOCUMENT_KEYS"}
_BODY_SILENCE_S = 60
"""After this, a sender that has stalled gives up its place in the queue of uploads."""


@dataclass(frozen=True)
class RequestContext:
    """One HTTP request, with the replica and the clients that serve it."""

    request: Request
    replica: Replica
    runs: BusRuns
    upstream: Upstream
    uploads: UploadQueue

    @property
    def settings(self) -> Settings:
        return self.replica.settings

    @property
    def caller(self) -> Caller:
        caller: Caller = self.request.scope["caller"]
        return caller

    @property
    def language(self) -> str | None:
        """The language for errors: the body's `language`, or else that of `Accept-Language`."""
        language: str | None = self.request.scope["language"]
        return language

    @property
    def priority(self) -> Priority:
        return priority_of(self.request.headers.get(subjects.PRIORITY_HEADER))

    @property
    def history(self) -> History:
        """The caller's view of the history. Raises if the history is off."""
        if self.settings.history == "off":
            raise history_is_off()
        return History(self.runs.call_history, self.caller.viewer, self.caller.bus_id)

    def require(self, right: Right) -> None:
        if right not in self.caller.rights:
            raise ProblemError(403, english("errors.needs_right", setting=_GRANTED_BY[right]))

    async def fields(self) -> dict[str, object]:
        """The body as a JSON object, within the size and depth limits."""
        fields = parse_object(await self.body("http_max_bytes"), self.settings)
        if fields.get("language") in LANGUAGES:
            self.request.scope["language"] = fields["language"]
        return fields

    async def body(self, setting: str) -> bytes:
        """The body, within the size that `setting` gives. One declared too long is not read."""
        most, body = getattr(self.settings, setting), bytearray()
        over = partial(
            english, "errors.over_limit", limit=most, setting=f"GROUNDWIRE_{setting.upper()}"
        )
        if (declared := int(self.request.headers.get("content-length", 0))) > most:
            raise LimitExceededError(over(size=Message.of("sizes.body", seen=declared)))
        async with aclosing(self.request.stream()) as parts:
            while part := await _next_part(parts):
                body += part
                if (seen := len(body)) > most:
                    raise LimitExceededError(over(size=Message.of("sizes.body_so_far", seen=seen)))
        return bytes(body)

    @asynccontextmanager
    async def upload(self, name: str) -> AsyncIterator[Upload]:
        """The body as a file, which keeps its place in the queue until the block ends."""
        with self.uploads.place(self.caller.name, name):
            data = await self.body("max_document_bytes")
            yield Upload(name, data, self.settings.max_document_bytes, self.uploads.parser)

    async def manage_collections(self, call: collections.Call) -> collections.Outcome:
        outcome = await self.runs.manage_collections(call)
        if outcome.error:
            raise exception_for(outcome.error)
        return outcome


async def _next_part(parts: AsyncIterator[bytes]) -> bytes:
    """The next part of a body, or nothing at its end."""
    try:
        async with asyncio.timeout(_BODY_SILENCE_S):
            return await anext(parts, b"")
    except TimeoutError:
        raise ProblemError(408, english("errors.body_stalled", seconds=_BODY_SILENCE_S)) from None


async def _context(request: Request) -> RequestContext:
    state = request.app.state
    return RequestContext(request, state.replica, state.runs, state.upstream, state.uploads)


Context = Annotated[RequestContext, Depends(_context)]
