"""A proxied call: the caller's JSON goes to the model's server, and its reply comes back whole."""

import json
from collections.abc import Hashable
from contextlib import aclosing

from groundwire_contracts.events import ChunkEvent
from groundwire_contracts.internal.commands import ForwardChat
from groundwire_contracts.internal.parcels import JsonParcel
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_services.generator.streaming import stable_prefix
from groundwire_services.generator.streaming.progress import PartialText, Progress
from groundwire_shared.llm.meter import Meter
from groundwire_shared.loose_json import Json
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.proxy.apis import APIS
from groundwire_shared.proxy.forwarded import as_forwarded
from groundwire_shared.proxy.model_call import ModelCall
from groundwire_shared.proxy.upstream import Upstream
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry
from groundwire_shared.text.tags import thinking_in

_LONGEST_EVENT = 200_000
"""Characters. A longer chunk waits for the result, since an event has to fit in a message."""


async def forward_chat(
    command: ForwardChat, parcels: ParcelStore, settings: Settings
) -> ChatForwarded:
    api, body = APIS[command.api], json.loads(await parcels.open(command.body))
    for constraint in command.constraints:
        body = api.with_instruction(body, await parcels.open(constraint))
    call = ModelCall(api, body, command.headers, Meter(command.allowance, settings))
    progress = Progress(command, parcels, _stable_prefix)
    async with aclosing(Upstream(settings)) as upstream, progress.sending():
        await call.make(
            upstream, Telemetry(command.service, settings), _Opening(call, progress).take
        )
    forwarded = await as_forwarded(
        call.to_check(), command.address, command.sources, command.conversation, parcels
    )
    raw = JsonParcel(content=[json.dumps(call.reply) if call.status == 200 else call.error])
    response = {"status": call.status, "headers": call.headers, "progressed": progress.sent}
    return forwarded.model_copy(update=response | {"raw": await parcels.pack(command.run_id, raw)})


def _stable_prefix(text: str) -> PartialText:
    """A `<think>` block is not checked, so a text that has one waits for its verdict."""
    return PartialText(text, 0) if thinking_in(text) else stable_prefix.plain(text)


class _Opening:
    """Sends ahead what may go out before the verdict on a whole stream.

    That is its opening chunk, and then its first part of text with the chunks that lead up to it,
    of which the last is an empty delta. JSON, and text after anything readable, has to wait.
    """

    def __init__(self, call: ModelCall, progress: Progress) -> None:
        self._call, self._api, self._progress = call, call.api, progress
        self._has_opened = self._is_over = False
        self._part: Hashable = None

    def take(self, _: str, chunk: Json) -> None:
        api = self._api
        if not self._has_opened and api.is_reply(begun := api.gathered([chunk])):
            self._has_opened = True
            self._send(api.chunks_of(begun)[:1])
        if self._is_over or not (delta := api.delta_in(chunk)):
            return
        if self._part is None:
            self._part = delta.part
            self._send_lead()
        self._is_over |= delta.part != self._part
        if not self._is_over:
            self._progress.write(delta.text)

    def _send_lead(self) -> None:
        api, reply = self._api, self._api.gathered(self._call.chunks)
        chunks, is_prose = api.chunks_of(reply), api.json_schema(self._call.body) is None
        at = api.first_delta(chunks)
        if self._has_opened and is_prose and at and api.begins_with_text(reply):
            self._send([*chunks[1:at], api.with_delta(chunks[at], "")])
        else:
            self._is_over = True

    def _send(self, chunks: list[Json]) -> None:
        raws = list(map(json.dumps, chunks))
        self._is_over |= max(map(len, raws)) > _LONGEST_EVENT
        for raw in [] if self._is_over else raws:
            self._progress.emit(ChunkEvent(raw=raw, headers=self._call.headers))
