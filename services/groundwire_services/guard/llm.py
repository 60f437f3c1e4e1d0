"""Screens a question and inspects an answer with the safeguard model."""

from collections.abc import Sequence

from groundwire_services.guard.violations import HARMFUL, UNSAFE, Violation, off_topic
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.guarding import INSPECT, SCREEN, QuestionIs, ToInspect, ToScreen

_FROM_EACH_END = 2000


async def screen(question: str, topics: Sequence[str], chat: Chat) -> QuestionIs | None:
    """The model's label for the question, or None if the model failed."""
    answer = await chat.ask(SCREEN, ToScreen(forbidden_topic=[*topics], question=_ends(question)))
    output = answer.reply.question_is if answer else None
    return "ordinary" if output == "topic" and not topics else output


async def find_violation(
    question: str, answer: str, topics: Sequence[str], chat: Chat
) -> Violation | None:
    """The violation that the model finds. If the model fails: None, and a warning in `chat`."""
    given = ToInspect(forbidden_topic=[*topics], question=_ends(question), answer=answer)
    output = await chat.ask(INSPECT, given)
    violations = {
        "unsafe": UNSAFE,
        "harmful": HARMFUL,
        "topic": off_topic(topics) if topics else None,
    }
    return violations.get(output.reply.answer_is) if output else None


def _ends(question: str) -> str:
    """The two ends of a long message, where the request usually is. The middle is pasted text."""
    if len(question) <= 2 * _FROM_EACH_END:
        return question
    return f"{question[:_FROM_EACH_END]} […] {question[-_FROM_EACH_END:]}"
