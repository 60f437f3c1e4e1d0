"""Calls the model's server directly, when the bus is unavailable and a reply may go unchecked."""

from collections.abc import AsyncGenerator

from fastapi import Response

from groundwire_contracts.requests import ChatRequest
from groundwire_contracts.results import Annotation, ChatResult
from groundwire_services.gateway.proxy import openai_format
from groundwire_services.gateway.proxy.responses import UpstreamError, response_from
from groundwire_shared.llm.completions import is_finishing, parsed
from groundwire_shared.llm.passthrough import RelayError, relayed
from groundwire_shared.settings import Settings


async def unchecked_reply(
    request: ChatRequest, run_id: str, cause: str, settings: Settings
) -> Response:
    annotation = Annotation(
        run_id=run_id, policy=request.policy, action="passed", verdict="unchecked", warnings=[cause]
    )
    return await response_from(
        _parts(request, annotation, settings), run_id, streams=request.stream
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
        raise UpstreamError(error.status, str(error)) from None
    result = ChatResult(
        run_id=annotation.run_id, status=200, raw=held, answer="", annotation=annotation
    )
    yield openai_format.ending(result, {}, streams=request.stream)
