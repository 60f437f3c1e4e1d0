import json

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent, UnexpectedModelBehavior
from support.chat_model import Call
from support.hotel import FALSE, LOOK_UP, QUESTION, TRUE, find_hotel, run_example

from groundwire.integrations.pydantic_ai import groundwire_validator


class Summary(BaseModel):
    text: str


def agent(options=None, **more):
    made = Agent("openai-chat:m", tools=[find_hotel], retries={"output": 2}, **more)
    made.output_validator(groundwire_validator(**options or {}))
    return made


def test_the_example(model, capsys):
    model.says(LOOK_UP, FALSE, TRUE)
    run_example("pydantic-ai")
    assert capsys.readouterr().out == f"{TRUE}\n"
    feedback = json.dumps(model.received[-1]["input"][-1])
    assert FALSE in feedback and TRUE in feedback


@pytest.mark.parametrize("structured", [False, True])
async def test_a_rejected_output_and_its_feedback_do_not_back_the_next_try(model, structured):
    model.says(LOOK_UP, Call("final_result", {"text": FALSE}) if structured else FALSE)
    with pytest.raises(UnexpectedModelBehavior):
        await agent(output_type=Summary if structured else str).run(QUESTION)
    assert len(model.received) == 4


async def test_an_output_of_an_earlier_run_is_no_evidence(model):
    model.says(Call("final_result", {"text": FALSE}))
    earlier = await Agent("openai-chat:m", output_type=Summary).run(QUESTION)
    model.says(LOOK_UP, *(Call("final_result", {"text": text}) for text in (FALSE, TRUE)))
    result = await agent(output_type=Summary).run("Sure?", message_history=earlier.all_messages())
    assert result.output == Summary(text=TRUE)


@pytest.mark.parametrize("kind", ["instructions", "system_prompt"])
async def test_what_the_agent_is_told_is_evidence(model, kind):
    model.says(TRUE)
    assert (await agent(**{kind: TRUE}).run([QUESTION])).output == TRUE
    assert len(model.received) == 1


async def test_an_answer_with_no_evidence_passes_only_if_that_is_asked_for(model):
    model.says(FALSE)
    assert (await agent({"on_unchecked": "pass"}).run(QUESTION)).output == FALSE
    with pytest.raises(UnexpectedModelBehavior):
        await agent().run(QUESTION)


async def test_a_stream_is_checked_when_it_is_whole(model):
    async def streamed(text):
        model.says(text)
        async with agent(instructions=TRUE).run_stream(QUESTION) as stream:
            return [partial async for partial in stream.stream_output(debounce_by=None)]

    partials = await streamed(TRUE)
    assert "The hotel has 4" in partials and partials[-1] == TRUE
    with pytest.raises(UnexpectedModelBehavior):
        await streamed(FALSE)
