"""The extractor's one command."""

import asyncio
from functools import partial

from groundwire_contracts.internal.claims import ExtractedClaim, JudgedClaim, tally
from groundwire_contracts.internal.commands import ExtractClaims
from groundwire_contracts.internal.parcels import ClaimsParcel, FindingsParcel
from groundwire_contracts.internal.replies import Batch, ClaimsExtracted
from groundwire_services.extractor.atoms import reuse_splits
from groundwire_services.extractor.citations import with_cited_passages
from groundwire_services.extractor.claims import read_answer
from groundwire_services.extractor.llm import split_by_model
from groundwire_shared.lang import reading
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker

_BATCH_SIZE = 24
_MOST_BATCHES = 16
"""The limit on batches. Each is a command in the run's state, which must fit in one message."""


async def extract(
    command: ExtractClaims, parcels: ParcelStore, settings: Settings
) -> ClaimsExtracted:
    answer, question = await parcels.open(command.answer), await parcels.open(command.question)
    answer, context = answer[: command.until], await parcels.open(command.context)
    parts = await asyncio.to_thread(
        read_answer, answer, question, context=context, follows_calls=command.follows_calls
    )
    skipped = [part for part in parts if isinstance(part, JudgedClaim)]
    claims = [part for part in parts if not isinstance(part, JudgedClaim)]
    if command.citations:
        claims = with_cited_passages(claims, answer, await parcels.open(command.citations))
    chat, before = Chat(command, settings), await parcels.open_with_skipped(command.settled)
    if chat.may("extract"):
        with reading(*(claim.statement.language for claim in claims)):
            claims = await split_by_model(claims, question, chat)
    else:
        claims = reuse_splits(claims, before)
    # A stream only grows, but a correction may change the figures that a sum rests on.
    kept = (c for c in before if not (command.is_correction and c.finding.rests_on_answer))
    settled = {claim.statement.key: claim.finding for claim in kept}
    unchanged = [c.judged(settled[c.statement.key]) for c in claims if c.statement.key in settled]
    changed = [claim for claim in claims if claim.statement.key not in settled]
    if command.is_correction:
        seen = {claim.statement.key[:2] for claim in before}
        changed = [c if c.statement.key[:2] in seen else _as_rewritten(c) for c in changed]
    batches = _batches(changed)

    async def pack(batch: list[ExtractedClaim]) -> Batch:
        parcel = ClaimsParcel(content=batch)
        packed = await parcels.pack(command.run_id, parcel, one_of_many=len(batches) > 1)
        return Batch(claims=packed, size=len(batch))

    return ClaimsExtracted(
        **command.address,
        batches=[await pack(batch) for batch in batches],
        unchanged=await parcels.pack(
            command.run_id, FindingsParcel(content=[*unchanged, *skipped])
        ),
        **tally(unchanged),
        **chat.usage(),
    )


def _as_rewritten(claim: ExtractedClaim) -> ExtractedClaim:
    statement = claim.statement.model_copy(update={"is_rewritten": True})
    return claim.model_copy(update={"statement": statement})


def _batches(claims: list[ExtractedClaim]) -> list[list[ExtractedClaim]]:
    size = max(_BATCH_SIZE, len(claims) // _MOST_BATCHES + 1)
    return [claims[at : at + size] for at in range(0, len(claims), size)]


def extractor(settings: Settings) -> Worker[ExtractClaims]:
    return Worker(ExtractClaims, partial(extract, settings=settings))
