"""The generator's commands. Each uses a language model if one is allowed, or else local models."""

import asyncio
from collections.abc import Sequence
from functools import partial

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_contracts.internal.commands import (
    ForwardChat,
    JudgeAnswer,
    PlanTasks,
    ReadImages,
    ResolveQuestion,
    RewordQuery,
    TakeTurn,
    WriteAnswer,
)
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel
from groundwire_contracts.internal.replies import (
    AnswerJudged,
    AnswerWritten,
    AnyReply,
    QueryReworded,
    QuestionResolved,
    Written,
)
from groundwire_services.generator.agent.planning import plan_tasks
from groundwire_services.generator.agent.turns import take_turn
from groundwire_services.generator.agent.vision import read_images
from groundwire_services.generator.extractive.answer import write
from groundwire_services.generator.extractive.candidates import Candidate, candidates_in
from groundwire_services.generator.extractive.question import Question
from groundwire_services.generator.extractive.reader import read, reader
from groundwire_services.generator.extractive.relevance import (
    LEAST_CONFIDENCE,
    confidence_in,
    is_intact,
)
from groundwire_services.generator.extractive.render import quoted_whole
from groundwire_services.generator.extractive.weights import fitted_model
from groundwire_services.generator.llm import steps
from groundwire_services.generator.proxy import forward_chat
from groundwire_services.generator.query.follow_ups import make_standalone
from groundwire_services.generator.query.rewrite import reword
from groundwire_services.generator.streaming import stable_prefix
from groundwire_services.generator.streaming.progress import Progress
from groundwire_shared.llm.client import Chat
from groundwire_shared.models.runtime import in_background, load_if_possible, on_each
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.questions import gist, reading_question
from groundwire_shared.workers import Worker

Command = (
    ResolveQuestion
    | RewordQuery
    | WriteAnswer
    | JudgeAnswer
    | ForwardChat
    | PlanTasks
    | TakeTurn
    | ReadImages
)

_LLM_CONCURRENCY = 64
"""Commands at once with a language model. They mostly wait, and a proxied call must not queue."""


async def resolve_question(
    command: ResolveQuestion, parcels: ParcelStore, chat: Chat
) -> QuestionResolved:
    asked, history = await parcels.open(command.question), await parcels.open(command.history)
    standalone = await steps.resolve(asked, history, chat) if chat.may("resolve") else None
    standalone = standalone or make_standalone(asked, history[-1].question)
    parcel = TextParcel(content=standalone)
    packed = await parcels.pack(command.run_id, parcel) if standalone != asked else None
    return QuestionResolved(**command.address, **chat.usage(), question=packed)


async def reword_query(command: RewordQuery, parcels: ParcelStore, chat: Chat) -> QueryReworded:
    tried = [await parcels.open(query) for query in command.tried]
    nearest = await parcels.open(command.nearest)
    query = await steps.reword(tried, nearest, chat) if chat.may("reword") else None
    with reading_question(tried[0]):
        query = query or await asyncio.to_thread(reword, tried, nearest)
    return QueryReworded(
        **command.address, **chat.usage(), query=TextParcel(content=query) if query else None
    )


async def write_answer(command: WriteAnswer, parcels: ParcelStore, chat: Chat) -> AnswerWritten:
    asked, passages = await parcels.open(command.question), await parcels.open(command.passages)
    rejected = [cited for parcel in command.rejected for cited in await parcels.open(parcel)]
    draft: tuple[str, list[Citation]] | str | None = None
    progress = Progress(command, parcels, partial(stable_prefix.cited, passages))
    findings = await parcels.open(command.findings)
    if passages[0].is_calculated and not findings:
        draft = quoted_whole(passages[0])
    elif chat.may("write"):
        notes = [await parcels.open(constraint) for constraint in command.constraints]
        notes += [steps.RETRY_NOTE] * (len(command.rejected) > len(notes))
        async with progress.sending():
            live = progress if command.streams else None
            draft = await steps.write(asked, passages, chat, findings, notes, live)
    if draft is None:
        question = Question(gist(asked))
        candidates = await _candidates(question, passages)
        draft = await asyncio.to_thread(write, question, candidates, rejected, fitted_model())
    written = None
    if isinstance(draft, tuple):
        written = Written(
            answer=await parcels.pack(command.run_id, TextParcel(content=draft[0])),
            citations=await parcels.pack(command.run_id, CitationsParcel(content=draft[1])),
        )
    return AnswerWritten(
        **command.address, **chat.usage(), written=written, progressed=progress.sent
    )


async def judge_answer(command: JudgeAnswer, parcels: ParcelStore, chat: Chat) -> AnswerJudged:
    asked, answer = await parcels.open(command.question), await parcels.open(command.answer)
    citations, verdict, confidence = await parcels.open(command.citations), None, None
    if not is_intact(answer, citations):
        verdict = False
    elif citations[0].passage.is_calculated and answer == quoted_whole(citations[0].passage)[0]:
        verdict, confidence = True, 1.0
    elif chat.may("judge"):
        verdict = await steps.answers_it(asked, answer, chat)
    if verdict is None:
        question = Question(gist(asked))
        citation = await _with_confidence(question, citations[0])
        confidence = confidence_in(question, answer, citation, fitted_model())
        verdict = confidence >= LEAST_CONFIDENCE
    return AnswerJudged(
        **command.address, **chat.usage(), answers_it=verdict, confidence=confidence
    )


async def _candidates(question: Question, passages: Sequence[Passage]) -> list[list[Candidate]]:
    find = partial(candidates_in, question=question, best=passages[0].relevance, read=read)
    return await on_each(find, passages)


async def _with_confidence(question: Question, citation: Citation) -> Citation:
    """The citation with a confidence. A language model's gets that of the best cited sentence."""
    if citation.confidence is not None:
        return citation
    [candidates] = await _candidates(question, [citation.passage])
    scores = (fitted_model()("pick", candidate.features) for candidate in candidates)
    return citation.model_copy(update={"confidence": max(scores, default=None)})


def generator(settings: Settings) -> Worker[Command]:
    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        chat = Chat(command, settings)
        match command:
            case RewordQuery():
                return await reword_query(command, parcels, chat)
            case WriteAnswer():
                with reading_question(await parcels.open(command.question)):
                    return await write_answer(command, parcels, chat)
            case JudgeAnswer():
                with reading_question(await parcels.open(command.question)):
                    return await judge_answer(command, parcels, chat)
            case ResolveQuestion():
                return await resolve_question(command, parcels, chat)
            case PlanTasks():
                return await plan_tasks(command, parcels, chat)
            case TakeTurn():
                return await take_turn(command, parcels, chat)
            case ReadImages():
                return await read_images(command, parcels, chat)
            case ForwardChat():
                return await forward_chat(command, parcels, settings)

    async def get_ready_for(command: Command, parcels: ParcelStore) -> None:
        if not isinstance(command, WriteAnswer | JudgeAnswer) or command.stages:
            return
        if Question(gist(await parcels.open(command.question))).is_for_reader:
            await in_background(reader)

    may_proxy = settings.llm_url or settings.anthropic_url or settings.anthropic_key
    slots = _LLM_CONCURRENCY if may_proxy or settings.model_stages else None
    preloaded = [reader] if "answering" in settings.preload else []
    return Worker(
        Command, handle, partial(load_if_possible, *preloaded), get_ready_for, slots=slots
    )
