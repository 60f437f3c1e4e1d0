"""Three small linear models that find a sentence's role, and the words that state a fact.

They read hashed n-grams, so they need no tokenizer and take a fraction of a millisecond.
`infra/fit/sentences.py` fits them, through these same functions.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from groundwire_shared.models.graph import Floats
from groundwire_shared.text.normalize import plain_letters
from groundwire_shared.text.sentences import Range

CheckedRole = Literal["statement", "action", "failure", "recap"]
SkippedRole = Literal["question", "offer", "plan", "courtesy", "advice", "refusal", "lead_in"]
CHECKED: tuple[CheckedRole, ...] = get_args(CheckedRole)
SKIPPED: tuple[SkippedRole, ...] = get_args(SkippedRole)
BUCKETS = 2**16
WEIGHTS = Path(__file__).with_name("roles.npz")
TOKEN = re.compile(r"\w+(?:[.,:/-]\w+)*|[^\w\s]")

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
    odds = np.exp(_scores("role", features))
    checked, skipped = np.split(odds / odds.sum(), [len(CHECKED)])
    likeliest = CHECKED[checked.argmax()]
    is_checked = checked.sum() >= (_PARTIAL_CHECKED_FROM if is_partial else _CHECKED_FROM)
    fact = float(1 / (1 + np.exp(-_scores("fact", features)[0])))
    return SentenceRole(
        checked=likeliest if checked.max() >= _SPECIAL_FROM * checked.sum() else "statement",
        skipped=None if is_checked else SKIPPED[skipped.argmax()],
        has_fact=fact >= _FACT_FROM,
        doubt=round(float(skipped.sum()) * (1 - fact), 3),
    )


def fact_in(sentence: str) -> Range:
    """The run of tokens that is likeliest to be the fact inside a question or a courtesy."""
    tokens = list(TOKEN.finditer(sentence))
    sums = np.cumsum([0, *(_scores("word", each)[0] for each in word_features(sentence))])
    last = int((sums[1:] - np.minimum.accumulate(sums[:-1])).argmax())
    return tokens[sums[: last + 1].argmin()].start(), tokens[last].end()


def sentence_features(sentence: str) -> list[int]:
    words, shapes = _words(sentence), _shapes(sentence)
    padded = ["^", *words, "$"]
    return _hashed([
        *words,
        *map(" ".join, pairwise(padded)),
        *(f"first {words[:count]}" for count in (1, 2, 3)),
        *(f"early {word}" for word in words[:4]),
        *(f"ends {words[-1:]} {word}" for word in words[:2]),
        *(f"prefix {word[:5]}" for word in words),
        *(f"suffix {word[-3:]}" for word in words),
        *(f"shape {pair}" for pair in pairwise(["^", *shapes, "$"])),
        *(f"before {word} {shape}" for word, shape in zip(words, shapes[1:], strict=False)),
        f"length {len(words).bit_length()}",
    ])  # fmt: skip


def word_features(sentence: str) -> Iterator[list[int]]:
    words, shapes = ["^"] * 3 + _words(sentence) + ["$"] * 3, ["^", *_shapes(sentence), "$"]
    for at in range(3, len(words) - 3):
        yield _hashed([
            *(f"{step} {words[at + step]}" for step in range(-3, 4)),
            *(f"{step} {words[at + step : at + step + 2]}" for step in range(-3, 3)),
            *(f"left {word}" for word in words[max(0, at - 12) : at]),
            *(f"right {word}" for word in words[at + 1 : at + 12]),
            *(f"shape {step} {shapes[at - 2 + step]}" for step in (-1, 0, 1)),
            *(f"near {shape}" for shape in shapes[max(0, at - 6) : at + 3]),
            f"place {min(at, 10)} {words[3]}",
        ])  # fmt: skip


def _words(sentence: str) -> list[str]:
    return ["0" if any(map(str.isdigit, t)) else plain_letters(t) for t in _tokens(sentence)]


def _tokens(sentence: str) -> list[str]:
    """The tokens, with "!" as a full stop, or "I've booked it!" would look like a courtesy."""
    return TOKEN.findall(sentence.replace("’", "'").replace("!", "."))


def _shapes(sentence: str) -> list[str]:
    def shape(token: str) -> str:
        if any(map(str.isdigit, token)):
            return "0"
        return (
            "A" if token[0].isupper() and len(token) > 1 else "a" if token[0].isalpha() else token
        )

    return list(map(shape, _tokens(sentence)))


def _hashed(features: Iterable[str]) -> list[int]:
    hashes = (zlib.crc32(feature.encode(errors="replace")) for feature in ("bias", *features))
    return sorted({number % BUCKETS for number in hashes})


def _scores(model: str, features: list[int]) -> Floats:
    scores: Floats = _weights()[model][features].sum(axis=0, dtype=np.float32)
    return scores / np.float32(len(features) ** 0.5)


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as arrays:
        return dict(arrays)
