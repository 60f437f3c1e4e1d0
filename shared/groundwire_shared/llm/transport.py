"""One call through pydantic-ai, with no retries, and the one place that translates its errors."""

import asyncio
import re
from typing import Any, cast

from pydantic_ai import exceptions as errors
from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import (
    BinaryContent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ThinkingPart,
    ThinkingPartDelta,
    UserPromptPart,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings

from groundwire_contracts.images import decoded
from groundwire_contracts.internal.messages import Argument, Message
from groundwire_shared.lang import english
from groundwire_shared.llm.calls import CallFailedError, Completion, ModelCall
from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.providers import open_model
from groundwire_shared.llm.tokens import Tokens

_PERMANENT = {
    errors.ModelQuotaExceededError: Message.of("causes.quota"),
    errors.ModelAuthenticationError: Message.of("causes.key_refused"),
    errors.ModelNotFoundError: Message.of("causes.no_such_model"),
}
_TRANSIENT = {
    errors.ModelRateLimitError: Message.of("causes.rate_limited"),
    errors.ModelUnavailableError: Message.of("causes.unavailable"),
    errors.ModelServerError: Message.of("causes.failed"),
    errors.ModelConnectionError: Message.of("causes.unreachable"),
}
_TRANSIENT_STATUSES = (408, 409, 429)
_GATEWAY_TIMEOUT = 504


async def exchange(
    endpoint: Endpoint, call: ModelCall, timeout_s: float, temperature: float | None
) -> Completion:
    """Makes one call. Any failure is raised as `CallFailedError`."""
    settings: dict[str, Any] = {"max_tokens": call.output_tokens}
    if temperature is not None and endpoint.provider != "anthropic":  # Its API refuses one.
        settings["temperature"] = temperature
    if call.marks_cache and endpoint.provider != "openai":  # OpenAI's cache needs no marker.
        settings[f"{endpoint.provider}_cache_instructions"] = True
    try:
        async with open_model(endpoint, timeout_s) as model, asyncio.timeout(timeout_s):
            response = await _request(model, call, cast(ModelSettings, settings))
    except (TimeoutError, errors.ModelTimeoutError):
        raise CallFailedError(english("causes.timed_out", seconds=timeout_s), "lost") from None
    except errors.ContentFilterError:
        return Completion("", "refused", None)
    except errors.ModelAPIError as error:
        raise _translated(error, endpoint) from None
    except CallFailedError:
        raise
    except Exception as error:  # A gateway's reply can be anything, and the SDKs trust it.
        raise CallFailedError(
            english("causes.call_failed", error=type(error).__name__), "lost"
        ) from None
    return _completion(response)


async def _request(model: Model, call: ModelCall, settings: ModelSettings) -> ModelResponse:
    options: dict[str, Any] = {
        "model_settings": settings,
        "model_request_parameters": _output(call, model),
        "instrument": False,  # It would record prompts and replies.
    }
    if not (listener := call.listener):
        return await model_request(model, _messages(call), **options)
    listener.begin()
    async with model_request_stream(model, _messages(call), **options) as stream:
        async for event in stream:
            match event:
                case (
                    PartStartEvent(part=TextPart(text)) | PartDeltaEvent(delta=TextPartDelta(text))
                ):
                    listener.on_text(text)
                case PartStartEvent(part=ThinkingPart(thought)):
                    listener.on_thought(thought)
                case PartDeltaEvent(delta=ThinkingPartDelta(content_delta=more)):
                    listener.on_thought(more or "")
        response = stream.get()
    if response.finish_reason is None:
        raise CallFailedError(english("causes.reply_lost"), "dropped")
    return response


def _messages(call: ModelCall) -> list[ModelMessage]:
    messages: list[ModelMessage] = [
        ModelResponse([TextPart(turn)])
        if number % 2
        else ModelRequest.user_text_prompt(turn, instructions=call.system)
        for number, turn in enumerate(call.turns)
    ]
    if call.image:
        data, media_type = decoded(call.image)
        shown = UserPromptPart([call.turns[0], BinaryContent(data, media_type=media_type)])
        messages[0] = ModelRequest([shown], instructions=call.system)
    return messages


def _output(call: ModelCall, model: Model) -> ModelRequestParameters:
    """Asks for structured output if the model supports it. The prompt describes the reply too."""
    if not (call.schema and model.profile.get("supports_json_schema_output")):
        return ModelRequestParameters()
    reply = OutputObjectDefinition(call.schema, name=call.name, strict=True)
    return ModelRequestParameters(output_mode="native", output_object=reply)


def _completion(response: ModelResponse) -> Completion:
    usage = response.usage
    tokens = Tokens(
        usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, usage.cache_write_tokens
    )
    counted = tokens if tokens.input else None
    if response.finish_reason == "content_filter":
        return Completion("", "refused", counted)
    is_cut_off = response.finish_reason == "length"
    return Completion(response.text or "", "cut off" if is_cut_off else "complete", counted)


def _translated(error: errors.ModelAPIError, endpoint: Endpoint) -> CallFailedError:
    status, code = getattr(error, "status_code", None), error.provider_error_code or ""
    is_plain = re.fullmatch(r"[A-Za-z_]{1,40}", code) and not (
        endpoint.key and endpoint.key in code
    )
    codes: list[Argument] = [Message.of("causes.status", status=status)] if status else []
    codes += [code] if is_plain else []

    def detailed(cause: Message) -> str:
        if codes:
            return english("causes.with_detail", cause=cause, detail=codes)
        return english("general.text", text=cause)

    if cause := next((text for kind, text in _PERMANENT.items() if isinstance(error, kind)), None):
        return CallFailedError(detailed(cause), "permanent")
    if status == _GATEWAY_TIMEOUT or _was_cut(error):
        return CallFailedError(detailed(Message.of("causes.reply_lost")), "dropped")
    cause = next((text for kind, text in _TRANSIENT.items() if isinstance(error, kind)), None)
    if (cause or status in _TRANSIENT_STATUSES) and getattr(
        error, "provider_retry_hint", None
    ) is not False:
        return CallFailedError(
            detailed(cause or Message.of("causes.busy")), "transient", error.retry_after
        )
    is_llamas_overflow = error.provider_error_type == "exceed_context_size_error"
    if is_llamas_overflow or isinstance(error, errors.ModelContextWindowExceededError):
        return CallFailedError(english("causes.prompt_too_long"), "rejected")
    if status is None:
        return CallFailedError(english("causes.no_completion"), "lost")
    return CallFailedError(detailed(cause or Message.of("causes.rejected")), "rejected")


def _was_cut(error: BaseException) -> bool:
    """Whether the connection broke after the request was sent, and so may have been billed."""
    causes: list[BaseException] = []
    cause = error.__cause__
    while cause and cause not in causes:
        causes.append(cause)
        cause = cause.__cause__ or cause.__context__
    never_sent = ("ConnectError", "ConnectTimeout", "EndpointConnectionError", "ProxyError")
    return isinstance(error, errors.ModelConnectionError) and not any(
        type(cause).__name__ in never_sent for cause in causes
    )
