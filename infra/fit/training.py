"""Fits a whole head. Each step learns from what the step before made of unseen documents."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from fit.probes import fit_probes
from fit.samples import FOLDS, Sample
from fit.trees import fit_trees
from groundwire_services.verifier.entailment.boosted_trees import BoostedTrees, sigmoid
from groundwire_services.verifier.entailment.head import Head, claim_inputs, word_inputs
from groundwire_shared.models.graph import Floats


@dataclass(frozen=True)
class Prediction:
    sample: Sample
    risk: float
    word_risks: Floats


def fit_head(samples: Sequence[Sample]) -> tuple[Head, list[Prediction]]:
    """The head, with no thresholds yet, and a cross-validated prediction for each sample."""
    probes, fold_probes = fit_probes(samples)
    outputs = [fold_probes[sample.fold].read(sample.encoded) for sample in samples]
    words = [word_inputs(r, *sample.features) for r, sample in zip(outputs, samples, strict=True)]

    def word_stage(chosen: list[int]) -> BoostedTrees:
        marked = {at: labels for at in chosen if (labels := samples[at].false_words) is not None}
        weights = [np.full(len(labels), samples[at].weight) for at, labels in marked.items()]
        rows, labels = (
            np.concatenate([words[at] for at in marked]),
            np.concatenate([*marked.values()]),
        )
        return fit_trees(rows, labels, np.concatenate(weights), depth=4, tree_share=0.6)

    word_model, word_odds = _cross_validated(word_stage, samples, words)
    claims = [
        claim_inputs(output, *sample.features, odds)[None]
        for output, sample, odds in zip(outputs, samples, word_odds, strict=True)
    ]

    def claim_stage(chosen: list[int]) -> BoostedTrees:
        rows = np.concatenate([claims[at] for at in chosen])
        labels = np.array([samples[at].is_false for at in chosen])
        weights = np.array([samples[at].weight for at in chosen])
        return fit_trees(rows, labels, weights, depth=3, tree_share=0.4)

    claim_model, claim_odds = _cross_validated(claim_stage, samples, claims)
    predictions = [
        Prediction(sample, float(sigmoid(odds)[0]), sigmoid(per_word))
        for sample, odds, per_word in zip(samples, claim_odds, word_odds, strict=True)
    ]
    return Head(probes, word_model, claim_model, np.zeros(0, np.float32)), predictions


def predict(head: Head, sample: Sample) -> Prediction:
    output = head.probes.read(sample.encoded)
    return Prediction(sample, *head.risks(output, *sample.features))


def by_answer(predictions: Sequence[Prediction]) -> list[list[Prediction]]:
    answers = defaultdict(list)
    for prediction in predictions:
        answers[prediction.sample.example.row["id"]].append(prediction)
    return list(answers.values())


def _cross_validated(
    fit: Callable[[list[int]], BoostedTrees], samples: Sequence[Sample], inputs: list[Floats]
) -> tuple[BoostedTrees, list[Floats]]:
    others = ([at for at, s in enumerate(samples) if s.fold != fold] for fold in range(FOLDS))
    stages = [fit(chosen) for chosen in others]
    odds = [stages[s.fold].log_odds(rows) for s, rows in zip(samples, inputs, strict=True)]
    return fit(list(range(len(samples)))), odds
