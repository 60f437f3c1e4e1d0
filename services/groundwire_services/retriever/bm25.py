"""BM25 as sparse vectors. Qdrant supplies the rarity of each term."""

import zlib
from collections import Counter

from qdrant_client import models

from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.words import terms_of

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75
_USUAL_LENGTH = 70
"""Terms in a chunk. Fixed, so that a chunk's vector does not depend on the others."""


def of_chunk(text: str) -> models.SparseVector:
    counts = Counter(map(_number, terms_of(text)))
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * counts.total() / _USUAL_LENGTH)
    weights = [count * (_SATURATION + 1) / (count + damping) for count in counts.values()]
    return models.SparseVector(indices=list(counts), values=weights)


def of_query(text: str) -> models.SparseVector:
    numbers = sorted(set(map(_number, asked_terms(text))))
    return models.SparseVector(indices=numbers, values=[1.0] * len(numbers))


def _number(term: str) -> int:
    return zlib.crc32(term.encode()) >> 1
