"""The responses that have passed the proxy, kept as evidence for a call that continues one.

Each holds only its own items, and the id of the one before it. They share the bucket of the
conversations, and so its limits on age and size.
"""

import asyncio
import hashlib
from contextlib import suppress

import nats.errors
from pydantic import ValidationError

from groundwire_contracts.base import Tolerant
from groundwire_contracts.requests import ChatRequest, Message
from groundwire_services.gateway.proxy.call import ProxiedCall, without_media
from groundwire_shared.bus.streams import largest_message, last_on
from groundwire_shared.bus.topology import THREADS, stream_of_keys
from groundwire_shared.loose_json import Json, as_text
from groundwire_shared.proxy.evidence import has_unseen_evidence

_LONGEST_CHAIN = 1000
_STORE_WAIT_S = 2


class _StoredResponse(Tolerant):
    previous_id: str
    items: list[Message]
    """Its input and its output. The provider does not carry instructions over."""
    has_unseen_evidence: bool


async def with_history(call: ProxiedCall) -> ChatRequest:
    """The call's request, with the earlier responses that the provider will add to the prompt."""
    request, earlier = call.request, list[_StoredResponse]()
    previous_id = call.api.previous_id(call.body)
    room = call.context.settings.http_max_bytes
    while previous_id and len(earlier) < _LONGEST_CHAIN:
        raw = await _load(call, previous_id)
        if not raw or (room := room - len(raw)) < 0:
            break
        earlier.append(_StoredResponse.model_validate_json(raw))
        previous_id = earlier[-1].previous_id
    at = len(call.api.instructions(call.body))
    items = [item for response in reversed(earlier) for item in response.items]
    gaps = [previous_id, request.has_unseen_evidence, *(r.has_unseen_evidence for r in earlier)]
    messages = [*request.messages[:at], *items, *request.messages[at:]]
    return request.model_copy(update={"messages": messages, "has_unseen_evidence": any(gaps)})


async def remember(call: ProxiedCall, reply: Json) -> None:
    """Keeps a response that the provider keeps. If that fails, it only counts as unseen later."""
    if not (call.api.keeps_replies(call.body) and (reply_id := as_text(reply.get("id")))):
        return
    output = [item for item in call.api.output(reply) if item.get("type") != "reasoning"]
    as_input = {"input": output}
    with suppress(ValidationError, nats.errors.Error, TimeoutError):
        stored = _StoredResponse(
            previous_id=call.api.previous_id(call.body),
            items=[
                *call.request.messages[len(call.api.instructions(call.body)) :],
                *(Message(**without_media(item)) for item in call.api.messages(as_input)),
            ],
            has_unseen_evidence=call.request.has_unseen_evidence or has_unseen_evidence(output),
        )
        if len(body := stored.model_dump_json().encode()) <= largest_message(
            call.context.replica.js
        ):
            async with asyncio.timeout(_STORE_WAIT_S):
                await call.context.replica.js.publish(_subject(call, reply_id), body)


async def _load(call: ProxiedCall, reply_id: str) -> bytes | None:
    stored = await last_on(
        call.context.replica.js, stream_of_keys(THREADS), _subject(call, reply_id)
    )
    return stored.data if stored else None


def _subject(call: ProxiedCall, reply_id: str) -> str:
    """The key, which is the caller's own. No conversation's key has a dot."""
    name = hashlib.sha256(call.context.caller.bus_id(reply_id).encode()).hexdigest()
    return f"$KV.{THREADS}.response.{name}"
