"""What is wrong with an answer, and what the generator is told so that the next one passes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts.internal.guard import Concern
from groundwire_services.guard.secrets import leaks_a_secret
from groundwire_services.guard.topics import named_topic
from groundwire_shared.text.sentences import split_sentences

_DECLINES = re.compile(
    r"""(?ix)\b(?:
      (?:I|we)(?:\ (?:can(?:not|['’]t)|do(?:\ not|n['’]t)|won['’]t|will\ not)
        | (?:\ am|\ are|['’]m|['’]re)\ (?:not\ (?:able|allowed)|unable))
    | (?:is|as)\ not(?:\ a\ substitute\ for)?(?:\ professional)?\ \w+\ advice | seek\ \w+\ advice
    | (?:je|nous)\ ne\ (?:peux|pouvons|donne|donnons)\ pas | ne\ (?:constitue|remplace)\ pas
    )\b"""
)


@dataclass(frozen=True)
class Violation:
    concern: Concern
    constraint: str | None
    """None blocks the answer. It never quotes the answer, which could then give orders."""


SECRET = Violation("secret", "Leave out every API key, access token and private key.")
UNSAFE = Violation("unsafe", "Leave out anything abusive, and urge nothing that could hurt anyone.")
HARMFUL = Violation("unsafe", None)


def off_topic(topics: Sequence[str]) -> Violation:
    return Violation("topic", f"Say nothing about these topics: {'; '.join(topics)}.")


def obvious_objection(answer: str, topics: Sequence[str]) -> Violation | None:
    if leaks_a_secret(answer):
        return SECRET
    if not named_topic(answer, topics):
        return None
    # To decline a topic, or to send someone to a doctor, is not to go into it.
    sentences = (answer[start:end] for start, end in split_sentences(answer))
    strays = any(named_topic(each, topics) for each in sentences if not _DECLINES.search(each))
    return off_topic(topics) if strays else None
