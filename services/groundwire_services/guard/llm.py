"""The safeguard model's two looks."""

from collections.abc import Sequence

from groundwire_services.guard.violations import HARMFUL, UNSAFE, Violation, off_topic
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.guarding import INSPECT, SCREEN, QuestionIs, ToInspect, ToScreen

_FROM_EACH_END = 2000


async def screen(question: str, topics: Sequence[str], chat: Chat) -> QuestionIs | None:
    """None if the model failed."""
    answer = await chat.ask(SCREEN, ToScreen(forbidden_topic=[*topics], question=_ends(question)))
    said = answer.reply.question_is if answer else None
    return "ordinary" if said == "topic" and not topics else said


async def objection_to(
    question: str, answer: str, topics: Sequence[str], chat: Chat
) -> Violation | None:
    """If the model fails there is none, and the chat's account warns of that."""
    given = ToInspect(forbidden_topic=[*topics], question=_ends(question), answer=answer)
    said = await chat.ask(INSPECT, given)
    objections = {
        "unsafe": UNSAFE,
        "harmful": HARMFUL,
        "topic": off_topic(topics) if topics else None,
    }
    return objections.get(said.reply.answer_is) if said else None


def _ends(question: str) -> str:
    """A long message is mostly pasted material, with what it asks for before or after."""
    if len(question) <= 2 * _FROM_EACH_END:
        return question
    return f"{question[:_FROM_EACH_END]} […] {question[-_FROM_EACH_END:]}"
