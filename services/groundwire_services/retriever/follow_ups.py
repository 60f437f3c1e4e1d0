"""Keeps a follow-up on the subject of the exchange before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from groundwire_contracts.internal.chunks import Chunk, Passage
from groundwire_services.retriever.key_words import KeyWords
from groundwire_shared.text.questions import asked_terms

_LEAST_SHARE, _LEAST_NEW_SHARE = 0.6, 0.75
_NEAR_BONUS = 1.0
"""Logits."""


@dataclass(frozen=True)
class EarlierExchange:
    question: str
    near: Sequence[Chunk] = ()
    """The chunk that gave its answer and those beside it, or none if it was refused."""

    def among(self, found: Sequence[Chunk], graded: Collection[str]) -> list[Chunk]:
        """What the search found, with the near chunks in place of the last that it found."""
        keys = {chunk.key for chunk in found}
        added = [c for c in self.near if c.key not in keys and c.key not in graded]
        return [*found[: max(1, len(found) - len(added))], *added]

    def on_its_subject(self, question: str, passages: Sequence[Passage]) -> list[Passage]:
        """The passages that are near the earlier answer, or have the subject's words, best first.

        "For how long?" is answered by any passage with a duration, as the reranker sees it.
        """
        words, near = KeyWords(question, passages), {chunk.key for chunk in self.near}
        subject = words.asked & words.as_written(asked_terms(self.question))
        new, sources = words.asked - subject, {chunk.source for chunk in self.near}

        def has_words(held: set[str]) -> bool:
            is_new_subject = len(held) > 1 and words.share(held, new) >= _LEAST_NEW_SHARE
            return not subject or is_new_subject or words.share(held, subject) >= _LEAST_SHARE

        kept = []
        for passage, held, is_own in zip(passages, words.held, words.in_own_language, strict=True):
            is_translation = not is_own and passage.source in sources  # It cannot have the words.
            if passage.key in near:
                raised = passage.relevance + _NEAR_BONUS
                kept.append(passage.model_copy(update={"relevance": raised}))
            elif is_translation or has_words(held):
                kept.append(passage)
        return sorted(kept, key=lambda passage: -passage.relevance)
