"""The drop-in proxy for OpenAI's chat API."""

import asyncio
import json
import time
import uuid
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from groundwire_contracts.base import Strict
from groundwire_contracts.errors import InvalidRequestError, LimitExceededError, UnavailableError
from groundwire_contracts.internal.conversation import is_media
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.limits import validate_request, validated
from groundwire_contracts.requests import (
    Budget,
    ChatRequest,
    CollectionName,
    OnUnchecked,
    Policy,
    Sensitivity,
    Source,
    ToolName,
)
from groundwire_contracts.requests import Message as ChatMessage
from groundwire_services.gateway.dependencies import Context, RequestContext
from groundwire_services.gateway.openapi import EVENTS, body_of
from groundwire_services.gateway.proxy.bypass import unchecked_reply
from groundwire_services.gateway.proxy.stream import checked_reply
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.lang import english

router = APIRouter(prefix="/v1", tags=["proxy"])
_LONGEST_WAIT_S = 5
"""How long a run may take to begin before the bus counts as busy."""
_CLOCK_SKEW_S = 1


class ProxyOptions(Strict):
    """How Groundwire checks the reply."""

    policy: Policy | None = None
    on_unchecked: OnUnchecked | None = None
    collection: CollectionName | None = None
    tools: tuple[ToolName, ...] = ()
    sensitivity: Sensitivity | None = None
    budget: Budget = Budget()


class ChatCompletionRequest(BaseModel):
    """An OpenAI chat request. All but `groundwire` and `sources` goes to the model's server."""

    model_config = ConfigDict(extra="allow")

    messages: Annotated[list[ChatMessage], Field(min_length=1)]
    stream: StrictBool | None = None
    sources: list[str | Source] = []
    groundwire: ProxyOptions = ProxyOptions()


@router.post(
    "/chat/completions",
    response_model=dict[str, Any],
    responses={200: EVENTS[200]},
    openapi_extra=body_of(ChatCompletionRequest),
)
async def chat_completions(context: Context) -> Response:
    """The model's reply, with the report on it as its field `groundwire`."""
    run_id = uuid.uuid4().hex
    request = _request_of(await context.fields(), run_id, context)
    try:
        validate_request(ChatRequest, request, context.settings)
        with translated_errors():
            async with asyncio.timeout(request.not_after - time.time() + _CLOCK_SKEW_S):
                await context.runs.until_begun(request)
    except (TimeoutError, UnavailableError, LimitExceededError) as error:
        cause = message_of(error) if str(error) else Message.of("proxy.not_taken")
        if request.on_unchecked == "block":
            kind = LimitExceededError if isinstance(error, LimitExceededError) else UnavailableError
            raise kind(english("proxy.unchecked", cause=cause)) from None
        return await unchecked_reply(context, request, run_id, cause)
    return await checked_reply(context, request, run_id)


def _request_of(fields: dict[str, object], run_id: str, context: RequestContext) -> ChatRequest:
    sent, settings = validated(ChatCompletionRequest, fields), context.settings
    options, policy = sent.groundwire, sent.groundwire.policy or settings.proxy_policy
    if policy != "annotate" and fields.get("n") not in (None, 1):
        raise InvalidRequestError(f"The policy {policy} takes only one choice: leave `n` out.")
    body = {name: value for name, value in fields.items() if name not in ("groundwire", "sources")}
    by_policy = "pass" if policy == "annotate" else "block"
    request = dict(options) | {
        "run_id": context.caller.bus_id(run_id),
        "body": json.dumps(body),
        "messages": [_without_media(message) for message in sent.messages],
        "sources": sent.sources,
        "stream": bool(sent.stream),
        "policy": policy,
        "on_unchecked": options.on_unchecked or settings.proxy_on_unchecked or by_policy,
        "not_after": time.time() + min(_LONGEST_WAIT_S, settings.service_wait_s),
    }
    return validated(ChatRequest, request)


def _without_media(message: ChatMessage) -> dict[str, Any]:
    """The message without images and audio, which are not evidence and are already in the body."""
    fields = message.model_dump(exclude_none=True)
    if isinstance(message.content, list):
        fields["content"] = [part for part in message.content if not is_media(part)]
    return fields
