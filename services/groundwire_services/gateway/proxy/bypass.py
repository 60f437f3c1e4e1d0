"""Calls the model's server directly, when the bus is unavailable and a reply may go unchecked."""

from collections.abc import AsyncGenerator

from fastapi import Response

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.requests import ChatRequest
from groundwire_contracts.results import Annotation, ChatResult
from groundwire_services.gateway.dependencies import RequestContext
from groundwire_services.gateway.proxy import openai_format
from groundwire_services.gateway.proxy.responses import UpstreamError, response_from
from groundwire_shared.lang import in_words
from groundwire_shared.llm.completions import is_finishing, parsed
from groundwire_shared.llm.passthrough import RelayError, relayed
from groundwire_shared.settings import Settings


async def unchecked_reply(
    context: RequestContext, request: ChatRequest, run_id: str, cause: Message
) -> Response:
    annotation = Annotation(
        run_id=run_id,
        policy=request.policy,
        action="passed",
        verdict="unchecked",
        warnings=[in_words(cause, context.language)],
    )
    return await response_from(
        _parts(request, annotation, context.settings),
        run_id,
        context.language,
        streams=request.stream,
    )


async def _parts(
    request: ChatRequest, annotation: Annotation, settings: Settings
) -> AsyncGenerator[bytes]:
    held: list[str] = []
    try:
        async with relayed(request.body, settings) as reply:
            if reply.status != 200:
                raise UpstreamError(reply.status, await reply.whole(), reply.retry_after)
            if request.stream:
                async for raw in reply.chunks():
                    if held or is_finishing(parsed(raw)):
                        held.append(raw)
                    else:
                        yield openai_format.as_event(raw)
            else:
                held.append(await reply.whole())
    except RelayError as error:
        raise UpstreamError(error.status, error.as_body()) from None
    result = ChatResult(
        run_id=annotation.run_id, status=200, raw=held, answer="", annotation=annotation
    )
    yield openai_format.ending(result, {}, streams=request.stream)
