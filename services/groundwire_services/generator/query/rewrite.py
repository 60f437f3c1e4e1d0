"""Rewrites a search query by rules, with no language model."""

from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Passage
from groundwire_shared.text.questions import asked_words, gist
from groundwire_shared.text.spelling import closest_spelling
from groundwire_shared.text.words import WORD, term_of, terms_of


def reword(tried: Sequence[str], nearest: Sequence[Passage]) -> str | None:
    """An untried query: the key words in the documents' spelling, then those not yet found."""
    found = " ".join(passage.in_context for passage in nearest)
    spellings, terms = set(WORD.findall(found)), set(terms_of(found))
    words = [
        word if term_of(word) in terms else closest_spelling(word, spellings) or word
        for word in dict.fromkeys(asked_words(gist(tried[-1])))
    ]
    lacking = [word for word in words if term_of(word) not in terms]
    longest = sorted(words, key=len)[len(words) // 2 :]
    wordings = (words, lacking, [word for word in words if word in longest])
    known = {_letters(query) for query in tried}
    queries = (" ".join(wording) for wording in wordings if wording)
    return next((query for query in queries if _letters(query) not in known), None)


def _letters(query: str) -> tuple[str, ...]:
    return tuple(WORD.findall(query.lower()))
