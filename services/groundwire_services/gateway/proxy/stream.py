"""Follows a chat run, and turns its events into chunks."""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Response

from groundwire_contracts import ErrorResult
from groundwire_contracts.errors import UnavailableError, exception_for
from groundwire_contracts.requests import ChatRequest
from groundwire_contracts.results import ChatResult
from groundwire_services.gateway.dependencies import RequestContext
from groundwire_services.gateway.proxy import openai_format
from groundwire_services.gateway.proxy.responses import UpstreamError, response_from
from groundwire_services.gateway.streams import KEEP_ALIVE
from groundwire_shared.bus.stores.events import follow
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.lang import english
from groundwire_shared.llm.completions import chunk_like, parsed


async def checked_reply(context: RequestContext, request: ChatRequest, run_id: str) -> Response:
    return await response_from(
        _parts(context, request, run_id), run_id, context.language, streams=request.stream
    )


async def _parts(
    context: RequestContext, request: ChatRequest, run_id: str
) -> AsyncGenerator[bytes]:
    bus_id, head = context.caller.bus_id(run_id), openai_format.default_head(run_id, request.body)
    holds, shown, has_opened, continues = request.policy != "annotate", "", False, True
    following = follow(context.replica.connection, bus_id, context.settings.service_wait_s)
    async with aclosing(following):
        async for event in following:
            match event and event.header.type, json.loads(event.body) if event else None:
                case None, _ if has_opened:
                    yield KEEP_ALIVE
                case "chunk", {"raw": raw}:
                    head, has_opened = head | parsed(raw), True
                    yield openai_format.as_event(raw)
                case "answer_delta", {"text": text} if holds and has_opened and continues:
                    shown += text
                    yield openai_format.as_event(chunk_like(head, {"content": text}))
                case "content_retracted", _:
                    continues = False
    result = await _result(context, bus_id, run_id)
    if request.stream and holds and not has_opened:
        yield openai_format.as_event(chunk_like(head, {"role": "assistant", "content": ""}))
    ending = openai_format.ending(
        result, head, streams=request.stream, shown=shown if holds else None
    )
    yield context.caller.with_caller_id(ending, run_id)


async def _result(context: RequestContext, bus_id: str, run_id: str) -> ChatResult:
    results = Results(context.replica.js)
    match (stored := await results.find(bus_id)) and await results.read(stored):
        case ChatResult(status=200) as result:
            return result
        case ChatResult() as failed:
            raise UpstreamError(failed.status, failed.raw[0], failed.retry_after)
        case ErrorResult(error=error):
            raise exception_for(error)
    raise UnavailableError(english("proxy.result_gone", run_id=run_id))
