"""The exact checks of one turn."""

from typing import Literal

from pydantic import BaseModel

from groundwire.evaluation.scenarios.paths import in_words, path_matches, steps_found
from groundwire.evaluation.scenarios.scenario import Turn, says
from groundwire.evaluation.scenarios.trajectory import Trajectory

Grader = Literal["exact", "verifier", "judge"]


class Grade(BaseModel):
    """Of the final answer."""

    verdict: Literal["right", "wrong", "undecided"]
    grader: Grader | None = None
    """Null if it is undecided."""
    reason: str | None = None


class Score(BaseModel):
    """A measure is null where the turn expects nothing of it."""

    final: Grade
    route: bool
    notice: bool | None
    steps: list[bool]
    path: bool | None


def score_exactly(turn: Turn, done: Trajectory, problem: str | None) -> Score:
    """An answer that passes and has a `reference` is left undecided, for the next grader."""
    misrouted = problem or _misrouted(turn, done)
    lacking = ", ".join(repr(fact) for fact in turn.contains if not says(done.answer, fact))
    if misrouted or lacking:
        reason = misrouted or f"The answer lacks {lacking}."
        final = Grade(verdict="wrong", grader="exact", reason=reason)
    elif turn.reference:
        final = Grade(verdict="undecided")
    else:
        final = Grade(verdict="right", grader="exact")
    notices = done.result.safety_notices if done.result else []
    has_path = done.result is not None and path_matches(turn.steps or [], done.steps, turn.match)
    return Score(
        final=final,
        route=not misrouted,
        notice=any(says(n.quote, turn.notice) for n in notices) if turn.notice else None,
        steps=steps_found(turn.steps or [], done.steps),
        path=None if turn.steps is None else has_path,
    )


def faults_of(turn: Turn, done: Trajectory, score: Score) -> list[str]:
    faults = [score.final.reason] if score.final.reason else []
    if score.notice is False:
        faults.append(f"No safety notice has {turn.notice!r}.")
    if score.path is False:
        expected = f"{in_words(turn.steps or [])} ({turn.match})"
        faults.append(f"The path was {in_words(done.steps)}. Expected: {expected}.")
    return faults


def _misrouted(turn: Turn, done: Trajectory) -> str | None:
    if not done.result:
        return f"The run failed: {done.error.message if done.error else 'it has no result.'}"
    if done.route == "refuse" and done.result.warnings:
        return f"The refusal was cut short: {' '.join(done.result.warnings)}"
    return None if done.route == turn.route else f"The route was {done.route}, not {turn.route}."
