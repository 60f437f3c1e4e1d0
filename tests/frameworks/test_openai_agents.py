import asyncio
import json

import pytest
from agents import (
    Agent,
    AgentHooks,
    OutputGuardrailTripwireTriggered,
    Runner,
    UserError,
    function_tool,
)
from pydantic import BaseModel
from support.chat_model import Call, Searched
from support.hotel import FALSE, LOOK_UP, QUESTION, TRUE, find_hotel, run_example

from groundwire.integrations.openai_agents import with_groundwire


class Summary(BaseModel):
    text: str


def agent(**more):
    return with_groundwire(Agent("Concierge", tools=[function_tool(find_hotel)], **more))


async def report_of(agent, said=QUESTION, *, streamed=False):
    try:
        if streamed:
            result = Runner.run_streamed(agent, said)
            async for _ in result.stream_events():
                pass
        else:
            result = await Runner.run(agent, said)
    except OutputGuardrailTripwireTriggered as tripped:
        return "tripped", tripped.guardrail_result.output.output_info
    return "passed", result.output_guardrail_results[-1].output.output_info


@pytest.mark.parametrize(("said", "printed"), [(TRUE, TRUE), (FALSE, "The source says 40.")])
def test_the_example(model, capsys, said, printed):
    model.says(LOOK_UP, said)
    run_example("OpenAI Agents")
    assert capsys.readouterr().out == f"{printed}\n"


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize(("said", "ending"), [(TRUE, "passed"), (FALSE, "tripped")])
async def test_the_guardrail_sees_the_tools_result(model, streamed, said, ending):
    model.says(LOOK_UP, said)
    ended, report = await report_of(agent(), streamed=streamed)
    [evidence] = report.claims[0].evidence
    assert (ended, evidence.source, evidence.quote) == (ending, "message 4 (tool)", TRUE)


async def test_runs_of_one_agent_keep_their_own_evidence(model):
    model.says(TRUE)
    shared = agent()
    runs = ([{"role": "system", "content": text}] for text in (TRUE, FALSE))
    endings = await asyncio.gather(*(report_of(shared, said) for said in runs))
    assert [ended for ended, _ in endings] == ["passed", "tripped"]


async def test_evidence_from_before_a_handoff_counts(model):
    model.says(LOOK_UP, Call("transfer_to_writer"), TRUE)
    writer = with_groundwire(Agent("writer"))
    first = Agent("finder", tools=[function_tool(find_hotel)], handoffs=[writer])
    ended, report = await report_of(first)
    assert (ended, report.verdict) == ("passed", "grounded")


@pytest.mark.parametrize(("said", "ending"), [(TRUE, "passed"), (FALSE, "tripped")])
async def test_a_structured_output_is_checked_against_the_instructions(model, said, ending):
    model.says(json.dumps({"text": said}))
    assert (await report_of(agent(instructions=TRUE, output_type=Summary)))[0] == ending


async def test_the_agents_own_hooks_still_run(model):
    called = []

    class Own(AgentHooks):
        async def on_llm_start(self, *_):
            called.append("model")

        async def on_tool_end(self, *_):
            called.append("tool")

    model.says(LOOK_UP, TRUE)
    await report_of(agent(hooks=Own()))
    assert called == ["model", "tool", "model"]


async def test_an_agent_whose_evidence_would_be_missed_is_refused(model):
    model.says(TRUE)
    with pytest.raises(UserError, match="hooks"):
        await report_of(agent().clone(hooks=None))
    with pytest.raises(UserError, match="tool_use_behavior"):
        agent(tool_use_behavior="stop_on_first_tool")


@pytest.mark.parametrize(("said", "verdict"), [(TRUE, "grounded"), (FALSE, "hallucinated")])
async def test_the_providers_own_search_is_evidence(model, said, verdict):
    model.says(Searched(TRUE, said))
    assert (await report_of(agent()))[1].verdict == verdict
