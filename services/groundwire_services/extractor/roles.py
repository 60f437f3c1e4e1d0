"""Three small linear models that find a sentence's role, and the words that state a fact."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from groundwire_shared.models.ngrams import TOKEN, scores_of, sentence_features, word_features
from groundwire_shared.text.sentences import Range

CheckedRole = Literal["statement", "action", "failure", "recap"]
SkippedRole = Literal["question", "offer", "plan", "courtesy", "advice", "refusal", "lead_in"]
CHECKED: tuple[CheckedRole, ...] = get_args(CheckedRole)
SKIPPED: tuple[SkippedRole, ...] = get_args(SkippedRole)
WEIGHTS = Path(__file__).with_name("roles.npz")

_CHECKED_FROM = 0.2
"""The least probability of a claim to check. It is low, since a skipped claim passes unseen."""
_PARTIAL_CHECKED_FROM = 0.08
"""The same limit for a clause, a list item or a short answer, whose few words say little."""
_SPECIAL_FROM = 0.6
"""The least share for a role other than `statement`. The role decides what counts as evidence."""
_FACT_FROM = 0.3


@dataclass(frozen=True)
class SentenceRole:
    checked: CheckedRole
    """The likeliest role if the whole sentence is a claim."""
    skipped: SkippedRole | None
    """The role for which the sentence is skipped. None if it is a claim."""
    has_fact: bool
    doubt: float
    """The probability that the sentence asserts nothing."""


def role_of(sentence: str, *, is_partial: bool = False) -> SentenceRole:
    features = sentence_features(sentence)
    odds = np.exp(scores_of(WEIGHTS, "role", features))
    checked, skipped = np.split(odds / odds.sum(), [len(CHECKED)])
    likeliest = CHECKED[checked.argmax()]
    is_checked = checked.sum() >= (_PARTIAL_CHECKED_FROM if is_partial else _CHECKED_FROM)
    fact = float(1 / (1 + np.exp(-scores_of(WEIGHTS, "fact", features)[0])))
    return SentenceRole(
        checked=likeliest if checked.max() >= _SPECIAL_FROM * checked.sum() else "statement",
        skipped=None if is_checked else SKIPPED[skipped.argmax()],
        has_fact=fact >= _FACT_FROM,
        doubt=round(float(skipped.sum()) * (1 - fact), 3),
    )


def fact_in(sentence: str) -> Range:
    """The run of tokens that is likeliest to be the fact inside a question or a courtesy."""
    tokens = list(TOKEN.finditer(sentence))
    sums = np.cumsum(
        [0, *(scores_of(WEIGHTS, "word", each)[0] for each in word_features(sentence))]
    )
    last = int((sums[1:] - np.minimum.accumulate(sums[:-1])).argmax())
    return tokens[sums[: last + 1].argmin()].start(), tokens[last].end()
