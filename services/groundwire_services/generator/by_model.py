"""The generator's three tasks, by a language model. Each gives None where the model fails."""

from collections.abc import Sequence
from typing import Literal

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_services.generator.drafts import faults_in, made_sound
from groundwire_shared.llm.chat import Chat
from groundwire_shared.prompts import asking as prompts

_LONGEST_QUERY = 300
_AGAIN = "An earlier answer said things that the passages do not. Keep closer to their words."


async def reword(tried: Sequence[str], nearest: Sequence[Passage], chat: Chat) -> str | None:
    def faults_of(reply: prompts.Rewording) -> list[str]:
        query = " ".join(reply.query.lower().split())
        if not 0 < len(query) <= _LONGEST_QUERY:
            return ["The query must be a few words."]
        return ["That query has been tried."] if query in map(str.lower, tried) else []

    places = list(dict.fromkeys(passage.place for passage in nearest))
    given = prompts.ToReword(question=tried[0], already_tried=list(tried[1:]), found_instead=places)
    answer = await chat.ask(prompts.REWORD, given, faults_of)
    return " ".join(answer.reply.query.split()) if answer and not faults_of(answer.reply) else None


async def write(
    question: str, passages: Sequence[Passage], chat: Chat, *, is_again: bool
) -> tuple[str, list[Citation]] | Literal["no answer"] | None:
    shown = chat.in_batches(prompts.WRITE, prompts.excerpts_of(passages))[0]
    passages = passages[: len(shown)]
    answer = await chat.ask(
        prompts.WRITE,
        prompts.ToRead(passages=shown, question=question, note=_AGAIN * is_again),
        lambda draft: faults_in(draft.answer, passages) if draft.is_answerable else [],
    )
    if answer is None:
        return None
    return made_sound(answer.reply.answer, passages) if answer.reply.is_answerable else "no answer"


async def answers_it(question: str, answer: str, chat: Chat) -> bool | None:
    said = await chat.ask(prompts.JUDGE, prompts.ToJudge(question=question, answer=answer))
    return said.reply.answers_it if said else None
