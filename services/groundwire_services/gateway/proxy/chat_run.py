"""The run that checks a proxied call: submitting it, and reading its result."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Awaitable

from groundwire_contracts import ErrorResult
from groundwire_contracts.errors import (
    BusyError,
    LimitExceededError,
    UnavailableError,
    exception_for,
)
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.internal.model_reply import ModelReply
from groundwire_contracts.limits import validate_request
from groundwire_contracts.requests import ChatRequest
from groundwire_contracts.results import ChatResult
from groundwire_services.gateway.proxy.call import ProxiedCall
from groundwire_services.gateway.proxy.history import with_history
from groundwire_shared.bus.connection import translated_errors
from groundwire_shared.bus.stores.events import StoredEvent, follow
from groundwire_shared.bus.stores.results import Results
from groundwire_shared.lang import english

_LONGEST_WAIT_S = 5
"""How long a run may take to begin before the bus counts as busy."""
_CLOCK_SKEW_S = 1


async def submit(call: ProxiedCall, reply: ModelReply | None = None) -> Message | None:
    """Starts a run, which calls the model unless it is given the `reply`.

    If it cannot start, returns the cause, or raises if no reply may go unchecked.
    """

    async def begin() -> None:
        fields = {"reply": reply} if reply else {"body": json.dumps(call.body)}
        request = (await with_history(call)).model_copy(update=fields | {"not_after": not_after})
        valid = validate_request(ChatRequest, request, settings)
        by = call.context.caller.as_submitter(call.run_id)
        await call.context.runs.until_begun(valid, by, call.priority)
        if time.time() > not_after and await _came_too_late(call):
            raise TimeoutError

    settings = call.context.settings
    not_after = time.time() + _wait_s(call)
    return await _cause_of_failure(call, begin())


async def require_services(call: ProxiedCall) -> None:
    """Raises if the run could not start now, and no reply may go unchecked."""

    async def look() -> None:
        validate_request(ChatRequest, call.request, call.context.settings)
        await call.context.runs.until_ready(call.request)

    if call.request.on_unchecked == "block":
        await _cause_of_failure(call, look())


def events_of(call: ProxiedCall) -> AsyncGenerator[StoredEvent | None]:
    context = call.context
    return follow(context.replica.connection, call.bus_id, context.settings.service_wait_s)


async def has_ended(call: ProxiedCall) -> bool:
    return await Results(call.context.replica.js).find(call.bus_id) is not None


async def result_of(call: ProxiedCall) -> ChatResult:
    results = Results(call.context.replica.js)
    match (stored := await results.find(call.bus_id)) and await results.read(stored):
        case ChatResult() as result:
            return result
        case ErrorResult(error=error):
            raise exception_for(error)
    raise UnavailableError(english("proxy.result_gone", run_id=call.run_id))


async def _came_too_late(call: ProxiedCall) -> bool:
    """Whether the router refused the call for its wait, which is no fault of the caller's."""
    results = Results(call.context.replica.js)
    match (stored := await results.find(call.bus_id)) and await results.read(stored):
        case ErrorResult(error=error):
            return Message(error.coded or "").parts()[0] == "errors.waited_too_long"
    return False


def _wait_s(call: ProxiedCall) -> float:
    return min(_LONGEST_WAIT_S, call.context.settings.service_wait_s)


async def _cause_of_failure(call: ProxiedCall, attempt: Awaitable[None]) -> Message | None:
    try:
        with translated_errors(call.context.settings.home):
            await asyncio.wait_for(attempt, _wait_s(call) + _CLOCK_SKEW_S)
    except (TimeoutError, UnavailableError, LimitExceededError) as error:
        cause = message_of(error) if str(error) else Message.of("proxy.not_taken")
        if call.request.on_unchecked == "block":
            is_callers = isinstance(error, LimitExceededError | BusyError)
            kind = type(error) if is_callers else UnavailableError
            raise kind(english("proxy.unchecked", cause=cause)) from None
        return cause
    return None
