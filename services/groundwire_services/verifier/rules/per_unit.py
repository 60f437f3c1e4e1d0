"""Finds an amount that has lost its divisor. Models read "15 mg" and "15 mg/kg" alike."""

import re
from dataclasses import dataclass

from groundwire_services.verifier.sources.clauses import terms_beside
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import Stated
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import by_language
from groundwire_shared.quantities import Value
from groundwire_shared.text.words import terms_of

_DIVISOR = by_language(
    lambda: re.compile(
        "|".join(rf"\b(?P<{name}>{words})\b" for name, words in WORDING.divisors.items()),
        re.IGNORECASE,
    )
)
_STATED = by_language(
    lambda: re.compile(
        rf"(?:(?: ?/ ?| {WORDING.per.pattern} )(?!{WORDING.implied_divisors.pattern})[^\W\d]+)+"
    )
)
_CLAIMED = by_language(
    lambda: re.compile(
        rf"(?:(?: ?/ ?| {(WORDING.per | WORDING.articles_for_per).pattern} )[^\W\d]+)*"
    )
)
_NAMES_A_THING = by_language(lambda: re.compile(rf"(?i)\b{WORDING.definite.pattern} $"))


@dataclass(frozen=True)
class WrongRate:
    """An amount with a missing divisor. `start` and `end` are offsets into the standalone claim."""

    start: int
    end: int
    stated: str
    passage: SourcePassage
    corrected: str | None
    """The amount with its rate. None if the passage goes on: "per day, in three doses"."""


def wrong_rate(pair: ClaimPair) -> WrongRate | None:
    """An amount that the sources give only with a divisor that the claim and its context lack."""
    statement = pair.statement
    named = _divisors(f"{statement.standalone} {statement.context}")
    for check in pair.values:
        if check.backing is None or not getattr(check.claimed, "units", None):
            continue
        lacking = [_divisors(_rate(backing)) - named for backing in check.backings]
        # A dose by weight is too dangerous to leave to the model, however it is worded.
        if all(lacking) and (
            "weight" in lacking[0] or _restates(pair, check.claimed, check.backing)
        ):
            return _wrong_rate(pair, check.claimed, check.backing)
    return None


def _rate(stated: Stated) -> str:
    rate = _STATED.match(stated.passage.text, stated.value.end)
    return rate[0] if rate else ""


def _divisors(text: str) -> set[str]:
    return {found.lastgroup or "" for found in _DIVISOR.finditer(text)}


def _restates(pair: ClaimPair, claimed: Value, backing: Stated) -> bool:
    """Whether the claim restates the passage, unlike "the $10 plan" or "your invoice is $10"."""
    standalone, passage = pair.statement.standalone, backing.passage
    terms = terms_beside(standalone, [claimed])
    shared = terms & set(terms_of(f"{passage.topic} {passage.text}"))
    return 2 * len(shared) >= len(terms) and not _NAMES_A_THING.search(standalone, 0, claimed.start)


def _wrong_rate(pair: ClaimPair, claimed: Value, backing: Stated) -> WrongRate:
    standalone, value, passage = pair.statement.standalone, backing.value, backing.passage
    rate, own = _rate(backing), _CLAIMED.match(standalone, claimed.end)
    end = own.end() if own and _divisors(own[0]) else claimed.end
    says_more = set(terms_of(passage.text[value.end + len(rate) :])) - set(terms_of(standalone))
    corrected = None if says_more else claimed.text + rate
    return WrongRate(claimed.start, end, value.text + rate, passage, corrected)
