"""Each check of the chaos benchmark can fail."""

from dataclasses import replace

import pytest
from benchmarks.chaos.faults import Call, Observed, Record, faults_in

GROUNDED, UNCHECKED = ("grounded", None), ("unchecked", None)
CALL, RESULT = Call("a", 0, GROUNDED, "r", GROUNDED), Record("r", "a", GROUNDED)
WARMING_UP = [60, 70, 80, 80, 80, 81, 80, 81]
SOUND = Observed(calls=[CALL], results=[RESULT], recorded=["r"], memory={"router": WARMING_UP})


def test_a_sound_run_has_no_fault() -> None:
    assert faults_in(SOUND) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"calls": [CALL, Call("b", 0, GROUNDED)]}, "got no answer (1): b"),
        ({"unsent": 7}, "not sent"),
        ({"calls": [replace(CALL, expected=UNCHECKED)]}, "unlike an undisturbed"),
        ({"results": [replace(RESULT, outcome=UNCHECKED)]}, "not the stored result"),
        ({"results": [], "recorded": []}, "not the stored result"),
        ({"results": [RESULT, RESULT]}, "two results"),
        ({"results": [RESULT, replace(RESULT, run_id="s")], "recorded": ["r", "s"]}, "two results"),
        ({"recorded": []}, "history lacks"),
        ({"recorded": ["r", "r"]}, "history has twice"),
        ({"recorded": ["r", "s"]}, "without a result"),
        ({"left": {"GROUNDWIRE_WORK": {"reply": 183}}}, "GROUNDWIRE_WORK holds 183"),
        ({"memory": {"router": list(range(60, 76, 2))}}, "router by 8 MB"),
        ({"exited": ["guard"]}, "ended by themselves"),
        ({"unrecovered": ["guard"]}, "did not recover"),
    ],
)
def test_a_fault_is_named(change: dict, fault: str) -> None:
    [found] = faults_in(replace(SOUND, **change))
    assert fault in found
