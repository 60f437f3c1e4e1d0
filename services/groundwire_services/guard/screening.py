"""Screens a question with patterns, and lists the hypotheses that a model should test."""

from collections.abc import Sequence

from groundwire_contracts.internal.guard import Concern, TopicHypothesis
from groundwire_contracts.languages import known
from groundwire_services.guard.injections import injection_hypotheses, is_obvious_injection
from groundwire_services.guard.topics import named_topic, topic_hypotheses
from groundwire_shared.text.questions import language_of_question


def obvious_concern(question: str, topics: Sequence[str]) -> Concern | None:
    if is_obvious_injection(question):
        return "injection"
    return "topic" if named_topic(question, topics) else None


def hypotheses_for(question: str, topics: Sequence[str]) -> list[TopicHypothesis]:
    language = known(language_of_question(question[-1000:]))  # As the verifier chooses its model.
    return injection_hypotheses(question, language) + topic_hypotheses(question, topics, language)
