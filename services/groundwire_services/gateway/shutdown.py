"""What a caller is told if the gateway stops before its call has ended.

A route notes the `run_id`, and a proxied call its `api`, in the request's scope.
"""

import json

from fastapi import Response
from starlette.datastructures import Headers
from starlette.types import Scope

from groundwire_contracts import Error
from groundwire_contracts.errors import UnavailableError
from groundwire_services.gateway.problems import for_caller, problem
from groundwire_services.gateway.proxy.responses import UpstreamError
from groundwire_shared.lang import english
from groundwire_shared.proxy.apis import APIS
from groundwire_shared.proxy.headers import NO_RETRY

_RESUME = b": the gateway is stopping; resume with Last-Event-ID\n\n"


def stopped_response(scope: Scope) -> Response:
    """The 503 for a call whose response has not begun."""
    headers = NO_RETRY if "api" in scope else {"Retry-After": "1"}  # The model may have been paid.
    if "anthropic-version" in Headers(scope=scope):
        body = json.dumps(APIS["messages"].error_chunk(_error(scope).model_dump()))
        return UpstreamError(503, body).as_response(scope["language"], headers)
    return problem(_error(scope), scope["language"], headers=headers)


def last_event(scope: Scope) -> bytes:
    """The end of a stream that has begun. A run's own has no `error`, since the run goes on."""
    if api := scope.get("api"):
        return bytes(api.event(api.error_chunk(_error(scope).model_dump())))
    return _RESUME


def _error(scope: Scope) -> Error:
    if "api" in scope:
        cause = english("proxy.stopped", run_id=scope["run_id"])
    elif "run_id" in scope:
        cause = english("errors.stopped_in_run", run_id=scope["run_id"])
    else:
        cause = english("errors.stopped")
    return for_caller(UnavailableError(cause).as_error(), scope["language"])
