"""The drop-in proxy for the providers' routes that write text."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from groundwire_contracts.requests import ApiName, Message
from groundwire_services.gateway.dependencies import Context, RequestContext
from groundwire_services.gateway.openapi import EVENTS, body_of
from groundwire_services.gateway.proxy import chat_run
from groundwire_services.gateway.proxy.call import ProxiedRequest, read_call
from groundwire_services.gateway.proxy.hold import held_parts
from groundwire_services.gateway.proxy.relay import relayed_parts
from groundwire_services.gateway.proxy.responses import response_from
from groundwire_shared.proxy.apis import APIS

router = APIRouter(prefix="/v1", tags=["proxy"])
_REPLY: dict[str, Any] = {"response_model": dict[str, Any], "responses": {200: EVENTS[200]}}


class ChatCompletionRequest(ProxiedRequest):
    """A request of OpenAI's Chat Completions API, with `groundwire` and `sources` added."""

    messages: Annotated[list[Message], Field(min_length=1)]


class ResponsesRequest(ProxiedRequest):
    """A request of OpenAI's Responses API, with `groundwire` and `sources` added."""

    instructions: str | None = None
    input: str | list[dict[str, Any]] | None = None
    previous_response_id: str | None = None


class MessagesRequest(ProxiedRequest):
    """A request of Anthropic's Messages API, with `groundwire` and `sources` added."""

    system: str | list[dict[str, Any]] | None = None
    messages: Annotated[list[Message], Field(min_length=1)]


@router.post("/chat/completions", openapi_extra=body_of(ChatCompletionRequest), **_REPLY)
async def chat_completions(context: Context) -> Response:
    """The model's reply, with the report on it as its field `groundwire`."""
    return await _checked_reply(context, "chat_completions", ChatCompletionRequest)


@router.post("/responses", openapi_extra=body_of(ResponsesRequest), **_REPLY)
async def responses(context: Context) -> Response:
    """The model's response, with the report on it as its field `groundwire`."""
    return await _checked_reply(context, "responses", ResponsesRequest)


@router.post("/messages", openapi_extra=body_of(MessagesRequest), **_REPLY)
async def messages(context: Context) -> Response:
    """The model's message, with the report on it as its field `groundwire`."""
    return await _checked_reply(context, "messages", MessagesRequest)


async def _checked_reply(
    context: RequestContext, api: ApiName, kind: type[ProxiedRequest]
) -> Response:
    call = await read_call(context, APIS[api], kind)
    if call.request.stream and call.request.policy == "annotate":
        await chat_run.require_services(call)
        return await response_from(call, relayed_parts(call))
    if why_unchecked := await chat_run.submit(call):
        return await response_from(call, relayed_parts(call, why_unchecked))
    return await response_from(call, held_parts(call))
