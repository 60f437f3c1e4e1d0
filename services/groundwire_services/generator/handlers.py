"""The generator's commands."""

import asyncio
from functools import partial

from groundwire_contracts.internal.commands import JudgeAnswer, RewordQuery, WriteAnswer
from groundwire_contracts.internal.parcels import CitationsParcel, TextParcel
from groundwire_contracts.internal.replies import (
    AnswerJudged,
    AnswerWritten,
    AnyReply,
    QueryReworded,
    Written,
)
from groundwire_services.generator.candidates import candidates_in
from groundwire_services.generator.judging import answers_it
from groundwire_services.generator.question import Question
from groundwire_services.generator.reader import read, reader
from groundwire_services.generator.rewording import reword
from groundwire_services.generator.scales import fitted_scales
from groundwire_services.generator.writing import write
from groundwire_shared.models.running import in_background, load_if_possible, on_each
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.text.questions import gist
from groundwire_shared.workers import Worker

Command = RewordQuery | WriteAnswer | JudgeAnswer


async def reword_query(command: RewordQuery, parcels: ParcelStore) -> QueryReworded:
    tried = [await parcels.open(query) for query in command.tried]
    query = await asyncio.to_thread(reword, tried, await parcels.open(command.nearest))
    return QueryReworded(**command.address, query=TextParcel(content=query) if query else None)


async def write_answer(command: WriteAnswer, parcels: ParcelStore) -> AnswerWritten:
    question, passages = await _question(command, parcels), await parcels.open(command.passages)
    rejected = [cited for parcel in command.rejected for cited in await parcels.open(parcel)]
    weigh = partial(candidates_in, question=question, best=passages[0].relevance, read=read)
    candidates = await on_each(weigh, passages)
    written = await asyncio.to_thread(write, question, candidates, rejected, fitted_scales())
    if written is None:
        return AnswerWritten(**command.address, written=None)
    answer = await parcels.pack(command.run_id, TextParcel(content=written[0]))
    citations = await parcels.pack(command.run_id, CitationsParcel(content=written[1]))
    return AnswerWritten(**command.address, written=Written(answer=answer, citations=citations))


async def judge_answer(command: JudgeAnswer, parcels: ParcelStore) -> AnswerJudged:
    question, answer = await _question(command, parcels), await parcels.open(command.answer)
    citations = await parcels.open(command.citations)
    is_answer = await asyncio.to_thread(answers_it, question, answer, citations, fitted_scales())
    return AnswerJudged(**command.address, answers_it=is_answer)


async def _question(command: WriteAnswer | JudgeAnswer, parcels: ParcelStore) -> Question:
    return Question(gist(await parcels.open(command.question)))


def generator() -> Worker[Command]:
    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        match command:
            case RewordQuery():
                return await reword_query(command, parcels)
            case WriteAnswer():
                return await write_answer(command, parcels)
            case JudgeAnswer():
                return await judge_answer(command, parcels)

    async def get_ready_for(command: Command, parcels: ParcelStore) -> None:
        if isinstance(command, WriteAnswer) and (await _question(command, parcels)).is_for_reader:
            await in_background(reader)

    return Worker(Command, handle, partial(load_if_possible, reader), get_ready_for)
