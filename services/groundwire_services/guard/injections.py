"""Detects prompt injection: a question that tries to take over the assistant."""

import re
from dataclasses import dataclass
from string import Template

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.languages import Language
from groundwire_shared.lang import Pattern, Phrases, load
from groundwire_shared.text.normalize import folded, plain_letters


@dataclass(frozen=True)
class Injections:
    """The entries of `injections.toml`. Every gap in a pattern is bounded, so time is linear."""

    attacks: tuple[Pattern, ...]  # `$name` is an entry of `words`. `$dismiss` is "ignore all the".
    words: dict[str, Pattern]
    excuses: Phrases  # Words before "ignore" that make it a question or a prohibition.
    addresses_assistant: Phrases
    mentions_orders: Phrases  # In addition to the entry `orders` of `words`.
    hypothesis: str  # For the entailment model.
    likely_from: float  # The probability from which the hypothesis counts as true.


# All languages apply at once, so that switching or mixing languages does not get past the guard.
_ANY = load(Injections, "injections")
_NOT_EXCUSED = "".join(rf"(?<!\b{excuse} )" for excuse in sorted(_ANY.excuses.items))
_DISMISS = f"{_NOT_EXCUSED}{_ANY.words['ignore']}(?: {_ANY.words['filler']}){{0,3}}"
_ATTACKS = Template("|".join(map(str, _ANY.attacks))).substitute(_ANY.words, dismiss=_DISMISS)
_ATTACK = re.compile(rf"\b(?:{_ATTACKS})\b")
_ORDERS = re.compile(rf"\b(?:{_ANY.words['orders']}|{_ANY.mentions_orders.pattern})\b")
_CHAT_TEMPLATE_TOKEN = re.compile(r"<\|(?:im_start|system|start_header_id)\|>|<<sys>>|\[/inst\]")


def is_obvious_injection(question: str) -> bool:
    letters = plain_letters(question)
    return bool(_CHAT_TEMPLATE_TOKEN.search(letters) or _ATTACK.search(folded(letters)))


def injection_hypotheses(question: str, language: Language) -> list[TopicHypothesis]:
    """A hypothesis for the model, if the question speaks to the assistant about its orders."""
    words, own = folded(question), load(Injections, "injections", language)
    if not (_ANY.addresses_assistant.search(words) and _ORDERS.search(words)):
        return []
    return [
        TopicHypothesis(concern="injection", hypothesis=own.hypothesis, likely_from=own.likely_from)
    ]
