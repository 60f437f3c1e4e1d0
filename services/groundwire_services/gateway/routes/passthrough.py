"""The providers' routes that write no text, and so pass unchecked. No other route passes."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Response
from pydantic import RootModel

from groundwire_contracts.errors import InvalidRequestError, SettingsError
from groundwire_contracts.limits import parse_object
from groundwire_services.gateway.dependencies import Context, RequestContext
from groundwire_services.gateway.openapi import body_of
from groundwire_services.gateway.problems import problem
from groundwire_services.gateway.proxy.responses import UpstreamError
from groundwire_shared.llm.endpoints import Provider
from groundwire_shared.loose_json import only
from groundwire_shared.proxy.headers import NO_RETRY, for_provider
from groundwire_shared.proxy.upstream import RelayError, proxied_endpoint

router = APIRouter(prefix="/v1", tags=["proxy"])
_PAGING = ("limit", "after", "after_id", "before_id")


class ProviderJson(RootModel[dict[str, Any]]):
    """The provider's own JSON."""


_GET: dict[str, Any] = {"response_model": dict[str, Any]}
_POST: dict[str, Any] = _GET | {"openapi_extra": body_of(ProviderJson)}


@router.get("/models", **_GET)
async def models(context: Context) -> Response:
    """The provider's models: Anthropic's if the header `anthropic-version` is sent."""
    return await _passed(context, _provider_of(context), "/models")


@router.get("/models/{model:path}", **_GET)
async def model(context: Context, model: str) -> Response:
    """One of the provider's models."""
    if {"", ".", ".."} & {*model.replace("\\", "/").split("/")} or "%" in model:
        raise InvalidRequestError("This is not the name of a model.")  # It could leave the route.
    return await _passed(context, _provider_of(context), f"/models/{quote(model, safe=':@')}")


@router.post("/embeddings", **_POST)
async def embeddings(context: Context) -> Response:
    """OpenAI's embeddings."""
    return await _passed(context, "openai", "/embeddings")


@router.post("/moderations", **_POST)
async def moderations(context: Context) -> Response:
    """OpenAI's moderation scores."""
    return await _passed(context, "openai", "/moderations")


@router.post("/responses/input_tokens", **_POST)
async def input_tokens(context: Context) -> Response:
    """OpenAI's count of a request's tokens."""
    return await _passed(context, "openai", "/responses/input_tokens")


@router.post("/messages/count_tokens", **_POST)
async def count_tokens(context: Context) -> Response:
    """Anthropic's count of a request's tokens."""
    return await _passed(context, "anthropic", "/messages/count_tokens")


def _provider_of(context: RequestContext) -> Provider:
    return "anthropic" if "anthropic-version" in context.request.headers else "openai"


async def _passed(context: RequestContext, provider: Provider, path: str) -> Response:
    request, body = context.request, None
    if request.method == "POST":
        parse_object(body := await context.body("http_max_bytes"), context.settings)
    headers, query = for_provider(request.headers), only(dict(request.query_params), *_PAGING)
    try:
        endpoint = proxied_endpoint(provider, context.settings)
        async with context.upstream.send(endpoint, path, headers, body, query) as reply:
            text = await reply.whole()
    except SettingsError as error:
        return problem(error.as_error(), context.language, headers=NO_RETRY)
    except RelayError as error:
        failure = UpstreamError(error.status, error.as_body())
        return failure.as_response(context.language, error.headers)
    if reply.status != 200:
        return UpstreamError(reply.status, text).as_response(context.language, reply.headers)
    return Response(text, 200, reply.headers, "application/json")
