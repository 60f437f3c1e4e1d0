"""Asks every question of a file, and summarises the results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from pydantic import BaseModel

from groundwire.batch import place_of
from groundwire.batch_files import Row
from groundwire.bootstrap import EmbeddedRuns
from groundwire.evaluation.costs import Costs, costs_of
from groundwire.evaluation.gold import Gold
from groundwire.evaluation.intervals import Estimate, percentiles, with_intervals
from groundwire.evaluation.labels import label_of, request_of
from groundwire.evaluation.metrics import Column, mean_of_known
from groundwire.evaluation.sequential import timed
from groundwire.options import AskOptions
from groundwire.runner import Runner
from groundwire_contracts import AskRequest, AskResult
from groundwire_shared.settings import Settings

MEASURES = ("right", "answers_right", "absent_refused", "near_miss_refused")


@dataclass(frozen=True)
class AskedQuestion:
    """A question's gold answers, its result and its latency."""

    place: str
    gold: Gold
    result: AskResult
    seconds: float

    @property
    def answered(self) -> bool:
        return self.result.outcome == "answered"

    @property
    def cut_short(self) -> bool:
        return not self.answered and bool(self.result.warnings)

    @property
    def is_right(self) -> bool:
        """Whether the answer or refusal is right. A refusal that was cut short never is."""
        if self.gold.kind == "answerable":
            return self.answered and self.gold.is_in(self.result.answer)
        return not (self.answered or self.cut_short)

    def scores(self) -> list[float]:
        """For each measure, whether it is right, or NaN where it does not count."""
        kind, given = self.gold.kind, self.answered
        counts = (
            kind == "answerable",
            given and kind != "near_miss",
            kind == "absent",
            kind == "near_miss",
        )
        return [self.is_right if count else np.nan for count in counts]


class QuestionSlice(BaseModel):
    """The scores on all questions, or on those in one language."""

    name: str
    rows: int
    answered: int
    cut_short: int
    figures: dict[str, Estimate]
    mean_answer_chars: float
    longest_answer_chars: int
    latency_s: dict[str, float]


class WrongAnswer(BaseModel):
    """A question that was wrongly answered or wrongly refused."""

    row: str
    id: str | int | None
    question: str
    expected: list[str]
    """The gold answers. Empty if a refusal was expected."""
    answer: str | None


class QuestionEvaluation(BaseModel):
    """The scores on a file of questions."""

    slices: list[QuestionSlice]
    """All rows first, then each language."""
    worst: list[WrongAnswer]
    costs: Costs


def ask_labelled(
    rows: Sequence[Row], evidence: AskOptions, settings: Settings, *, embedded: bool
) -> Iterator[AskedQuestion]:
    """Asks each question: here if `embedded`, and otherwise over the bus if there is one."""
    golds = [label_of(row, Gold) for row in rows]
    requests = [request_of(row, AskRequest, settings, **evidence) for row in rows]
    here = EmbeddedRuns(settings) if embedded else None
    results = timed(requests, partial(Runner.ask, in_batch=True), settings, here)
    for row, gold, (result, seconds) in zip(rows, golds, results, strict=True):
        yield AskedQuestion(place_of(row), gold, result, seconds)


def summarise_questions(asked: Sequence[AskedQuestion], worst: int) -> QuestionEvaluation:
    languages: dict[str, list[AskedQuestion]] = defaultdict(list)
    for one in asked:
        languages[one.gold.lang or "no lang"].append(one)
    slices = [("all", asked), *(sorted(languages.items()) if len(languages) > 1 else ())]
    wrong = sorted((one for one in asked if not one.is_right), key=lambda one: not one.answered)
    return QuestionEvaluation(
        slices=[_slice(name, members) for name, members in slices],
        worst=[_wrong(one) for one in wrong[:worst]],
        costs=costs_of([one.result for one in asked]),
    )


def _slice(name: str, asked: Sequence[AskedQuestion]) -> QuestionSlice:
    scores = np.array([one.scores() for one in asked], float)

    def measure(rows: Column) -> dict[str, float]:
        return dict(zip(MEASURES, map(mean_of_known, scores[rows].T), strict=True))

    lengths = [len(one.result.answer) for one in asked if one.answered]
    return QuestionSlice(
        name=name,
        rows=len(asked),
        answered=len(lengths),
        cut_short=sum(one.cut_short for one in asked),
        figures=with_intervals(measure, [one.gold.group or one.place for one in asked]),
        mean_answer_chars=sum(lengths) / max(1, len(lengths)),
        longest_answer_chars=max(lengths, default=0),
        latency_s=percentiles([one.seconds for one in asked]),
    )


def _wrong(one: AskedQuestion) -> WrongAnswer:
    return WrongAnswer(
        row=one.place,
        id=one.result.id,
        question=one.gold.question,
        expected=one.gold.answers,
        answer=one.result.answer if one.answered else None,
    )
