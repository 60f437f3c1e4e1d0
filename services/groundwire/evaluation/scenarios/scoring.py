"""The exact checks of one turn."""

from typing import Literal

from pydantic import BaseModel

from groundwire.evaluation.scenarios.paths import in_words, path_matches, steps_found
from groundwire.evaluation.scenarios.scenario import ScenarioTurn, has_fact
from groundwire.evaluation.scenarios.trajectory import Trajectory

Grader = Literal["exact", "verifier", "judge"]


class AnswerGrade(BaseModel):
    """The grade of a turn's final answer."""

    verdict: Literal["right", "wrong", "undecided"]
    grader: Grader | None = None
    """What decided the verdict. Null if it is undecided."""
    reason: str | None = None


class Score(BaseModel):
    """The results of one turn's checks. A check is null if the turn expects nothing of it."""

    final: AnswerGrade
    route: bool
    notice: bool | None
    steps: list[bool]
    path: bool | None


def score_exactly(turn: ScenarioTurn, actual: Trajectory, problem: str | None) -> Score:
    """The score by exact checks. An answer that passes and has a `reference` stays undecided."""
    misrouted = problem or _misrouted(turn, actual)
    lacking = ", ".join(repr(fact) for fact in turn.contains if not has_fact(actual.answer, fact))
    if misrouted or lacking:
        reason = misrouted or f"The answer lacks {lacking}."
        final = AnswerGrade(verdict="wrong", grader="exact", reason=reason)
    elif turn.reference:
        final = AnswerGrade(verdict="undecided")
    else:
        final = AnswerGrade(verdict="right", grader="exact")
    notices = actual.result.safety_notices if actual.result else []
    has_path = actual.result is not None and path_matches(
        turn.steps or [], actual.steps, turn.match
    )
    return Score(
        final=final,
        route=not misrouted,
        notice=any(has_fact(n.quote, turn.notice) for n in notices) if turn.notice else None,
        steps=steps_found(turn.steps or [], actual.steps),
        path=None if turn.steps is None else has_path,
    )


def faults_of(turn: ScenarioTurn, actual: Trajectory, score: Score) -> list[str]:
    faults = [score.final.reason] if score.final.reason else []
    if score.notice is False:
        faults.append(f"No safety notice has {turn.notice!r}.")
    if score.path is False:
        expected = f"{in_words(turn.steps or [])} ({turn.match})"
        faults.append(f"The path was {in_words(actual.steps)}. Expected: {expected}.")
    return faults


def _misrouted(turn: ScenarioTurn, actual: Trajectory) -> str | None:
    if not actual.result:
        cause = actual.error.message if actual.error else "it has no result."
        return f"The run failed: {cause}"
    if actual.route == "refuse" and actual.result.warnings:
        return f"The refusal was cut short: {' '.join(actual.result.warnings)}"
    if actual.route != turn.route:
        return f"The route was {actual.route}, not {turn.route}."
    return None
