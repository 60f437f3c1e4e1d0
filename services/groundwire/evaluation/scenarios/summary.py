"""The scores of played scenarios, summed up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from pydantic import BaseModel

from groundwire.evaluation.intervals import Estimate
from groundwire.evaluation.scenarios.comparison import Comparison, compare
from groundwire.evaluation.scenarios.recording import Played
from groundwire.evaluation.scenarios.scoring import Grader, faults_of
from groundwire_contracts.internal.usage import total
from groundwire_contracts.results import ModelUse

MEASURES = ("right", "route", "notice", "steps", "path")


class Count(BaseModel):
    passed: int
    of: int
    share: float


class Slice(BaseModel):
    name: str
    measures: dict[str, Count]
    """Those that its scenarios expect anything of."""

    @property
    def figures(self) -> dict[str, Estimate]:
        """With no interval: regression tests are not a sample of anything."""
        shares = {name: count.share for name, count in self.measures.items()}
        return {
            name: Estimate(value=share, low=share, high=share) for name, share in shares.items()
        }


class Failure(BaseModel):
    scenario: str
    turn: int
    run_id: str
    question: str
    verdict: str
    """On the final answer, which may be right although its notice or its path is not."""
    reasons: list[str]
    answer: str


class Summary(BaseModel):
    all: Slice
    kinds: list[Slice]
    languages: list[Slice]
    decided_by: dict[str, int]
    """Turns, for each grader."""
    undecided: int
    failures: list[Failure]
    usage: ModelUse
    judge_usage: ModelUse
    comparison: Comparison | None


def summarise(played: Sequence[Played], judge_usage: Iterable[ModelUse] = ()) -> Summary:
    graders = Counter(score.final.grader for one in played for score in one.scores)
    return Summary(
        all=_slice("all", played),
        kinds=_slices(played, "kind"),
        languages=_slices(played, "lang"),
        decided_by={grader: graders[grader] for grader in get_args(Grader)},
        undecided=graders[None],
        failures=[failure for one in played for failure in _failures(one)],
        usage=total(run.trajectory.usage for one in played for run in one.runs),
        judge_usage=total(judge_usage),
        comparison=compare(played),
    )


def _slices(played: Sequence[Played], by: str) -> list[Slice]:
    groups: dict[str | None, list[Played]] = defaultdict(list)
    for one in played:
        groups[getattr(one.script.scenario, by)].append(one)
    return [_slice(name or f"no {by}", own) for name, own in groups.items() if any(groups)]


def _slice(name: str, played: Sequence[Played]) -> Slice:
    scores = [score for one in played for score in one.scores]
    checks = (
        [all(score.final.verdict == "right" for score in one.scores) for one in played],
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
    return Slice(name=name, measures=measures)


def _failures(played: Played) -> Iterator[Failure]:
    turns = zip(played.script.scenario.turns, played.runs, played.scores, strict=True)
    for number, (turn, run, score) in enumerate(turns, start=1):
        if reasons := faults_of(turn, run.trajectory, score):
            yield Failure(
                scenario=played.script.name,
                turn=number,
                run_id=run.request["run_id"],
                question=turn.question,
                verdict=score.final.verdict,
                reasons=reasons,
                answer=run.trajectory.answer,
            )
