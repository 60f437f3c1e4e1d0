"""A reply that nothing holds back, which the gateway fetches from the model's server itself.

So an annotated stream pays for no trip over the bus, and is checked when it has ended. This is also
the way round a bus that is unavailable, if the reply may go unchecked.
"""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from decimal import Decimal

from groundwire_contracts.errors import GroundwireError
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.internal.usage import MODEL_BUDGETS
from groundwire_contracts.results import Annotation
from groundwire_services.gateway.proxy import chat_run
from groundwire_services.gateway.proxy.call import ProxiedCall
from groundwire_services.gateway.proxy.history import remember
from groundwire_services.gateway.proxy.responses import UpstreamError
from groundwire_services.gateway.streams import KEEP_ALIVE
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.lang import in_words
from groundwire_shared.llm.meter import Meter
from groundwire_shared.loose_json import Json
from groundwire_shared.proxy.model_call import ModelCall

_IDLE_S = 2


async def relayed_parts(
    call: ProxiedCall, why_unchecked: Message | None = None
) -> AsyncGenerator[bytes]:
    api, held = call.api, list[Json]()
    model_call = ModelCall(api, call.body, call.request.headers, _meter(call))
    async with aclosing(_chunks(call, model_call)) as chunks:
        async for raw, chunk in chunks:
            if chunk and (held or api.is_finishing(chunk)):  # One of these will carry the report.
                held.append(chunk)
            else:
                yield api.event(chunk, raw) if chunk else KEEP_ALIVE
    if model_call.status != 200:
        raise UpstreamError(model_call.status, model_call.error)
    if why_unchecked:
        annotation = _unchecked(call, why_unchecked)
    else:
        checking = asyncio.create_task(_checked(call, model_call))
        try:
            while not (await asyncio.wait([checking], timeout=_IDLE_S))[0]:
                yield KEEP_ALIVE
        finally:
            checking.cancel()
        annotation = checking.result()
    report = call.report(annotation)
    if call.request.stream:
        yield b"".join(map(api.event, api.with_report(held, report)))
    else:
        yield json.dumps(model_call.reply | {"groundwire": report}).encode()


async def _chunks(call: ProxiedCall, model_call: ModelCall) -> AsyncGenerator[tuple[str, Json]]:
    """The chunks of the call, raw and parsed, and an empty one after each silence between them."""
    context, queue = call.context, asyncio.Queue[tuple[str, Json] | None]()
    # In a task, since a span cannot stay open across the steps of a generator.
    making = asyncio.create_task(
        model_call.make(
            context.upstream, context.replica.telemetry, lambda *chunk: queue.put_nowait(chunk)
        )
    )
    making.add_done_callback(lambda _: queue.put_nowait(None))
    try:
        chunk = await queue.get()
        call.response_headers.update(model_call.headers)
        while chunk:
            yield chunk
            try:
                async with asyncio.timeout(_IDLE_S):
                    chunk = await queue.get()
            except TimeoutError:
                chunk = "", {}
        making.result()
    finally:
        making.cancel()


async def _checked(call: ProxiedCall, model_call: ModelCall) -> Annotation:
    try:
        with translated_errors(call.context.settings.home):
            if cause := await chat_run.submit(call, model_call.to_check()):
                return _unchecked(call, cause)
            await remember(call, model_call.reply)
            async for _ in chat_run.events_of(call):
                pass
            return (await chat_run.result_of(call)).annotation
    except GroundwireError as error:
        if call.request.on_unchecked == "block":
            raise
        return _unchecked(call, message_of(error))


def _unchecked(call: ProxiedCall, cause: Message) -> Annotation:
    return Annotation(
        run_id=call.run_id,
        tags=call.request.tags,
        policy=call.request.policy,
        action="passed",
        verdict="unchecked",
        warnings=[in_words(cause, call.context.language)],
    )


def _meter(call: ProxiedCall) -> Meter:
    """A meter with the budgets that the router would grant."""
    settings = call.context.settings
    limits = {
        n: (getattr(settings.budget, n), getattr(call.request.budget, n)) for n in MODEL_BUDGETS
    }
    granted = {
        name: min(each for each in both if each is not None) for name, both in limits.items()
    }
    return Meter({name: Decimal(amount) for name, amount in granted.items()}, settings)
