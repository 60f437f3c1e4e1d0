"""The agent with a scripted model and the real verifier. This says nothing about quality."""

import base64
import json
import re
import shutil

import pytest
from support.agent import ANSWER, SIMPLE, by_task, call, finish, plan, written
from support.llm import Failure
from support.processes import CHECKOUT

from groundwire import Client, InvalidRequestError, SettingsError

RANGE = "The normal working pressure is between 2.5 and 4 bar."
HOT = "If the pump trips after ten minutes, the motor is too hot."
WITHIN = "3.2 bar is within the range of 2.5 to 4 bar."
SEARCH = call("documents", {"query": "What is the normal working pressure?"})
COMPARE = call("range-check", {"value": 3.2, "low": 2.5, "high": 4, "unit": "bar"})
PNG = base64.b64encode(b"\x89PNG and some pixels").decode()


def names(result) -> str:
    return " ".join(step.name + "-" * (not step.ok) for step in result.path)


def test_it_says_that_it_needs_a_model():
    with Client() as client, pytest.raises(InvalidRequestError, match="needs a language model"):
        client.ask("Why?", agent=True)


def test_two_tasks_are_done_apart_and_answered_together(ask, scripted):
    scripted.script(
        plan=[
            plan(("research", "Pressure: is 3.2 bar fine?"), ("research", "Trips: why?")),
            ANSWER,
        ],
        research=by_task(
            pressure=[SEARCH, COMPARE, COMPARE, finish(f"{RANGE} {WITHIN}")],
            trips=[call("documents", {"query": "Why does the pump trip?"}), finish(f"{HOT} [1]")],
        ),
        write=written(HOT, RANGE, WITHIN),
    )
    result = ask("The pump trips after ten minutes; why, and is 3.2 bar within its range?")
    assert names(result) == "plan delegate delegate plan write check judge"
    assert (result.check.verdict, WITHIN in result.answer) == ("grounded", True)
    assert [citation.source for citation in result.citations] == [
        "pump.md",
        "pump.md",
        "range-check",
    ]
    assert (result.usage.agent_turns, result.usage.tool_calls, result.usage.model_calls) == (
        6,
        1,
        10,
    )
    turns = [received.last_turn for received in scripted.of("research")]
    assert not [turn for turn in turns if "Trips:" in turn and "3.2" in turn]
    loaded = ["never from memory" in turn for turn in turns if "Pressure:" in turn]
    assert loaded == [False, False, True, True]


def test_a_simple_question_goes_to_plain_ask(ask, scripted):
    scripted.script(plan=SIMPLE, write=written(RANGE))
    assert names(ask("What is the working pressure?")) == "retrieve write check judge"


def test_an_invented_finding_reaches_the_planner_as_rejected_and_never_the_writer(ask, scripted):
    lie = "The pump has a warranty of ten years."
    scripted.script(
        plan=[plan(("research", "Honest"), ("research", "Lazy")), ANSWER],
        research=by_task(
            honest=[SEARCH, finish(f"{RANGE} [1] {lie} [1]")], lazy=[finish(f"{lie} [1]")]
        ),
        write=written(RANGE, lie),
    )
    result = ask()
    told = scripted.of("plan")[1].last_turn
    assert re.findall("<finding>(.*)</finding>", told) == [RANGE]
    assert re.findall(r"<rejected>\n<claim>(.*)</claim>\n<reason>.+</reason>", told) == [lie]
    assert "warranty" not in scripted.of("write")[0].last_turn
    assert result.answer == f"{RANGE} [1]"


@pytest.mark.parametrize(("figure", "holds"), [("58", True), ("85", False)])
def test_a_finding_that_cites_only_the_calculator_is_checked_with_its_operands(
    ask, scripted, figure, holds
):
    said = f"The normal working pressure is between 2.5 bar and about {figure} psi."

    def cites_the_result(form):
        def reply(received):
            passages = received.last_turn.split("<passage id=")[1:]
            number = next((n for n, p in enumerate(passages, 1) if "in psi =" in p), 1)
            return form(f"{said} [{number}]")

        return reply

    def research(received):
        moves = [SEARCH, call("calculator", {"expression": "4 bar in psi"})]
        step = received.last_turn.count("<step>")
        return moves[step] if step < len(moves) else cites_the_result(finish)(received)

    scripted.script(
        plan=[plan(("research", "Pressure in psi")), ANSWER],
        research=research,
        write=cites_the_result(lambda text: {"is_answerable": holds, "answer": text}),
    )
    result = ask("What is the normal working pressure in psi?")
    told = scripted.of("plan")[1].last_turn
    assert ("<finding>" in told, "<rejected>" in told) == (holds, not holds)
    assert (result.answer == f"{said} [1]") == holds


def test_an_invented_figure_is_not_handed_back_as_evidence(ask, scripted):
    wider = call("range-check", {"value": 9, "low": 2, "high": 12, "unit": "bar"})
    same = call("calculator", {"expression": "12 bar in bar"})
    twice = call("calculator", {"expression": "9 * 2"})
    scripted.script(
        plan=[plan(("research", "Range: it is 2 to 12 bar.")), ANSWER],
        research=by_task(range=[wider, wider, same, twice, finish("")]),
        write=written(RANGE),
    )
    result = ask("Is 9 bar within the normal working pressure?")
    told = scripted.of("research")[-1].last_turn
    assert ("passage has 2, 12." in told, "passage has 12." in told, "= 18" in told) == (True,) * 3
    assert names(result) == "plan delegate- plan- retrieve write check judge"


def test_wrong_calls_come_back_as_errors_and_a_loop_is_cut_short(ask, scripted):
    wrong = [
        call("shell", {"run": "ls"}),
        call("documents", "{oops"),
        call("calculator", {"sum": 1}),
    ]
    code = call("calculator", {"expression": "__import__('os').getpid()"})
    scripted.script(
        write={"is_answerable": False, "answer": ""},
        plan=[plan(("research", "Loop")), ANSWER],
        research=by_task(loop=[*wrong, code, SEARCH]),
    )
    result = ask()
    last = scripted.of("research")[-1].body["messages"][1]["content"]
    for error in (
        "no skill called 'shell'",
        "one JSON object",
        "it takes expression",
        "made before",
    ):
        assert error in last
    assert (result.outcome, result.usage.agent_turns) == ("refused", 7)
    assert "could not finish" in result.answer


def test_a_planner_that_never_stops_runs_out_of_budget(ask, scripted):
    numbers = iter(range(1000))
    scripted.script(
        write={"is_answerable": False, "answer": ""},
        plan=lambda _: plan(("research", f"Task {next(numbers)}")),
        research=lambda _: call("calculator", {"expression": f"1 + {next(numbers)}"}),
    )
    result = ask(budget={"plan_rounds": 2, "agent_turns": 12})
    assert (result.outcome, result.usage.agent_turns, len(scripted.of("plan"))) == (
        "refused",
        12,
        2,
    )
    assert "plan_rounds" in result.spent_budgets


def test_an_answer_that_fails_goes_back_to_the_planner(ask, scripted):
    scripted.script(
        plan=[plan(("research", "First")), ANSWER, plan(("research", "Second")), ANSWER],
        research=by_task(first=[SEARCH, finish(RANGE)], second=[COMPARE, COMPARE, finish(WITHIN)]),
        write=[{"is_answerable": False, "answer": ""}, written(WITHIN)],
    )
    assert names(ask()) == "plan delegate plan write- plan delegate plan write check judge"


def test_with_a_dead_planner_the_plain_flow_still_answers(ask, scripted):
    scripted.script(plan=(down := Failure(400, {})), write=down, judge=down)
    result = ask("What is the normal working pressure?")
    assert (result.answer, "could not plan" in result.warnings[0]) == (f"{RANGE} [1]", True)


def test_an_image_reaches_only_the_vision_model(ask, scripted):
    seen = "The gauge reads 3.2 bar."
    scripted.script(
        plan=[SIMPLE, plan(("perception", "Gauge: read it.")), ANSWER],
        perceive={"seen": seen},
        research=finish(f"{seen} [1]"),
        write=written(seen),
    )
    result = ask(
        "What does it read?", {"llm_vision": "eyes"}, images=[f"data:image/jpeg;base64,{PNG}"]
    )
    assert (result.answer, result.citations[0].source) == (f"{seen} [1]", "image 1")
    [shown] = [received for received in scripted.received if PNG in json.dumps(received.body)]
    assert (shown.stage, shown.body["model"]) == ("perceive", "eyes")
    assert "Nothing checks it against the image" in result.warnings[0]
    with pytest.raises(InvalidRequestError, match="not a PNG"):
        ask(images=["aGk="])


def test_a_skill_is_a_folder(ask, scripted, tmp_path, monkeypatch):
    folder = shutil.copytree(CHECKOUT / "examples" / "skills", tmp_path / "skills") / "stock"
    skill, script = ((folder / name).read_text() for name in ("SKILL.md", "run.py"))
    (folder / "SKILL.md").write_text(skill, encoding="utf-8-sig", newline="\r\n")
    (folder / "run.py").write_text(
        f"{script}\nimport os\nsys.exit(part == 'x' or 'GROUNDWIRE_LLM_KEY' in os.environ)"
    )
    monkeypatch.setenv("GROUNDWIRE_SKILLS", str(folder.parent))
    fact = "There are 4 of part SL-310 in stock."
    calls = [call("stock", given) for given in ("", {"part": 1}, {"part": "x"}, {"part": "SL-310"})]
    scripted.script(
        plan=[plan(("research", "Stock")), ANSWER],
        research=by_task(stock=[*calls, finish(fact)]),
        write=written(fact),
    )
    assert ask("How many seals are in stock?").answer == f"{fact} [1]"
    first, *_, last = (received.last_turn for received in scripted.of("research"))
    assert ("stock: Says how many" in first, "Never guess" in first) == (True, False)
    for told in ("Never guess", "part: input should be a valid string", "ended with status 1"):
        assert told in last

    (folder / "SKILL.md").write_text(skill.replace("string", "text"))
    with pytest.raises(SettingsError, match=r"SKILL.md: input.part.type"):
        ask()
