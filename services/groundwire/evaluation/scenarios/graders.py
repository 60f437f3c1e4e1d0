"""Grades an answer by the cheapest means that can decide: exact checks, the verifier, a judge."""

from groundwire.bootstrap import EmbeddedRuns
from groundwire.evaluation.scenarios.llm import chat_for
from groundwire.evaluation.scenarios.recording import Run
from groundwire.evaluation.scenarios.scenario import Turn
from groundwire.evaluation.scenarios.scoring import Grade, Grader, Score, score_exactly
from groundwire.evaluation.sequential import for_each_model
from groundwire.runner import Runner, Runs
from groundwire_shared.prompts.evaluating import ASSESS, ToAssess
from groundwire_shared.settings import Settings
from groundwire_shared.text.aligned import plain_text

_UNSURE = (0.12, 0.9)
"""The default band. Unlike a check's, it leaves confident failures to the verifier."""


class Graders:
    def __init__(self, settings: Settings, runs: Runs | None = None) -> None:
        """The verifier runs here, so that two releases are graded alike. It loads on first need."""
        local = for_each_model(["none"], settings)["none"]
        self._runs = runs or EmbeddedRuns(local)
        self._verifier = Runner(local, self._runs)
        self._unsure = settings.llm_unsure if "llm_unsure" in settings.model_fields_set else _UNSURE
        self.judge = chat_for("assess", settings)

    async def score(self, turn: Turn, run: Run) -> Score:
        done = run.trajectory
        score = score_exactly(turn, done, run.problem)
        if turn.reference and score.final.verdict == "undecided":
            case = ToAssess(
                question=done.resolved or turn.question,
                reference=turn.reference,
                answer=plain_text(done.answer, 0, len(done.answer)) or done.answer,
            )
            score.final = await self._verified(case) or await self._judged(case)
        return score

    async def close(self) -> None:
        await self._runs.close()

    async def _verified(self, case: ToAssess) -> Grade | None:
        """The reference is the claim, and the answer is its only source."""
        request = {"question": case.question, "answer": case.reference, "sources": [case.answer]}
        report = await self._verifier.check(request, in_batch=True)
        low, high = self._unsure
        if report.risk is None or not report.claims or low < report.risk < high:
            return None
        return _decided(report.risk <= low, "verifier")

    async def _judged(self, case: ToAssess) -> Grade:
        if self.judge and (answer := await self.judge.ask(ASSESS, case)):
            if answer.reply.verdict != "unsure":
                return _decided(answer.reply.verdict == "agrees", "judge")
            judge = "so is the judge"
        else:
            judge = "the judge gave no verdict" if self.judge else "there is no judge model"
        return Grade(verdict="undecided", reason=f"The verifier is unsure, and {judge}.")


def _decided(is_right: bool, grader: Grader) -> Grade:
    if is_right:
        return Grade(verdict="right", grader=grader)
    reason = f"The {grader} finds that the answer does not bear out the reference."
    return Grade(verdict="wrong", grader=grader, reason=reason)
