"""What an amount is counted by. "15 mg" and "15 mg/kg" differ, and models read them alike."""

import re
from dataclasses import dataclass

from groundwire_services.verifier.exhibit import Exhibit
from groundwire_services.verifier.passages import Passage
from groundwire_services.verifier.values import ValueCheck, values_in
from groundwire_shared.quantities import Value, agrees
from groundwire_shared.text.words import WORD

# Only divisors without which an amount means something else: "per person" goes without saying.
_DIVISORS = {
    "weight": r"kg|kilo\w*|lbs?|pounds?|weight|poids",
    "hour": r"h|hrs?|hour\w*|heures?|horaire",
    "day": r"days?|daily|nights?|nightly|jours?|journ\w+|quotidien\w*|nuit\w*",
    "week": r"wk|week\w*|semaines?|hebdo\w+",
    "month": r"mo|month\w*|mois|mensuel\w*",
    "year": r"yr|year\w*|annu\w+|ans?|années?|salary|salaire",
    "user": r"users?|seats?|licen[cs]es?|members?|person|each|apiece|utilisateurs?|poste|chacun",
}
_DIVISOR = re.compile("|".join(f"(?P<{name}>{words})" for name, words in _DIVISORS.items()), re.I)
_STATED = re.compile(r"(?:(?: ?/ ?| per | par )(?!person)[^\W\d]+)+")
_CLAIMED = re.compile(r"(?:(?: ?/ ?| (?:per|par|an?) )[^\W\d]+)*")


@dataclass(frozen=True)
class WrongRate:
    """`start` and `end` are into the claim's meaning: the amount, with any rate that it has."""

    start: int
    end: int
    mended: str
    stated: str
    passage: Passage


def wrong_rate(exhibit: Exhibit) -> WrongRate | None:
    """An amount that the sources give only with a divisor that the claim and its context lack."""
    statement = exhibit.statement
    named = _divisors(f"{statement.meaning} {statement.context}", statement.language)
    for check in exhibit.values:
        if check.backing is None or not getattr(check.claimed, "units", None):
            continue
        rates = [_rate(value, passage) for value, passage in _agreeing(exhibit, check)]
        if all(_divisors(rate, "fr") - named for rate in rates):
            return _mend(exhibit, check)
    return None


def _agreeing(exhibit: Exhibit, check: ValueCheck) -> list[tuple[Value, Passage]]:
    return [
        (value, passage)
        for passage in exhibit.window.passages
        for value in values_in(passage.text, exhibit.library.language_of(passage))
        if agrees(check.claimed, value)
    ]


def _rate(value: Value, passage: Passage) -> str:
    rate = _STATED.match(passage.text, value.end)
    return rate[0] if rate else ""


def _divisors(text: str, language: str) -> set[str]:
    words = (word for word in WORD.findall(text) if language == "fr" or word.lower() != "an")
    return {found.lastgroup or "" for word in words if (found := _DIVISOR.fullmatch(word))}


def _mend(exhibit: Exhibit, check: ValueCheck) -> WrongRate:
    assert check.backing
    claimed, (value, passage) = check.claimed, (check.backing.value, check.backing.passage)
    rate, own = _rate(value, passage), _CLAIMED.match(exhibit.statement.meaning, claimed.end)
    end = own.end() if own and _divisors(own[0], exhibit.statement.language) else claimed.end
    return WrongRate(claimed.start, end, claimed.text + rate, value.text + rate, passage)
