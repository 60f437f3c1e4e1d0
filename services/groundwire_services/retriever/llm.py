"""Grades the relevance of passages with a language model."""

from collections.abc import Sequence

from groundwire_contracts.internal.chunks import Passage
from groundwire_services.retriever.relevance import relevant
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.asking import GRADE, Grades, ToRead, excerpts_of
from groundwire_shared.prompts.replies import faults_in_ids

_MOST_KEPT = 5


async def relevant_by_llm(question: str, passages: Sequence[Passage], chat: Chat) -> list[Passage]:
    """The relevant passages, best first. One that the model skips keeps its local grade."""
    locally = relevant(passages)
    kept = {number: passage in locally for number, passage in enumerate(passages, start=1)}

    def faults_of(reply: Grades, asked: ToRead) -> list[str]:
        return faults_in_ids([p.id for p in asked.passages], [g.id for g in reply.grades])

    async for asked, answer in chat.ask_in_batches(
        GRADE,
        excerpts_of(passages),
        lambda some: ToRead(passages=some, question=question),
        faults_of,
    ):
        ids = {passage.id for passage in asked.passages}
        kept |= {grade.id: grade.relevant for grade in answer.reply.grades if grade.id in ids}
    return [passages[number - 1] for number, is_kept in kept.items() if is_kept][:_MOST_KEPT]
