"""A proxied call: the caller's JSON goes to the model's server, and its reply comes back raw."""

import json
import time
from dataclasses import dataclass, field, replace

from opentelemetry.trace import SpanKind

from groundwire_contracts import StageUsage
from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.events import ChunkEvent
from groundwire_contracts.internal.commands import ForwardChat
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import JsonParcel, TextParcel
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_services.generator.streaming import stable_prefix
from groundwire_services.generator.streaming.progress import Progress
from groundwire_shared.lang import english
from groundwire_shared.llm import completions
from groundwire_shared.llm.completions import ChatJson
from groundwire_shared.llm.meter import AllowanceSpentError, Meter
from groundwire_shared.llm.passthrough import RelayError, UpstreamReply, proxied_endpoint, relayed
from groundwire_shared.llm.tokens import Tokens, at_most_tokens
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry

_ONLY_FIRST_CHOICE = Message.of("warnings.only_first_choice")
_LONGEST_EVENT = 200_000
"""Characters. A longer chunk waits for the result, since an event has to fit in a message."""


@dataclass
class _Response:
    """What the model's server returned. `raw` holds only what has not been streamed yet."""

    status: int = 200
    retry_after: str | None = None
    raw: list[str] = field(default_factory=list)
    text: str = ""
    usage: object = None


async def forward_chat(
    command: ForwardChat, parcels: ParcelStore, settings: Settings
) -> ChatForwarded:
    body = json.loads(await parcels.open(command.body))
    for constraint in command.constraints:
        body["messages"].append({"role": "system", "content": await parcels.open(constraint)})
    endpoint = replace(proxied_endpoint(settings), model=str(body.get("model"))[:200])
    meter, input_tokens = Meter(command.allowance, settings), at_most_tokens(_prompt_text(body))
    try:
        meter.affordable_output(endpoint, input_tokens, 1)
    except AllowanceSpentError as spent:
        raise UnavailableError(english("proxy.over_budget", budget=str(spent))) from None
    progress = Progress(command, parcels, stable_prefix.plain)
    with Telemetry(command.service, settings).span(f"chat {endpoint.model}", kind=SpanKind.CLIENT):
        async with progress.sending():
            response = await _call(body, progress, settings, holds=command.holds)
    usage = StageUsage(stage="proxy", model=endpoint.name, prompt="the caller's")
    meter.charge(
        usage, endpoint, _tokens(response), Tokens(input_tokens, at_most_tokens(response.text))
    )
    text = TextParcel(content=response.text)
    return ChatForwarded(
        **command.address,
        used=meter.used,
        model_usage=meter.usage,
        warnings=[] if body.get("n") in (None, 1) else [_ONLY_FIRST_CHOICE],
        progressed=progress.sent,
        status=response.status,
        retry_after=response.retry_after,
        raw=await parcels.pack(command.run_id, JsonParcel(content=response.raw)),
        text=await parcels.pack(command.run_id, text) if response.text.strip() else None,
        at=time.time(),
    )


async def _call(
    body: ChatJson, progress: Progress, settings: Settings, *, holds: bool
) -> _Response:
    try:
        async with relayed(json.dumps(body), settings) as reply:
            if reply.status != 200:
                return _Response(reply.status, reply.retry_after, [await reply.whole()])
            if body.get("stream"):
                return await _read_stream(reply, progress, holds=holds)
            document = completions.parsed(raw := await reply.whole())
            text = completions.text_of(document)
            return _Response(raw=[raw], text=text, usage=document.get("usage"))
    except RelayError as error:
        return _Response(error.status, raw=[error.as_body()])


async def _read_stream(reply: UpstreamReply, progress: Progress, *, holds: bool) -> _Response:
    """Reads and relays a stream. Its final chunks are kept back, so one can carry the report."""
    response, has_opened = _Response(), False
    async for raw in reply.chunks():
        chunk = completions.parsed(raw)
        response.text += (text := completions.text_of(chunk))
        response.usage = chunk.get("usage") or response.usage
        progress.write(text)
        if not holds and (
            response.raw or completions.is_finishing(chunk) or len(raw) > _LONGEST_EVENT
        ):
            response.raw.append(raw)
        elif not holds:
            progress.emit(ChunkEvent(raw=raw))
        elif rest := completions.without_text(chunk):
            response.raw.append(json.dumps(rest))
        if holds and not has_opened and completions.choices_of(chunk):
            opening = completions.chunk_like(chunk, {"role": "assistant", "content": ""})
            progress.emit(ChunkEvent(raw=json.dumps(opening)))
            has_opened = True
    return response


def _prompt_text(body: ChatJson) -> str:
    """The text of the messages, without images, which are long as JSON and short in tokens."""
    return "".join(completions.text_of({"choices": [{"message": m}]}) for m in body["messages"])


def _tokens(response: _Response) -> Tokens | None:
    """The tokens that the server reported: zero for a refused request, and None if unknown."""
    match response.usage:
        case {"prompt_tokens": int(input_tokens), "completion_tokens": int(written), **more}:
            details = more.get("prompt_tokens_details")
            cached = details.get("cached_tokens") if isinstance(details, dict) else 0
            return Tokens(input_tokens, written, cached if isinstance(cached, int) else 0)
    return Tokens() if 400 <= response.status < 500 else None
