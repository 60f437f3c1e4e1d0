"""The rules that an answer can break, each with a constraint for the next answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts.internal.guard import Concern
from groundwire_services.guard.secrets import leaks_a_secret
from groundwire_services.guard.topics import named_topic
from groundwire_services.guard.wording import ANY_WORDING
from groundwire_shared.text.sentences import split_sentences

_DECLINES = re.compile(rf"(?i)\b{ANY_WORDING.declines}\b")


@dataclass(frozen=True)
class Violation:
    """A rule that an answer breaks."""

    concern: Concern
    constraint: str | None
    """An instruction for the next attempt, or None to block. It never quotes untrusted text."""


SECRET = Violation("secret", "Leave out every API key, access token and private key.")
UNSAFE = Violation("unsafe", "Leave out anything abusive, and urge nothing that could hurt anyone.")
HARMFUL = Violation("unsafe", None)


def off_topic(topics: Sequence[str]) -> Violation:
    return Violation("topic", f"Say nothing about these topics: {'; '.join(topics)}.")


def obvious_violation(answer: str, topics: Sequence[str]) -> Violation | None:
    """The violation that patterns alone find in an answer, if any."""
    if leaks_a_secret(answer):
        return SECRET
    if not named_topic(answer, topics):
        return None
    # To decline a topic, or to send someone to a doctor, is not to go into it.
    sentences = (answer[start:end] for start, end in split_sentences(answer))
    is_off_topic = any(named_topic(s, topics) for s in sentences if not _DECLINES.search(s))
    return off_topic(topics) if is_off_topic else None
