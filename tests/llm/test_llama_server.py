"""Each stage once against a real llama-server. That shows the wire format, and not quality."""

import subprocess
import time
from pathlib import Path

import httpx
import pytest
from support.network import closed_port
from support.processes import CHECKOUT
from support.waiting import until

from groundwire import Client

SOURCE = "The hotel has 40 rooms. Guests eat breakfast on the terrace."


@pytest.fixture(scope="module")
def settings():
    port = closed_port()
    command = [
        "llama-server",
        "--model",
        CHECKOUT / ".tools" / "smollm2.gguf",
        "--host",
        "127.0.0.1",
    ]
    command += ["--port", str(port), "--ctx-size", "4096", "--parallel", "1", "--log-disable"]

    def is_up() -> bool:
        assert server.poll() is None, "llama-server has ended"
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen(command) as server:
        try:
            until(is_up)
            yield {
                "llm_url": f"http://127.0.0.1:{port}/v1",
                "llm_model": "smollm2",
                "llm_timeout_s": 600,
                "llm_context_tokens": 4096,
                "llm_output_tokens": 300,
                "llm_temperature": 0,
                "llm_unsure": (0, 1),
                "budget_retries": 0,
            }
        finally:
            server.terminate()


def timed(stage: str, call):
    began = time.perf_counter()
    result = call()
    seconds = time.perf_counter() - began
    [use] = [use for use in result.usage.stages if use.stage == stage]
    tokens = f"{use.input_tokens} in, {use.cached_tokens} cached, {use.output_tokens} out"
    print(f"\n{stage}: {seconds:.1f} s; {tokens}; {result.warnings}")
    assert use.output_tokens > 0
    assert not any("could not" in warning for warning in result.warnings)
    return result, use, seconds


@pytest.mark.parametrize(
    ("stage", "answer"),
    [
        ("extract", "The hotel has 400 rooms and a pool."),
        ("recall", "Paris is the capital of France."),
        ("correct", "The hotel has 400 rooms."),
    ],
)
def test_a_stage_of_a_check(settings, stage: str, answer: str) -> None:
    with Client(**settings, llm_stages=stage) as client:
        report, _, _ = timed(stage, lambda: client.check(answer, [SOURCE], fix=stage == "correct"))
    print([(c.text, c.verdict, c.second_opinion) for c in report.claims], report.correction)
    assert report.verdict == "hallucinated"


def test_the_judge_and_its_cached_prefix(settings) -> None:
    with Client(**settings, llm_stages="verify") as client:
        runs = [
            timed("verify", lambda claim=claim: client.check(claim, [SOURCE]))
            for claim in (
                "The morning meal is served outdoors.",
                "The first meal is served outside.",
            )
        ]
    (first, cold, slow), (_, warm, quick) = runs
    print(f"{first.claims[0].reason} The repeated prefix saved {1 - quick / slow:.0%} of the time.")
    assert warm.cached_tokens > cold.cached_tokens


@pytest.mark.parametrize("stage", ["grade", "reword", "write", "judge"])
def test_a_stage_of_a_question(settings, stage: str) -> None:
    Path("hotel.md").write_text(SOURCE)
    question = "Who wrote Hamlet?" if stage == "reword" else "How many rooms does the hotel have?"
    with Client(
        **settings, llm_stages=stage, budget_query_rewrites=int(stage == "reword")
    ) as client:
        client.ingest("hotel.md")
        result, _, _ = timed(stage, lambda: client.ask(question))
    print(result.outcome, repr(result.answer))
    assert result.outcome == "refused" or result.check.verdict == "grounded"


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("How often is the P40 inspected?", "500"),
        (
            "The P40 trips after ten minutes; what should I check, and is 3.2 bar in range?",
            "filter",
        ),
        ("What does the P40 weigh, and how loud is it?", None),
    ],
)
def test_the_agent_says_nothing_that_is_not_grounded(settings, question: str, fact) -> None:
    budget = {"plan_rounds": 1, "agent_turns": 3, "query_rewrites": 0, "correction_rounds": 1}
    with Client(**settings, llm_stages="plan,research,diagnose,write,judge") as client:
        client.ingest(CHECKOUT / "examples" / "manuals")
        result = client.ask(question, agent=True, budget=budget)
    is_right = fact in result.answer if fact else result.outcome == "refused"
    print(f"\nright: {is_right}; {[step.detail for step in result.path]}; {result.warnings}")
    print(repr(result.answer), [(use.stage, use.output_tokens) for use in result.usage.stages])
    assert result.usage.stages[0].output_tokens > 0
    assert result.outcome == "refused" or result.check.verdict == "grounded"
