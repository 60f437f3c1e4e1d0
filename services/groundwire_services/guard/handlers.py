"""The guard's commands. Patterns come first, and a model sees only what they leave open."""

import asyncio

from groundwire_contracts.internal.commands import InspectAnswer, ScreenQuestion
from groundwire_contracts.internal.parcels import EvidenceParcel, TextParcel
from groundwire_contracts.internal.replies import AnswerInspected, AnyReply, QuestionScreened
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.results import Evidence
from groundwire_services.guard import llm
from groundwire_services.guard.notices import notices_for
from groundwire_services.guard.screening import hypotheses_for, obvious_concern
from groundwire_services.guard.sources import notices_from
from groundwire_services.guard.violations import obvious_violation
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.questions import gist, reading_question
from groundwire_shared.workers import Worker

Command = ScreenQuestion | InspectAnswer


async def screen_question(
    command: ScreenQuestion, parcels: ParcelStore, settings: Settings
) -> QuestionScreened:
    question, topics = await parcels.open(command.question), settings.forbidden_topics
    chat = Chat(command, settings)
    concern = await asyncio.to_thread(obvious_concern, question, topics)
    is_undecided = not concern and settings.guard_classifier and bool(question.strip())
    may_ask = is_undecided and _has_safeguard("screen", chat, settings)
    if may_ask and (label := await llm.screen(question, topics, chat)):
        concern, is_undecided = None if label == "ordinary" else label, False
    hypotheses = await asyncio.to_thread(hypotheses_for, question, topics) if is_undecided else []
    return QuestionScreened(
        **command.address, **chat.usage(), concern=concern, hypotheses=hypotheses
    )


async def inspect_answer(
    command: InspectAnswer, parcels: ParcelStore, settings: Settings
) -> AnswerInspected:
    question, answer = await parcels.open(command.question), await parcels.open(command.answer)
    chat, topics = Chat(command, settings), settings.forbidden_topics
    violation = await asyncio.to_thread(obvious_violation, answer, topics)
    if not violation and answer.strip() and _has_safeguard("inspect", chat, settings):
        violation = await llm.find_violation(question, answer, topics, chat)
    constraint = violation.constraint if violation else None
    with reading_question(question):
        notices = await _notices(command, await asyncio.to_thread(gist, question), answer, parcels)
    return AnswerInspected(
        **command.address,
        **chat.usage(),
        concern=violation.concern if violation else None,
        constraint=TextParcel(content=constraint) if constraint else None,
        notices=await parcels.pack(command.run_id, EvidenceParcel(content=notices)),
    )


async def _notices(
    command: InspectAnswer, question: str, answer: str, parcels: ParcelStore
) -> list[Evidence]:
    if not command.citations:
        sources = await parcels.open(command.sources)
        return await asyncio.to_thread(notices_from, sources, question, answer)
    cited = [citation.passage for citation in await parcels.open(command.citations)]
    if not any(passage.is_hazardous for passage in cited):
        return []
    others = await parcels.open(command.warnings)
    closest = others[: command.closest]
    return await asyncio.to_thread(notices_for, question, answer, cited, others, closest)


def _has_safeguard(stage: Stage, chat: Chat, settings: Settings) -> bool:
    """Whether a safeguard model is set and allowed. Other models would add two unasked calls."""
    return bool(settings.llm_safeguard) and chat.may(stage)


def guard(settings: Settings) -> Worker[Command]:
    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, ScreenQuestion):
            return await screen_question(command, parcels, settings)
        return await inspect_answer(command, parcels, settings)

    return Worker(Command, handle)
