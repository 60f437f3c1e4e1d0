"""Middleware for LangChain's agents."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeAlias, Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain.agents.structured_output import StructuredOutputValidationError, ToolStrategy
from langchain_core.messages import AIMessage, ToolMessage, convert_to_openai_messages
from langgraph.constants import TAG_NOSTREAM

from groundwire.failed_claims import failed_claims
from groundwire.integrations.checker import Checker, Decision, Options, as_text
from groundwire_contracts.requests import Policy

__all__ = ["GroundwireMiddleware"]

Request: TypeAlias = ModelRequest[Any]
Response: TypeAlias = ModelResponse[Any]


class GroundwireMiddleware(AgentMiddleware[Any, Any]):
    """Checks an agent's answer, and reports in the message's `response_metadata["groundwire"]`."""

    def __init__(self, policy: Policy = "annotate", **options: Unpack[Options]) -> None:
        self._checker = Checker(policy, **options)

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        response = handler(self._held_back(request))
        if not (answer := _answer_of(response)):
            return response
        evidence, editable = list(_evidence(request, response)), request.response_format is None
        return _decided(response, self._checker.decide(answer, evidence, editable=editable))

    async def awrap_model_call(
        self, request: Request, handler: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        response = await handler(self._held_back(request))
        if not (answer := _answer_of(response)):
            return response
        evidence, editable = list(_evidence(request, response)), request.response_format is None
        return _decided(response, await self._checker.adecide(answer, evidence, editable=editable))

    def _held_back(self, request: Request) -> Request:
        """Keeps the model's tokens out of the agent's stream if the check may change them."""
        if self._checker.policy == "annotate":
            return request
        tags = [*(request.model.tags or ()), TAG_NOSTREAM]
        return request.override(model=request.model.model_copy(update={"tags": tags}))


def _message_of(response: Response) -> AIMessage:
    return next(message for message in response.result if isinstance(message, AIMessage))


def _answer_of(response: Response) -> str | None:
    """The text to check, or None while the agent is still calling tools."""
    if response.structured_response is not None:
        return as_text(response.structured_response)
    message = _message_of(response)
    return None if message.tool_calls or not message.text.strip() else str(message.text)


def _evidence(request: Request, response: Response) -> Iterator[dict[str, Any]]:
    # An earlier structured answer has the form of a call and its result, but proves nothing.
    form = request.response_format
    answers = {spec.name for spec in ToolStrategy(form.schema).schema_specs} if form else set()
    for message in filter(None, [request.system_message, *request.messages]):
        if isinstance(message, ToolMessage) and message.name in answers:
            continue
        is_error = isinstance(message, ToolMessage) and message.status == "error"
        for converted in convert_to_openai_messages([message]):
            calls = converted.get("tool_calls", ())
            calls = [call for call in calls if call["function"]["name"] not in answers]
            yield converted | {"tool_calls": calls, "is_error": is_error}
    # The tools that a provider runs itself have their results in the reply.
    for block in _message_of(response).content_blocks:
        if block["type"] == "server_tool_result" and block.get("output"):
            is_error = block["status"] == "error"
            yield {"role": "tool", "content": as_text(block["output"]), "is_error": is_error}


def _decided(response: Response, decision: Decision) -> Response:
    message = _message_of(response)
    message.response_metadata["groundwire"] = decision.annotation.model_dump(mode="json")
    if decision.annotation.action == "passed":
        return response
    if response.structured_response is not None:
        # A refusal does not fit the schema, and the agent would ask the model again without end.
        cause = ValueError(f"{decision.text}\n{failed_claims(decision.report)}")
        name = type(response.structured_response).__name__
        raise StructuredOutputValidationError(name, cause, message)
    # The other blocks and fields go too, since reasoning or a citation may repeat the old text.
    update = {"content": decision.text, "additional_kwargs": {}}
    return ModelResponse([message.model_copy(update=update)])
