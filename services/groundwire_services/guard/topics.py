"""Detects the topics that the operator forbids, by name or with an entailment model."""

import re
from collections.abc import Sequence

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.languages import Language
from groundwire_services.guard.wording import ANY_WORDING, Wording
from groundwire_shared.lang import load
from groundwire_shared.text.normalize import folded

_OTHER_SENSE = re.compile(rf"(?i)\b{ANY_WORDING.other_senses}")
_PLURAL = re.compile(rf"(?<=\w{{3}}){ANY_WORDING.plural_endings.pattern}\b")


def named_topic(text: str, topics: Sequence[str]) -> str | None:
    """The first of the topics that the text names."""
    words = _normalized(_OTHER_SENSE.sub(" x ", text)) if topics else ""
    return next((topic for topic in topics if folded(topic) and _normalized(topic) in words), None)


def topic_hypotheses(
    question: str, topics: Sequence[str], language: Language
) -> list[TopicHypothesis]:
    """A hypothesis for each topic. A common topic that is listed in two languages counts once."""
    wording, thresholds = load(Wording, "guard", language), {}
    common = {_normalized(n): key for key, t in ANY_WORDING.topics.items() for n in t.names}
    # The model is misled by a topic's name in another sense, such as a shop's return policy.
    other_senses = _normalized(" ".join(_OTHER_SENSE.findall(question))) if topics else ""
    misleading = {key for name, key in common.items() if name in other_senses}
    for name in topics:
        if (key := common.get(_normalized(name), "")) not in misleading:
            topic = wording.topics.get(key, wording.other_topic)
            thresholds[topic.hypothesis.format(name)] = topic.likely_from
    return [
        TopicHypothesis(concern="topic", hypothesis=hypothesis, likely_from=least)
        for hypothesis, least in thresholds.items()
    ]


def _normalized(text: str) -> str:
    """The words in the singular, with a space at each end so that only whole words match."""
    return f" {_PLURAL.sub('', folded(text))} "
