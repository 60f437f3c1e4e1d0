"""A proxied call: the caller's JSON goes to the model's server, and its reply comes back raw."""

import json
import time
from dataclasses import dataclass, field, replace

from opentelemetry.trace import SpanKind

from groundwire_contracts import StageUsage
from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.events import ChunkEvent
from groundwire_contracts.internal.commands import ForwardChat
from groundwire_contracts.internal.parcels import JsonParcel, TextParcel
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_services.generator.streaming import stable_prefix
from groundwire_services.generator.streaming.progress import Progress
from groundwire_shared.llm import completions
from groundwire_shared.llm.completions import ChatJson
from groundwire_shared.llm.meter import AllowanceSpentError, Meter
from groundwire_shared.llm.passthrough import RelayError, UpstreamReply, proxied_endpoint, relayed
from groundwire_shared.llm.tokens import Tokens, at_most_tokens
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry

_ONLY_THE_FIRST = "Only the first of the choices was checked."
_LONGEST_AHEAD = 200_000
"""Characters. An event has to fit in a message, and a result need not."""


@dataclass
class _Heard:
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
    meter, asked = Meter(command.allowance, settings), at_most_tokens(_words_of(body))
    try:
        meter.affordable_output(endpoint, asked, 1)
    except AllowanceSpentError as spent:
        raise UnavailableError(f"The {spent} budget does not allow this call.") from None
    progress = Progress(command, parcels, stable_prefix.plain)
    with Telemetry(command.service, settings).span(f"chat {endpoint.model}", kind=SpanKind.CLIENT):
        async with progress.flowing():
            heard = await _call(body, progress, settings, holds=command.holds)
    account = StageUsage(stage="proxy", model=endpoint.name, prompt="the caller's")
    meter.charge(account, endpoint, _tokens(heard), Tokens(asked, at_most_tokens(heard.text)))
    text = TextParcel(content=heard.text)
    return ChatForwarded(
        **command.address,
        used=meter.used,
        model_usage=meter.usage,
        warnings=[] if body.get("n") in (None, 1) else [_ONLY_THE_FIRST],
        progressed=progress.sent,
        status=heard.status,
        retry_after=heard.retry_after,
        raw=await parcels.pack(command.run_id, JsonParcel(content=heard.raw)),
        text=await parcels.pack(command.run_id, text) if heard.text.strip() else None,
        at=time.time(),
    )


async def _call(body: ChatJson, progress: Progress, settings: Settings, *, holds: bool) -> _Heard:
    try:
        async with relayed(json.dumps(body), settings) as reply:
            if reply.status != 200:
                return _Heard(reply.status, reply.retry_after, [await reply.whole()])
            if body.get("stream"):
                return await _listen(reply, progress, holds=holds)
            document = completions.parsed(raw := await reply.whole())
            return _Heard(
                raw=[raw], text=completions.text_of(document), usage=document.get("usage")
            )
    except RelayError as error:
        failure = {"error": {"message": str(error), "type": "upstream_error"}}
        return _Heard(error.status, raw=[json.dumps(failure)])


async def _listen(reply: UpstreamReply, progress: Progress, *, holds: bool) -> _Heard:
    """The chunks from the one that finishes it wait, since the last has to carry the report."""
    heard, has_opened = _Heard(), False
    async for raw in reply.chunks():
        chunk = completions.parsed(raw)
        heard.text += (text := completions.text_of(chunk))
        heard.usage = chunk.get("usage") or heard.usage
        progress.write(text)
        if not holds and (
            heard.raw or completions.is_finishing(chunk) or len(raw) > _LONGEST_AHEAD
        ):
            heard.raw.append(raw)
        elif not holds:
            progress.tell(ChunkEvent(raw=raw))
        elif rest := completions.without_text(chunk):
            heard.raw.append(json.dumps(rest))
        if holds and not has_opened and completions.choices_of(chunk):
            opening = completions.chunk_like(chunk, {"role": "assistant", "content": ""})
            progress.tell(ChunkEvent(raw=json.dumps(opening)))
            has_opened = True
    return heard


def _words_of(body: ChatJson) -> str:
    """An image is long as JSON, and short in tokens."""
    return "".join(completions.text_of({"choices": [{"message": m}]}) for m in body["messages"])


def _tokens(heard: _Heard) -> Tokens | None:
    match heard.usage:
        case {"prompt_tokens": int(asked), "completion_tokens": int(written), **more}:
            details = more.get("prompt_tokens_details")
            cached = details.get("cached_tokens") if isinstance(details, dict) else 0
            return Tokens(asked, written, cached if isinstance(cached, int) else 0)
    return Tokens() if 400 <= heard.status < 500 else None
