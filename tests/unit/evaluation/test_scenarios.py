"""Reading scenarios, rebuilding and scoring trajectories, and choosing among proposals."""

import json
from itertools import islice
from pathlib import Path

import pytest

from groundwire import InvalidRequestError, local_bus
from groundwire.evaluation.scenarios.files import read_scripts, replacing
from groundwire.evaluation.scenarios.paths import in_words, path_matches, steps_found
from groundwire.evaluation.scenarios.proposals import Proposal, spread
from groundwire.evaluation.scenarios.scenario import PathEntry, ScenarioTurn
from groundwire.evaluation.scenarios.scoring import score_exactly
from groundwire.evaluation.scenarios.trajectory import trajectory_of
from groundwire_contracts import Evidence
from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.settings import Settings

TURN = {"question": "Où ?", "route": "answer", "contains": "ici"}
ROW = json.dumps({"turns": [TURN]}, ensure_ascii=False)


def read(text: str, encoding: str = "utf-8"):
    Path("rows").write_bytes(text.encode(encoding))
    return read_scripts(Path("rows"), Settings())


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ROW, "utf-8"),
        (f"# Mine\r\n\r\n{ROW}\r\n", "utf-16"),
        (f"```json\n[{ROW}]\n```", "utf-8-sig"),
        (f'{{"scenarios": [{ROW}]}}', "utf-8"),
        (json.dumps({"tools": None, "turns": [TURN | {"steps": None}]}, indent=2), "utf-8"),
    ],
)
def test_a_scenario_is_read_however_it_was_saved(text, encoding):
    (script,) = read(text, encoding)
    assert script.scenario.turns == [
        ScenarioTurn(question="Où ?", route="answer", contains=["ici"])
    ]
    assert script.requests({"tools": ["a"]}) == [{"question": "Où ?", "tools": ["a"]}]


def test_a_labelled_answer_with_turns_is_no_scenario():
    assert read('{"answer": "Yes.", "hallucinated": false, "turns": 3}') == []


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"turns": [TURN | {"contain": "x"}]}, "unknown field 'turns.0.contain'"),
        ({"turns": [TURN | {"contains": [" "]}]}, "it is empty"),
        ({"turns": [TURN | {"route": "refuse"}]}, "need the route answer"),
        ({"turns": [TURN | {"match": "strict"}]}, "match needs steps"),
        ({"turns": []}, "at least 1 item"),
        ({"turns": [TURN], "format": 2, "runs": []}, "format 1 only"),
        ({"turns": [TURN], "format": 1, "runs": []}, "one run for each turn"),
        ({"turns": [TURN], "format": 1, "runs": [{"request": {}, "events": [{}]}]}, "its events"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause):
    with pytest.raises(InvalidRequestError, match=f"rows: line 2: .*{cause}"):
        read(f"{ROW}\n{json.dumps(row)}")


def test_the_examples_are_valid_and_marked_as_model_labelled():
    files = (Path(__file__).parents[3] / "examples" / "scenarios").glob("*.jsonl")
    scenarios = [script.scenario for file in files for script in read_scripts(file, Settings())]
    assert len({scenario.id for scenario in scenarios}) == len(scenarios) >= 240
    assert {scenario.labelled_by for scenario in scenarios} == {"model"}


def test_a_failed_evaluation_leaves_the_saved_file_as_it_was(tmp_path):
    (saved := tmp_path / "saved").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(saved):
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_first_serve_of_a_home_is_found_while_it_runs():
    settings = Settings()
    with local_bus.gateway_advertised(settings, "http://first"):
        with local_bus.gateway_advertised(settings, "http://second"):
            assert local_bus.gateway_url(settings) == "http://first"
        assert local_bus.gateway_url(settings) == "http://first"
    assert local_bus.gateway_url(settings) is None


def stage(name: str, task: int | None = None) -> dict:
    return {"type": "stage", "stage": name, "task": task}


def called(tool: str, task: int | None = None) -> dict:
    return {"type": "tool_call", "tool": tool, "arguments": {}, "task": task}


def test_the_path_depends_on_no_timing():
    roles = enumerate(("research", "diagnosis"), start=1)
    start = [stage("plan_tasks"), *({"type": "task", "task": n, "role": r} for n, r in roles)]
    a, b, c = called("a", 1), called("b", 1), called("c", 2)
    tools, write = [called("y"), called("x")], stage("write_answer")
    one = [a, b, c, stage("search_tools"), *tools, write]
    other = [c, a, stage("retrieve_passages", 1), b, stage("search_tools"), *tools[::-1]]
    for events in (one, [*other, write, stage("extract_claims"), write]):
        assert in_words(trajectory_of([*start, *events]).steps) == (
            "plan > research > a > b > diagnosis > c > consult > x > y > write"
        )


@pytest.mark.parametrize(
    ("taken", "matches"),
    [
        ("aab", ["strict", "unordered", "subset"]),
        ("aba", ["unordered", "subset"]),
        ("acab", ["subset"]),
        ("abb", []),
    ],
)
def test_each_match(taken, matches):
    expected, steps = ([PathEntry(name=name) for name in names] for names in ("aab", taken))
    kinds = ("strict", "unordered", "subset")
    assert [kind for kind in kinds if path_matches(expected, steps, kind)] == matches


def test_a_step_without_arguments_leaves_the_fitting_call_to_one_with_them():
    def search(**arguments) -> PathEntry:
        return PathEntry(name="documents", arguments=arguments)

    taken = [search(query="The P40's oil", most=3), search(query="filter")]
    expected = [search(), search(query="p40", most=3), search(query="filter", most=3)]
    assert steps_found(expected, taken) == [True, True, False]


def ended(outcome: str, answer: str = "", **more) -> dict:
    return {
        "type": "result",
        "result": {"run_id": "r", "outcome": outcome, "answer": answer} | more,
    }


@pytest.mark.parametrize(
    ("expected", "last", "verdict"),
    [
        ({"contains": ["3 bar", "hot"]}, ended("answered", "At **3** bar, HOT."), "right"),
        ({"contains": ["3 bar", "hot"]}, ended("answered", "At 13 bar, hot."), "wrong"),
        ({"reference": "It is hot."}, ended("answered", "It is warm."), "undecided"),
        ({"reference": "It is hot."}, ended("refused"), "wrong"),
        ({"route": "refuse"}, ended("refused"), "right"),
        ({"route": "refuse"}, ended("blocked"), "wrong"),
        ({"route": "refuse"}, ended("refused", warnings=["The retriever failed."]), "wrong"),
        ({"route": "refuse"}, {"type": "error", "error": {"code": "", "message": "No."}}, "wrong"),
    ],
)
def test_the_final_answer(expected, last, verdict):
    turn = ScenarioTurn(**{"question": "Why?", "route": "answer"} | expected)
    assert score_exactly(turn, trajectory_of([last]), None).final.verdict == verdict


def test_a_notice_is_its_own_measure_and_must_be_among_the_notices():
    turn, warning = ScenarioTurn(question="How?", route="answer", notice="lethal"), "It is lethal."
    for notices in ([], [Evidence.whole("manual", warning).model_dump()]):
        trajectory = trajectory_of([ended("answered", warning, safety_notices=notices)])
        score = score_exactly(turn, trajectory, None)
        assert (score.final.verdict, score.notice) == ("right", bool(notices))


def proposal(question: str, fact: str = "500 hours", source: str = "a") -> Proposal:
    chunk = Chunk(source=source, title="", text="Inspect it every 500\nhours.", start=0)
    return Proposal(question, fact, chunk)


def test_a_fact_must_be_whole_in_its_chunk_and_not_in_the_question():
    assert proposal("How often?").faults == []
    for fact in ("600 hours", "00 hours", "500 Hours", ""):
        assert proposal("How often?", fact).faults
    assert proposal("Is it every 500 hours?").faults


def test_a_near_duplicate_is_known_but_another_product_is_none():
    first = proposal("How often is the P40 pump inspected?")
    assert first.repeats(proposal("What is the interval?", "every 500 hours"))
    assert first.repeats(proposal("How often should the P40 pump be inspected", "monthly", "b"))
    assert not first.repeats(proposal("How often is the P90 pump inspected?", source="b"))
    assert not first.repeats(proposal("How often is the P40 filter cleaned?", "weekly"))


def test_every_document_has_its_turn_before_any_has_a_second():
    sizes = [9, 1, 0, 4]
    assert sorted(islice(spread(sizes), 3)) == [(0, 4), (1, 0), (3, 2)]
    assert sorted(spread(sizes)) == [(d, at) for d, size in enumerate(sizes) for at in range(size)]
