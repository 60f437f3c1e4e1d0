"""An output guardrail for the OpenAI Agents SDK."""

from typing import Any, TypeAlias, TypeVar, Unpack
from weakref import WeakKeyDictionary

from agents import (
    Agent,
    AgentHooks,
    GuardrailFunctionOutput,
    ModelResponse,
    OutputGuardrail,
    RunContextWrapper,
    TResponseInputItem,
    UserError,
)

from groundwire.integrations.checker import Checker, Options, as_text

__all__ = ["with_groundwire"]

Context = TypeVar("Context")
Run: TypeAlias = RunContextWrapper[Any]


def with_groundwire(agent: Agent[Context], **options: Unpack[Options]) -> Agent[Context]:
    """A copy of the agent, with a guardrail that trips on a false output and gives the report."""
    if agent.tool_use_behavior != "run_llm_again":
        # Such an output may be a tool's facts or the model's own arguments, and they look alike.
        raise UserError("Groundwire needs the default `tool_use_behavior`.")
    checker, recorder = Checker("block", **options), _Recorder(agent.hooks or AgentHooks())

    async def groundwire(run: Run, _: Agent[Any], output: object) -> GuardrailFunctionOutput:
        if output is None or not (answer := as_text(output)).strip():
            return GuardrailFunctionOutput(None, tripwire_triggered=False)
        if run not in recorder.evidence:
            raise UserError("Groundwire saw no model call. Set `hooks` before `with_groundwire`.")
        decision = await checker.adecide(answer, recorder.evidence[run])
        return GuardrailFunctionOutput(decision.report, tripwire_triggered=decision.is_blocked)

    guardrails = [*agent.output_guardrails, OutputGuardrail(groundwire)]
    return agent.clone(hooks=recorder, output_guardrails=guardrails)


class _Recorder(AgentHooks[Any]):
    """Keeps each run's evidence, which guardrails are not given, and calls the agent's hooks."""

    def __init__(self, own: AgentHooks[Any]) -> None:
        self._own = own
        self.evidence = WeakKeyDictionary[Run, list[Any]]()
        for name in dir(AgentHooks):
            if name.startswith("on_") and name not in vars(_Recorder):
                setattr(self, name, getattr(own, name))

    async def on_llm_start(
        self,
        context: Run,
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        self.evidence[context] = [{"role": "system", "content": system_prompt}, *input_items]
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: Run, agent: Agent[Any], response: ModelResponse) -> None:
        # The tools that the provider runs itself have their results in the response.
        items = response.to_input_items()
        self.evidence.setdefault(context, []).extend(i for i in items if i.get("type") != "message")
        await self._own.on_llm_end(context, agent, response)
