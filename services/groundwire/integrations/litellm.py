"""A guardrail for LiteLLM's proxy."""

from typing import Any, Literal

from litellm.exceptions import GuardrailRaisedException
from litellm.integrations.custom_guardrail import CustomGuardrail
from litellm.types.guardrails import GuardrailEventHooks
from litellm.types.utils import GenericGuardrailAPIInputs

from groundwire.integrations.checker import Checker, Decision, Messages

__all__ = ["GroundwireGuardrail"]

_WORST_FIRST = ("hallucinated", "unchecked", "grounded", "no_claims")
_PROVIDER = "groundwire"


class GroundwireGuardrail(CustomGuardrail):
    """Checks each reply against its request. Its options are under `groundwire` in the config."""

    def __init__(self, groundwire: dict[str, Any] | None = None, **params: Any) -> None:
        super().__init__(supported_event_hooks=[GuardrailEventHooks.post_call], **params)
        self._checker = Checker(**{"policy": "annotate", **(groundwire or {})})
        # By default, LiteLLM would check half sentences, and send each chunk before its check.
        self.streaming_end_of_stream_only = True
        self.streaming_buffer_until_moderated = self._checker.policy != "annotate"

    async def apply_guardrail(
        self,
        inputs: GenericGuardrailAPIInputs,
        request_data: dict[str, Any],
        input_type: Literal["request", "response"],
        logging_obj: Any = None,
    ) -> GenericGuardrailAPIInputs:
        if input_type != "response":
            return inputs
        texts, evidence = list(inputs.get("texts") or ()), _conversation(request_data)
        editable = _is_editable(request_data)
        for position, text in enumerate(texts):
            if text.strip():
                decision = await self._checker.adecide(text, evidence, editable=editable)
                self._record(decision, request_data)
                if decision.is_blocked:
                    raise GuardrailRaisedException(
                        self.guardrail_name,
                        decision.text,
                        should_wrap_with_default_message=False,
                        blocked_content=decision.report.verdict == "hallucinated",
                    )
                texts[position] = decision.text
        return {**inputs, "texts": texts}

    async def async_post_call_response_headers_hook(
        self, data: dict[str, Any], *_: Any, **__: Any
    ) -> dict[str, str] | None:
        verdicts = [
            entry["guardrail_response"]["verdict"]
            for bucket in ("metadata", "litellm_metadata")
            for entry in (data.get(bucket) or {}).get("standard_logging_guardrail_information", ())
            if entry.get("guardrail_provider") == _PROVIDER
        ]
        return {"Groundwire-Verdict": min(verdicts, key=_WORST_FIRST.index)} if verdicts else None

    def _record(self, decision: Decision, request: dict[str, Any]) -> None:
        """Adds the verdict to LiteLLM's logs, without the report, which quotes users' text."""
        annotation = decision.annotation
        self.add_standard_logging_guardrail_information_to_request_data(
            annotation.model_dump(include={"run_id", "policy", "action", "verdict"}),
            request,
            "success" if annotation.action == "passed" else "guardrail_intervened",
            guardrail_provider=_PROVIDER,
            event_type=GuardrailEventHooks.post_call,
        )


def _conversation(request: dict[str, Any]) -> Messages:
    """The messages of a request to Chat Completions, the Responses API or the Messages API."""
    messages = request.get("input") or request.get("messages") or []
    if isinstance(messages, str):
        messages = [{"role": "user", "content": messages}]
    system = request.get("system") or request.get("instructions")
    return [{"role": "system", "content": system}, *messages] if system else messages


def _is_editable(request: dict[str, Any]) -> bool:
    """False for a stream, whose edits LiteLLM drops, and for JSON, which must fit its schema."""
    forms = [request.get("response_format"), request.get("output_format")]
    forms += [(request.get(name) or {}).get("format") for name in ("text", "output_config")]
    return not request.get("stream") and all(form in (None, {"type": "text"}) for form in forms)
