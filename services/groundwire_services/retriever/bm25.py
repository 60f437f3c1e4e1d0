"""BM25 as sparse vectors. Qdrant supplies the inverse document frequency of each term.

The vectors are stored, so their terms are always those of the default languages.
"""

import zlib
from collections import Counter

from qdrant_client import models

from groundwire_shared.lang import reading
from groundwire_shared.text.codes import spellings
from groundwire_shared.text.questions import asked_words
from groundwire_shared.text.words import language_for_terms, term_of, terms_of

_K1 = 1.2
_B = 0.75
_AVERAGE_LENGTH = 70
"""Terms in a chunk. Fixed, so that a chunk's vector does not depend on the others."""


def of_chunk(text: str) -> models.SparseVector:
    with reading():
        counts = Counter(map(_term_id, terms_of(text)))
    damping = _K1 * (1 - _B + _B * counts.total() / _AVERAGE_LENGTH)
    weights = [count * (_K1 + 1) / (count + damping) for count in counts.values()]
    return models.SparseVector(indices=list(counts), values=weights)


def of_query(text: str) -> models.SparseVector:
    # Without the function words of the query's own language.
    words = asked_words(" ".join([text, *spellings(text)]))
    with reading():
        language = language_for_terms(text)
        ids = sorted({_term_id(term) for word in words if (term := term_of(word, language))})
    return models.SparseVector(indices=ids, values=[1.0] * len(ids))


def _term_id(term: str) -> int:
    return zlib.crc32(term.encode()) >> 1
