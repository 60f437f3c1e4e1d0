"""What can be said of a question without a model."""

from collections.abc import Sequence

from groundwire_contracts.internal.guard import Concern, TopicHypothesis
from groundwire_services.guard.injections import is_obvious_injection, suspected_injection
from groundwire_services.guard.topics import named_topic, suspected_topics
from groundwire_shared.text.questions import language_of_question


def obvious_concern(question: str, topics: Sequence[str]) -> Concern | None:
    if is_obvious_injection(question):
        return "injection"
    return "topic" if named_topic(question, topics) else None


def suspicions_of(question: str, topics: Sequence[str]) -> list[TopicHypothesis]:
    language = language_of_question(question[-1000:])  # As the verifier chooses its model.
    return suspected_injection(question, language) + suspected_topics(question, topics, language)
