"""Corrects a question's typing errors, since one can make the reranker miss its answer."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from groundwire_contracts.internal.chunks import Chunk
from groundwire_shared.text.spelling import closest_spelling
from groundwire_shared.text.words import WORD, term_of


def without_typos(question: str, chunks: Sequence[Chunk], tokens_in: Callable[[str], int]) -> str:
    """The question, with each misspelt word spelt as the chunks have it."""
    written = {word.lower() for chunk in chunks for word in WORD.findall(chunk.in_context)}
    terms = {term_of(word) for word in written}

    def corrected(found: re.Match[str]) -> str:
        typed = found[0]
        if not typed.islower() or term_of(typed) in terms:  # A name may be another one.
            return typed
        meant = closest_spelling(typed, written)
        if not (meant and _is_slip(typed, meant)):
            return typed
        # "Contact" is no slip for "contract": the tokenizer cuts up only a word that is rare.
        return meant if tokens_in(meant) < tokens_in(typed) else typed

    return WORD.sub(corrected, question)


def _is_slip(typed: str, meant: str) -> bool:
    """Whether letters were swapped, or one left out or doubled. "Filler" is not for "filter"."""
    one, other = Counter(typed), Counter(meant)
    return one.keys() <= other.keys() and (one - other).total() + (other - one).total() <= 1
