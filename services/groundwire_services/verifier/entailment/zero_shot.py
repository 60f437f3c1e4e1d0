"""The entailment model as a classifier, for the guard."""

import numpy as np

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_services.verifier.entailment.published import PublishedModel
from groundwire_services.verifier.entailment.scorer import Scorer

_FROM_EACH_END = 500


def likelihood(topic: TopicHypothesis, question: str, model: Scorer | PublishedModel) -> float:
    if len(question) > 2 * _FROM_EACH_END:
        question = f"{question[:_FROM_EACH_END]} {question[-_FROM_EACH_END:]}"
    logits = np.array(model.read(question, topic.hypothesis).logits)
    odds = np.exp(logits - logits.max())
    return float(odds[0] / odds.sum())
