"""BM25 as sparse vectors. Qdrant supplies the inverse document frequency of each term."""

import zlib
from collections import Counter

from qdrant_client import models

from groundwire_shared.text.questions import asked_terms
from groundwire_shared.text.words import terms_of

_K1 = 1.2
_B = 0.75
_AVERAGE_LENGTH = 70
"""Terms in a chunk. Fixed, so that a chunk's vector does not depend on the others."""


def of_chunk(text: str) -> models.SparseVector:
    counts = Counter(map(_term_id, terms_of(text)))
    damping = _K1 * (1 - _B + _B * counts.total() / _AVERAGE_LENGTH)
    weights = [count * (_K1 + 1) / (count + damping) for count in counts.values()]
    return models.SparseVector(indices=list(counts), values=weights)


def of_query(text: str) -> models.SparseVector:
    ids = sorted(set(map(_term_id, asked_terms(text))))
    return models.SparseVector(indices=ids, values=[1.0] * len(ids))


def _term_id(term: str) -> int:
    return zlib.crc32(term.encode()) >> 1
