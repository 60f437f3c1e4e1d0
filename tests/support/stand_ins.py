"""Workers that need no model, for the tests of everything around the models."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from groundwire_contracts import Evidence, Source
from groundwire_contracts.internal.chunks import Passage
from groundwire_contracts.internal.claims import ExtractedClaim, Fault, Finding
from groundwire_contracts.internal.commands import (
    ClassifyQuestion,
    FindWarnings,
    JudgeAnswer,
    OpenCollection,
    RetrievePassages,
    VerifyCalls,
    VerifyClaims,
    WriteAnswer,
)
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    CitationsParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import (
    AnswerJudged,
    AnswerWritten,
    AnyReply,
    CollectionOpened,
    PassagesRetrieved,
    QuestionScreened,
    WarningsFound,
    Written,
)
from groundwire_services.generator.extractive.render import quoted_whole
from groundwire_services.verifier.handlers import check_calls, reply_with
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.workers import Worker

TRUE = "The pump is inspected every month."
FALSE = "Spare parts are shipped free of charge."


def _look_up(text: str, sources: list[Source]) -> Finding:
    words = re.sub(r" \[\d+\]", "", text)
    for source in sources:
        if (start := source.text.find(words)) >= 0:
            quote = Evidence(source=source.id, quote=words, start=start, end=start + len(words))
            return Finding(verdict="supported", risk=0.01, reason="Quoted.", evidence=[quote])
    whole = Fault(start=0, end=len(text))
    return Finding(verdict="unsupported", risk=0.99, reason="Not quoted.", faults=[whole])


def _cited(claim: ExtractedClaim) -> list[Source]:
    return [Source(id=chunk.source, text=" " * chunk.start + chunk.text) for chunk in claim.chunks]


async def _verify(
    command: VerifyClaims | VerifyCalls | ClassifyQuestion, parcels: ParcelStore
) -> AnyReply:
    if isinstance(command, VerifyCalls):  # It needs no model, so it needs no stand-in.
        return await check_calls(command, parcels)
    if isinstance(command, ClassifyQuestion):
        return QuestionScreened(**command.address)
    claims, sources = await parcels.open(command.claims), await parcels.open(command.sources)
    judged = [
        c.judged(_look_up(c.statement.text, sources + _cited(c))) for c in claims[: command.count]
    ]
    return await reply_with(judged, command, parcels)


LITERAL_VERIFIER = Worker(VerifyClaims | VerifyCalls | ClassifyQuestion, _verify)
"""Supports a claim only if a source has its very words."""


async def _retrieve(command: Any, parcels: ParcelStore) -> AnyReply:
    if isinstance(command, OpenCollection):
        return CollectionOpened(**command.address)
    if isinstance(command, FindWarnings):
        return WarningsFound(**command.address, chunks=ChunksParcel(content=[]))
    passage = Passage(source="manual", title="Manual", text=TRUE, start=0, relevance=9)
    found = PassagesParcel(content=[passage])
    return PassagesRetrieved(**command.address, graded=[passage.key], relevant=1, passages=found)


ONE_PASSAGE_RETRIEVER = Worker(OpenCollection | RetrievePassages | FindWarnings, _retrieve)
"""Finds `TRUE` for any question."""


def quoting(generator: Worker[Any]) -> Worker[Any]:
    """The generator, but it answers a question with the first passage, and finds that good."""

    async def handle(command: Any, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, JudgeAnswer):
            return AnswerJudged(**command.address, answers_it=True)
        if not isinstance(command, WriteAnswer):
            return await generator.handle(command, parcels)
        text, cited = quoted_whole((await parcels.open(command.passages))[0])
        written = Written(answer=TextParcel(content=text), citations=CitationsParcel(content=cited))
        return AnswerWritten(**command.address, written=written)

    return Worker(generator.takes, handle, slots=generator.slots)


def preceded_by(
    step: Callable[[], Awaitable[object]], worker: Worker[Any] = LITERAL_VERIFIER
) -> Worker[Any]:
    async def handle(command: Any, parcels: ParcelStore) -> AnyReply:
        await step()
        return await worker.handle(command, parcels)

    return replace(worker, handle=handle)


class Gate:
    """A step that holds each command until the gate is opened."""

    def __init__(self) -> None:
        self.reached, self.opened = asyncio.Event(), asyncio.Event()
        self.arrivals = 0

    async def __call__(self) -> None:
        self.arrivals += 1
        self.reached.set()
        await self.opened.wait()


async def crash() -> None:
    raise RuntimeError(f"could not read {TRUE!r}")
