"""The retriever's commands."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from groundwire_contracts.internal.chunks import Chunk, Passage, ungraded
from groundwire_contracts.internal.commands import (
    FindEvidence,
    FindWarnings,
    GradePassages,
    OpenCollection,
    RetrievePassages,
)
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    CitationsParcel,
    ClaimsParcel,
    PassagesParcel,
)
from groundwire_contracts.internal.replies import (
    AnyReply,
    Batch,
    CollectionOpened,
    EvidenceFound,
    PassagesRetrieved,
    WarningsFound,
)
from groundwire_services.retriever import relevance
from groundwire_services.retriever.collections import manage
from groundwire_services.retriever.embedder import embedder
from groundwire_services.retriever.follow_ups import EarlierExchange
from groundwire_services.retriever.hazardous import is_hazardous
from groundwire_services.retriever.llm import relevant_by_llm
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.retriever.reranker import reranker
from groundwire_services.retriever.safety import refusal_citation
from groundwire_services.retriever.search import Search
from groundwire_services.retriever.typos import without_typos
from groundwire_shared.llm.client import Chat
from groundwire_shared.models.runtime import in_background, load_if_possible
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.questions import gist, reading_question
from groundwire_shared.workers import TryAgainError, Worker

Command = OpenCollection | FindEvidence | RetrievePassages | GradePassages | FindWarnings

_ONLY_ONE = (
    "Another retriever is running, and an embedded index serves only one. "
    "For more replicas, set GROUNDWIRE_QDRANT_URL on each to a Qdrant server."
)


async def find_evidence(command: FindEvidence, parcels: ParcelStore, search: Search) -> AnyReply:
    claims = await search.with_evidence((await parcels.open(command.claims))[: command.count])
    parcel, many = ClaimsParcel(content=claims), bool(command.claims.ref)
    packed = await parcels.pack(command.run_id, parcel, one_of_many=many)
    return EvidenceFound(**command.address, batch=Batch(claims=packed, size=len(claims)))


async def retrieve(
    command: RetrievePassages, parcels: ParcelStore, search: Search, chat: Chat
) -> AnyReply:
    query, question = [gist(await parcels.open(p)) for p in (command.query, command.question)]
    with reading_question(question):
        candidates = await search.candidates(question, query, command.graded)
        earlier = None
        if command.history:
            last = (await parcels.open(command.history))[-1]
            earlier = EarlierExchange(last.question, await search.around(last.answer))
            candidates = earlier.among(candidates, command.graded)
        nearest, kept = await _graded(question, candidates, chat, earlier, bool(command.graded))
        kept = await search.with_whole_procedures(question, kept)
        hazard = {"is_hazardous": await asyncio.to_thread(is_hazardous, question)}
    nearest, kept = ([p.model_copy(update=hazard) for p in some] for some in (nearest, kept))
    return await _retrieved(command, nearest, kept, parcels, chat)


async def grade_passages(command: GradePassages, parcels: ParcelStore, chat: Chat) -> AnyReply:
    question = gist(await parcels.open(command.question))
    chunks = await parcels.open(command.chunks)
    if chunks and chunks[0].is_calculated:  # The calculator answers only what it was asked.
        nearest = kept = [ungraded(chunks[0])]
    else:
        with reading_question(question):
            nearest, kept = await _graded(question, chunks, chat)
    return await _retrieved(command, nearest, kept, parcels, chat)


async def find_warnings(command: FindWarnings, parcels: ParcelStore, search: Search) -> AnyReply:
    question = gist(await parcels.open(command.question))
    answer = await parcels.open(command.answer)
    nearest = [passage for found in command.nearest for passage in await parcels.open(found)]
    with reading_question(question):
        refusal_citations = refusal_citation(question, nearest)
    citations = refusal_citations or await parcels.open(command.citations)
    cited = [citation.passage for citation in citations if citation.passage.is_hazardous]
    with reading_question(question):
        closest, others = await search.warnings_for(question, answer, cited)
    pack = partial(parcels.pack, command.run_id)
    return WarningsFound(
        **command.address,
        chunks=await pack(ChunksParcel(content=[*closest, *others])),
        closest=len(closest),
        refusal_citations=await pack(CitationsParcel(content=refusal_citations))
        if refusal_citations
        else None,
    )


async def _graded(
    question: str,
    chunks: Sequence[Chunk],
    chat: Chat,
    earlier: EarlierExchange | None = None,
    is_later: bool = False,
) -> tuple[list[Passage], list[Passage]]:
    """All the chunks as graded passages, and the relevant ones."""
    grade = await in_background(reranker)
    spelt = await asyncio.to_thread(without_typos, question, chunks, grade.tokens_in)
    nearest = await relevance.graded(spelt, chunks, grade)
    if is_later:
        nearest = relevance.as_found_later(nearest)
    if chat.may("grade"):
        kept = await relevant_by_llm(question, nearest, chat)
    else:
        kept = relevance.relevant(earlier.on_its_subject(question, nearest) if earlier else nearest)
    return nearest, kept


async def _retrieved(
    command: Command, nearest: list[Passage], kept: list[Passage], parcels: ParcelStore, chat: Chat
) -> PassagesRetrieved:
    return PassagesRetrieved(
        **command.address,
        **chat.usage(),
        graded=[passage.key for passage in nearest],
        relevant=len(kept),
        passages=await parcels.pack(command.run_id, PassagesParcel(content=kept or nearest)),
    )


def retriever(settings: Settings) -> Worker[Command]:
    qdrant = Qdrant(settings)

    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, GradePassages):
            return await grade_passages(command, parcels, Chat(command, settings))
        search = Search(qdrant, command.collection)
        match command:
            case OpenCollection():
                await search.require_collection()
                return CollectionOpened(**command.address)
            case FindEvidence():
                return await find_evidence(command, parcels, search)
            case FindWarnings():
                return await find_warnings(command, parcels, search)
            case RetrievePassages():
                return await retrieve(command, parcels, search, Chat(command, settings))

    async def get_ready() -> None:
        await asyncio.to_thread(qdrant.open)
        if "answering" in settings.preload:
            await load_if_possible(embedder, reranker)

    async def get_ready_for(command: Command, _: ParcelStore) -> None:
        if not isinstance(command, GradePassages):
            with suppress(TryAgainError):  # Report a wrong name before downloading a model.
                await Search(qdrant, command.collection).require_collection()
            await in_background(embedder)
        if isinstance(command, RetrievePassages | GradePassages):
            await in_background(reranker)

    return Worker(
        Command,
        handle,
        get_ready,
        get_ready_for,
        manage_collections=partial(manage, qdrant),
        only_one=None if settings.qdrant_url else _ONLY_ONE,
        close=qdrant.close,
    )
