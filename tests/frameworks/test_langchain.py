import json

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import (
    ProviderStrategy,
    StructuredOutputValidationError,
    ToolStrategy,
)
from langchain_core.messages import AIMessage, ToolMessage
from langchain_openai import ChatOpenAI
from pydantic import BaseModel
from support.chat_model import Call, Searched
from support.hotel import FALSE, LOOK_UP, QUESTION, REFUSAL, TRUE, find_hotel, run_example

from groundwire.integrations.langchain import GroundwireMiddleware

ASKED = {"messages": QUESTION}


class Summary(BaseModel):
    text: str


def agent(policy, tools=(find_hotel,), **more):
    return create_agent("openai:m", tools, middleware=[GroundwireMiddleware(policy)], **more)


def test_the_example(model, capsys):
    model.says(LOOK_UP, FALSE)
    run_example("LangChain")
    assert capsys.readouterr().out == f"{TRUE} hallucinated\n"


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize(
    ("policy", "said", "shown", "verdict", "action"),
    [
        ("annotate", FALSE, FALSE, "hallucinated", "passed"),
        ("correct", FALSE, TRUE, "hallucinated", "corrected"),
        ("block", FALSE, REFUSAL, "hallucinated", "blocked"),
        ("block", TRUE, TRUE, "grounded", "passed"),
    ],
)
async def test_an_answer_is_checked_against_the_tools_result(
    model, is_async, policy, said, shown, verdict, action
):
    model.says(LOOK_UP, said)
    state = await agent(policy).ainvoke(ASKED) if is_async else agent(policy).invoke(ASKED)
    _, call, _, reply = state["messages"]
    found = reply.response_metadata["groundwire"]
    assert (reply.text, found["verdict"], found["action"]) == (shown, verdict, action)
    assert found["report"]["claims"][0]["evidence"][0]["quote"] == TRUE
    assert "groundwire" not in call.response_metadata


def test_the_system_prompt_is_evidence_and_its_lack_blocks(model):
    model.says(TRUE)
    assert agent("block", system_prompt=TRUE).invoke(ASKED)["messages"][-1].text == TRUE
    assert agent("block").invoke(ASKED)["messages"][-1].text == REFUSAL


@pytest.mark.parametrize(
    ("status", "verdict"), [("success", "grounded"), ("error", "hallucinated")]
)
def test_a_failed_call_does_not_back_a_report_of_success(model, status, verdict):
    model.says("I have cancelled booking B-17.")
    call = AIMessage("", tool_calls=[{"name": "cancel_booking", "args": {"id": "B-17"}, "id": "1"}])
    history = ["Cancel booking B-17.", call, ToolMessage("B-17", tool_call_id="1", status=status)]
    reply = agent("annotate").invoke({"messages": history})["messages"][-1]
    assert reply.response_metadata["groundwire"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("policy", "pieces"), [("annotate", list(FALSE)), ("correct", [TRUE]), ("block", [REFUSAL])]
)
def test_only_annotate_streams_tokens_before_their_check(model, policy, pieces):
    model.says(LOOK_UP, FALSE)
    streamed = [message for message, _ in agent(policy).stream(ASKED, stream_mode="messages")]
    assert [each.text for each in streamed if isinstance(each, AIMessage) and each.text] == pieces


@pytest.mark.parametrize("strategy", [ToolStrategy, ProviderStrategy])
def test_a_false_structured_response_raises(model, strategy):
    def answered(text):
        fields = {"text": text}
        model.says(Call("Summary", fields) if strategy is ToolStrategy else json.dumps(fields))
        summarising = agent("correct", (), system_prompt=TRUE, response_format=strategy(Summary))
        return summarising.invoke(ASKED)["structured_response"]

    assert answered(TRUE) == Summary(text=TRUE)
    with pytest.raises(StructuredOutputValidationError, match="The source says 40"):
        answered(FALSE)
    assert len(model.received) == 1


def test_an_earlier_structured_response_is_no_evidence(model):
    model.says(Call("Summary", {"text": FALSE}))
    summarising = agent("annotate", system_prompt=TRUE, response_format=ToolStrategy(Summary))
    history = summarising.invoke(ASKED)["messages"]
    again = summarising.invoke({"messages": [*history, "Are you sure?"]})["messages"][-2]
    assert again.response_metadata["groundwire"]["verdict"] == "hallucinated"


@pytest.mark.parametrize(("said", "verdict"), [(TRUE, "grounded"), (FALSE, "hallucinated")])
def test_the_providers_own_search_is_evidence(model, said, verdict):
    model.says(Searched(TRUE, said))
    llm = ChatOpenAI(model="m", use_responses_api=True)
    reply = create_agent(llm, middleware=[GroundwireMiddleware()]).invoke(ASKED)["messages"][-1]
    assert reply.response_metadata["groundwire"]["verdict"] == verdict
