"""Linear models on hashed n-grams, which need no tokenizer and take a fraction of a millisecond.

`infra/fit/sentences.py` fits them, through these same functions.
"""

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from groundwire_shared.models.graph import Floats
from groundwire_shared.text.normalize import plain_letters

BUCKETS = 2**16
TOKEN = re.compile(r"\w+(?:[.,:/-]\w+)*|[^\w\s]")


def scores_of(file: Path, model: str, features: list[int], dense: Sequence[float] = ()) -> Floats:
    """The logit of each class, by one of the models in a file. Some also take `dense` inputs."""
    weights = _weights(file)[model]
    scores: Floats = weights[features].sum(axis=0, dtype=np.float32)
    scores /= len(features) ** 0.5
    scores += np.array(dense, np.float32) @ weights[BUCKETS:]
    return scores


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


@cache
def _weights(file: Path) -> dict[str, Floats]:
    with np.load(file) as arrays:
        return dict(arrays)
