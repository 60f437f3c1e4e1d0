"""Summarises the scores of scenarios."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from pydantic import BaseModel

from groundwire.evaluation.intervals import Estimate
from groundwire.evaluation.scenarios.comparison import Comparison, compare
from groundwire.evaluation.scenarios.recording import ScenarioResult
from groundwire.evaluation.scenarios.scoring import Grader, faults_of
from groundwire_contracts.internal.usage import total
from groundwire_contracts.results import ModelUse

MEASURES = ("right", "route", "notice", "steps", "path")


class Count(BaseModel):
    """How many of a measure's checks passed."""

    passed: int
    of: int
    share: float


class ScenarioSlice(BaseModel):
    """The scores of all scenarios, or of those of one kind or language."""

    name: str
    measures: dict[str, Count]
    """Only the measures that these scenarios check."""

    @property
    def figures(self) -> dict[str, Estimate]:
        """The scores for `--fail-under`. They have no interval, as scenarios are not a sample."""
        shares = {name: count.share for name, count in self.measures.items()}
        return {
            name: Estimate(value=share, low=share, high=share) for name, share in shares.items()
        }


class Failure(BaseModel):
    """A turn that failed at least one check."""

    scenario: str
    turn: int
    run_id: str
    question: str
    verdict: str
    """The grade of the final answer, which may be right although its notice or path is not."""
    reasons: list[str]
    answer: str


class Summary(BaseModel):
    """The report on a set of scenarios."""

    all: ScenarioSlice
    kinds: list[ScenarioSlice]
    languages: list[ScenarioSlice]
    decided_by: dict[str, int]
    """The number of turns that each grader decided."""
    undecided: int
    failures: list[Failure]
    usage: ModelUse
    judge_usage: ModelUse
    comparison: Comparison | None


def summarise(results: Sequence[ScenarioResult], judge_usage: Iterable[ModelUse] = ()) -> Summary:
    graders = Counter(score.final.grader for one in results for score in one.scores)
    return Summary(
        all=_slice("all", results),
        kinds=_slices(results, "kind"),
        languages=_slices(results, "lang"),
        decided_by={grader: graders[grader] for grader in get_args(Grader)},
        undecided=graders[None],
        failures=[failure for one in results for failure in _failures(one)],
        usage=total(run.trajectory.usage for one in results for run in one.runs),
        judge_usage=total(judge_usage),
        comparison=compare(results),
    )


def _slices(results: Sequence[ScenarioResult], by: str) -> list[ScenarioSlice]:
    groups: dict[str | None, list[ScenarioResult]] = defaultdict(list)
    for one in results:
        groups[getattr(one.script.scenario, by)].append(one)
    return [_slice(name or f"no {by}", own) for name, own in groups.items() if any(groups)]


def _slice(name: str, results: Sequence[ScenarioResult]) -> ScenarioSlice:
    scores = [score for one in results for score in one.scores]
    checks = (
        [all(score.final.verdict == "right" for score in one.scores) for one in results],
        [score.route for score in scores],
        [score.notice for score in scores if score.notice is not None],
        [found for score in scores for found in score.steps],
        [score.path for score in scores if score.path is not None],
    )
    measures = {
        measure: Count(passed=sum(each), of=len(each), share=sum(each) / len(each))
        for measure, each in zip(MEASURES, checks, strict=True)
        if each
    }
    return ScenarioSlice(name=name, measures=measures)


def _failures(results: ScenarioResult) -> Iterator[Failure]:
    turns = zip(results.script.scenario.turns, results.runs, results.scores, strict=True)
    for number, (turn, run, score) in enumerate(turns, start=1):
        if reasons := faults_of(turn, run.trajectory, score):
            yield Failure(
                scenario=results.script.name,
                turn=number,
                run_id=run.request["run_id"],
                question=turn.question,
                verdict=score.final.verdict,
                reasons=reasons,
                answer=run.trajectory.answer,
            )
