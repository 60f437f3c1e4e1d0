"""Detects prompt injection: a question that tries to take over the assistant."""

import re
from dataclasses import dataclass
from functools import cache
from string import Template

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_contracts.languages import Language
from groundwire_shared.lang import (
    LANGUAGES,
    Pattern,
    Phrases,
    by_language,
    load,
    load_active,
    reading,
)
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


_ANY = load_active(Injections, "injections")
_ORDERS = by_language(
    lambda: re.compile(rf"\b(?:{_ANY.words['orders']}|{_ANY.mentions_orders.pattern})\b")
)
_CHAT_TEMPLATE_TOKEN = re.compile(r"<\|(?:im_start|system|start_header_id)\|>|<<sys>>|\[/inst\]")


def is_obvious_injection(question: str) -> bool:
    letters = plain_letters(question)
    # Every language is tried, so that switching languages does not get past the guard. They are
    # tried apart, or the Spanish "no" would excuse an English attack.
    attacks = {_attack(language) for language in LANGUAGES}
    words = folded(letters)
    return bool(_CHAT_TEMPLATE_TOKEN.search(letters)) or any(a.search(words) for a in attacks)


@cache
def _attack(language: Language) -> re.Pattern[str]:
    with reading(language):
        not_excused = "".join(rf"(?<!\b{excuse} )" for excuse in sorted(_ANY.excuses.items))
        dismiss = f"{not_excused}{_ANY.words['ignore']}(?: {_ANY.words['filler']}){{0,3}}"
        attacks = Template("|".join(map(str, _ANY.attacks))).substitute(_ANY.words, dismiss=dismiss)
    return re.compile(rf"\b(?:{attacks})\b")


def injection_hypotheses(question: str, language: Language) -> list[TopicHypothesis]:
    """A hypothesis for the model, if the question speaks to the assistant about its orders."""
    words, own = folded(question), load(Injections, "injections", language)
    with reading(language):
        if not (_ANY.addresses_assistant.search(words) and _ORDERS.search(words)):
            return []
    return [
        TopicHypothesis(concern="injection", hypothesis=own.hypothesis, likely_from=own.likely_from)
    ]
