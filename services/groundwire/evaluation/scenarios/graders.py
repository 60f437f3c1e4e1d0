"""Grades an answer by the cheapest means that can decide: exact checks, the verifier, a judge."""

from groundwire.bootstrap import EmbeddedRuns
from groundwire.evaluation.scenarios.llm import chat_for
from groundwire.evaluation.scenarios.recording import TurnRun
from groundwire.evaluation.scenarios.scenario import ScenarioTurn
from groundwire.evaluation.scenarios.scoring import AnswerGrade, Grader, Score, score_exactly
from groundwire.evaluation.sequential import for_each_model
from groundwire.runner import Runner, Runs
from groundwire_contracts.requests import NO_PROFILE
from groundwire_shared.prompts.evaluating import ASSESS, ToAssess
from groundwire_shared.settings import Settings
from groundwire_shared.text.aligned import plain_text

_UNSURE = (0.12, 0.9)
"""The default range of risks that go to the judge. Unlike a check's, it has an upper end."""


class Graders:
    """Scores turns. The verifier runs in this process, so that two releases are graded alike."""

    def __init__(self, settings: Settings, runs: Runs | None = None) -> None:
        local = for_each_model(["none"], settings)["none"]
        self._runs = runs or EmbeddedRuns(local)
        self._verifier = Runner(local, self._runs)
        self._unsure = settings.llm_unsure if "llm_unsure" in settings.model_fields_set else _UNSURE
        self.judge = chat_for("assess", settings)

    async def score(self, turn: ScenarioTurn, run: TurnRun) -> Score:
        trajectory = run.trajectory
        score = score_exactly(turn, trajectory, run.problem)
        if turn.reference and score.final.verdict == "undecided":
            case = ToAssess(
                question=trajectory.resolved or turn.question,
                reference=turn.reference,
                answer=plain_text(trajectory.answer, 0, len(trajectory.answer))
                or trajectory.answer,
            )
            score.final = await self._verified(case) or await self._judged(case)
        return score

    async def close(self) -> None:
        await self._runs.close()

    async def _verified(self, case: ToAssess) -> AnswerGrade | None:
        """The verifier's grade, with the reference as the claim and the answer as its source."""
        request = {"question": case.question, "answer": case.reference, "sources": [case.answer]}
        # A profile is part of what is being tested, so it does not grade.
        report = await self._verifier.check(request | {"profile": NO_PROFILE}, in_batch=True)
        low, high = self._unsure
        if report.risk is None or not report.claims or low < report.risk < high:
            return None
        return _decided(report.risk <= low, "verifier")

    async def _judged(self, case: ToAssess) -> AnswerGrade:
        if self.judge and (answer := await self.judge.ask(ASSESS, case)):
            if answer.reply.verdict != "unsure":
                return _decided(answer.reply.verdict == "agrees", "judge")
            judge = "so is the judge"
        else:
            judge = "the judge gave no verdict" if self.judge else "there is no judge model"
        return AnswerGrade(verdict="undecided", reason=f"The verifier is unsure, and {judge}.")


def _decided(is_right: bool, grader: Grader) -> AnswerGrade:
    if is_right:
        return AnswerGrade(verdict="right", grader=grader)
    reason = f"The {grader} finds that the answer does not bear out the reference."
    return AnswerGrade(verdict="wrong", grader=grader, reason=reason)
