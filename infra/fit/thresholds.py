"""The risk from which a claim fails under each preset, chosen on cross-validated answers."""

from collections.abc import Sequence

import numpy as np

from fit.training import Prediction, by_answer
from groundwire.evaluation import metrics
from groundwire_services.verifier.entailment.head import PRESETS
from groundwire_shared.models.graph import Floats

# Tighter than the 5% and 90% that the presets promise, to hold on documents that are new.
_CAUTIOUS_FALSE_ALARMS = 0.025
_STRICT_RECALL = 0.96


def choose_thresholds(predictions: Sequence[Prediction]) -> Floats:
    """On real answers of language models: the other sets' errors were put in on purpose."""
    answers = by_answer([p for p in predictions if p.sample.dataset == "ragtruth"])
    truth = np.array([claims[0].sample.example.row["hallucinated"] for claims in answers])
    worst = np.array([max(claim.risk for claim in claims) for claims in answers])
    levels = np.arange(0.05, 0.7, 0.01)
    f1 = [metrics.f1(truth, worst >= level) for level in levels]
    chosen = {
        "cautious": np.quantile(worst[~truth], 1 - _CAUTIOUS_FALSE_ALARMS),
        # The middle of the plateau, not its luckiest point.
        "balanced": levels[np.convolve(f1, np.ones(9), "same").argmax()],
        "strict": np.quantile(worst[truth], 1 - _STRICT_RECALL),
    }
    return np.array([round(chosen[preset], 2) for preset in PRESETS], np.float32)
