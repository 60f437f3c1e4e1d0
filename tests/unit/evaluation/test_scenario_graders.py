"""Who decides on a free-text reference."""

import pytest

from groundwire.evaluation.scenarios.graders import Graders
from groundwire.evaluation.scenarios.recording import TurnRun
from groundwire.evaluation.scenarios.scenario import ScenarioTurn
from groundwire_contracts import Claim, Report
from groundwire_shared.llm.client import Answer
from groundwire_shared.prompts.evaluating import Assessment
from groundwire_shared.settings import Settings

TURN = ScenarioTurn(question="How hot?", route="answer", reference="It is very hot.")
RESULT = {"run_id": "r", "outcome": "answered", "answer": "It boils. [1]"}


class Verifier:
    def __init__(self, risk: float | None) -> None:
        self.risk = risk

    async def run(self, request, **_) -> Report:
        assert (request.answer, request.sources) == ("It is very hot.", ["It boils."])
        return Report.model_construct(risk=self.risk, claims=[Claim.model_construct()])


class Judge:
    def __init__(self, verdict: str) -> None:
        self.verdict = verdict

    async def ask(self, *_) -> Answer | None:
        return None if self.verdict == "away" else Answer(Assessment(verdict=self.verdict), "m")


@pytest.mark.parametrize(
    ("risk", "judge", "verdict", "grader"),
    [
        (0.01, "differs", "right", "verifier"),
        (0.99, "agrees", "wrong", "verifier"),
        (0.5, "agrees", "right", "judge"),
        (None, "differs", "wrong", "judge"),
        (0.5, "unsure", "undecided", None),
        (0.5, "away", "undecided", None),
        (0.5, None, "undecided", None),
    ],
)
async def test_the_judge_gets_only_what_the_verifier_is_unsure_of(risk, judge, verdict, grader):
    graders = Graders(Settings(), Verifier(risk))
    graders.judge = judge and Judge(judge)
    score = await graders.score(
        TURN, TurnRun(request={}, events=[{"type": "result", "result": RESULT}])
    )
    assert (score.final.verdict, score.final.grader) == (verdict, grader)


@pytest.mark.parametrize(("band", "grader"), [((0.12, 1), "judge"), ((0.12, 0.5), "verifier")])
async def test_a_band_that_is_set_decides_what_the_judge_gets(band, grader):
    graders = Graders(Settings(llm_unsure=band), Verifier(0.99))
    graders.judge = Judge("differs")
    run = TurnRun(request={}, events=[{"type": "result", "result": RESULT}])
    assert (await graders.score(TURN, run)).final.grader == grader
