"""Fits the generator's three logistic models. Each uses the scores of the one before."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sklearn.linear_model import LogisticRegression

from groundwire.evaluation.gold import Gold
from groundwire_services.generator.extractive.answer import write
from groundwire_services.generator.extractive.candidates import Candidate, Features, pair_features
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.relevance import answer_features
from groundwire_services.generator.extractive.weights import Decision, LogisticModel, weights_key

Sample = tuple[Features, bool, float]
"""The features, whether the decision is yes, and the weight."""

_WRITTEN_FOR_MANUALS, _ABSENT = 0.3, 5
"""The judge's weights for questions of which the data has many, and few."""
_RIGHT = 2.7
"""The judge's weight for a right answer. The data has far more near misses than real traffic."""


@dataclass(frozen=True)
class Case:
    """A labelled question, with its candidate sentences."""

    question: Question
    gold: Gold
    by_passage: list[list[Candidate]]
    is_public: bool

    def holds_answer(self, candidate: Candidate) -> bool:
        return self.gold.is_in(candidate.part.text)


def fit_weights(cases: list[Case]) -> LogisticModel:
    weights = _fit("pick", (sample for case in cases for sample in _picks(case)))
    weights |= _fit("companion", (s for c in cases for s in _companions(c, LogisticModel(weights))))
    weights |= _fit("judge", (s for c in cases for s in _answers(c, LogisticModel(weights))))
    return LogisticModel(weights)


def _picks(case: Case) -> Iterator[Sample]:
    for candidates in case.by_passage:
        yield from ((c.features, case.holds_answer(c), 1) for c in candidates)


def _companions(case: Case, model: LogisticModel) -> Iterator[Sample]:
    def score(candidate: Candidate) -> float:
        return model("pick", candidate.features)

    pooled = [candidate for candidates in case.by_passage for candidate in candidates]
    if case.gold.answers and pooled:
        best = max(pooled, key=score)
        for other in pooled:
            if other.passage is best.passage and other is not best:
                is_needed = case.holds_answer(other) and not case.holds_answer(best)
                yield pair_features(best, other, score(best), score(other)), is_needed, 1


def _answers(case: Case, model: LogisticModel) -> Iterator[Sample]:
    if written := write(case.question, case.by_passage, [], model):
        answer, citations = written
        is_right = case.gold.is_in(answer)
        weight = _RIGHT if is_right else _ABSENT if case.gold.kind == "absent" else 1
        weight *= 1 if case.is_public else _WRITTEN_FOR_MANUALS
        yield answer_features(case.question, answer, citations[0]), is_right, weight


def _fit(decision: Decision, samples: Iterable[Sample]) -> dict[str, dict[str, float]]:
    by_key = defaultdict(list)
    for sample in samples:
        by_key[weights_key(decision, sample[0])].append(sample)
    return {name: _weights(members) for name, members in sorted(by_key.items())}


def _weights(samples: list[Sample]) -> dict[str, float]:
    features, labels, weights = zip(*samples, strict=True)
    rows = [list(row.values()) for row in features]
    model = LogisticRegression(C=0.3, max_iter=2000).fit(rows, labels, weights)
    named = zip(["bias", *features[0]], [*model.intercept_, *model.coef_[0]], strict=True)
    return {name: round(float(weight), 3) for name, weight in named}
