"""The texts that a review needs: the dossier that goes to a person, and what comes back."""

import hashlib
import re
import time
from datetime import UTC, datetime

from groundwire_contracts import AskResult, Edit, Report, Review
from groundwire_contracts.internal.chunks import ungraded
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    EditsParcel,
    PassagesParcel,
    SourcesParcel,
    TextParcel,
)
from groundwire_contracts.requests import named
from groundwire_contracts.reviews import AuditEntry, Dossier
from groundwire_services.router.machine.flows import review
from groundwire_services.router.machine.state.check import (
    Draft,
)
from groundwire_services.router.machine.state.flows import (
    AnyRun,
    AskRun,
)
from groundwire_services.router.machine.state.run import (
    Pause,
)
from groundwire_services.router.output.result import assemble
from groundwire_shared.collections.collection import Collection
from groundwire_shared.collections.outdated import outdated_quotes, quotes_of
from groundwire_shared.documents import Document, chunk_document
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.workers import CollectionManager

_EXCERPT = 200
_MARK = re.compile(r"(?:(?<=\]) ?| )\[(\d{1,4})\](?!\()")


async def pause_due(run: AnyRun, parcels: ParcelStore, expiry_s: float) -> Pause | None:
    result = await assemble(run, parcels)
    assert isinstance(result, Report | AskResult)
    if not (reasons := review.reasons_for(run, result)):
        return None
    identity, now = f"{run.run_id} {run.admitted_at} {len(run.review.done)}", time.time()
    question = await parcels.open(run.question)
    answer = (
        result.answer
        if isinstance(result, AskResult)
        else await parcels.open(run.check.drafts[0].text)
    )
    wanted = review.wanted_observation(run)
    asks = await parcels.open(wanted) if wanted else None
    dossier = Dossier(
        review_id=hashlib.sha256(identity.encode()).hexdigest()[:16],
        run_id=run.run_id,
        reasons=reasons,
        requested_at=datetime.fromtimestamp(now, UTC),
        expires_at=datetime.fromtimestamp(now + expiry_s, UTC),
        excerpt=(asks or (question if isinstance(run, AskRun) else answer))[:_EXCERPT],
        asks=asks,
        question=question,
        answer=answer,
        sources=[
            *await parcels.open(run.evidence.sources),
            *await parcels.open(run.evidence.users_words),
        ],
        result=result,
        collection=run.evidence.collection,
    )
    parcel = TextParcel(content=dossier.model_dump_json())
    packed = await parcels.pack(run.run_id, parcel, one_of_many=True)
    return Pause(
        review_id=dossier.review_id,
        reasons=reasons,
        dossier=packed,
        since=now,
        expires_at=now + expiry_s,
    )


async def decided(
    entry: AuditEntry, run: AnyRun, parcels: ParcelStore, manage_collections: CollectionManager
) -> review.Decided:
    warnings = await _outdated(entry, run, manage_collections)
    outcome = review.Decided(review=Review(**dict(entry)), now=time.time(), warnings=warnings)
    if entry.decision and (note := entry.decision.note.strip()):
        packed = await parcels.pack(run.run_id, TextParcel(content=note), one_of_many=True)
        outcome = outcome.replace(note=packed)
    if entry.saw.asks:
        return outcome.replace(observation=await _observation(entry, run, parcels))
    if entry.decision and entry.decision.sources:
        label = f"review {len(run.review.done) + 1}"
        added = [
            s.model_copy(update={"id": f"{label}: {s.id}"[:1000]})
            for s in named(entry.decision.sources)
        ]
        sources = SourcesParcel(content=[*await parcels.open(run.evidence.sources), *added])
        outcome = outcome.replace(sources=await parcels.pack(run.run_id, sources))
        chunks = [c for s in added for c in chunk_document(Document(None, "", s.text), s.id)]
        if isinstance(run, AskRun):
            outcome = outcome.replace(
                chunks=await parcels.pack(run.run_id, ChunksParcel(content=chunks))
            )
    if entry.decision and (text := entry.decision.text):
        old = entry.saw.answer
        if isinstance(entry.saw.result, AskResult):
            text = _without_marks(text, len(entry.saw.result.citations))
        edit = Edit(
            round=1,
            kind="rewrite",
            start=0,
            end=len(old),
            old=old,
            new=text,
            reason=Message.of("reasons.edited").root,
        )
        edits = await parcels.pack(run.run_id, EditsParcel(content=[edit]))
        edited = Draft(text=await parcels.pack(run.run_id, TextParcel(content=text)), edits=edits)
        outcome = outcome.replace(edited=edited, is_final=entry.decision.final)
    return outcome


def _without_marks(edit: str, citations: int) -> str:
    """An edited answer without the old one's marks, as it cites whatever supports it now."""
    return _MARK.sub(lambda mark: "" if 0 < int(mark[1]) <= citations else mark[0], edit) or edit


async def _outdated(
    entry: AuditEntry, run: AnyRun, manage_collections: CollectionManager
) -> tuple[Message, ...]:
    """Warnings about the quotes that go out as the reviewer saw them, perhaps days ago."""
    saw, name = entry.saw, run.evidence.collection
    is_check = isinstance(saw.result, Report)
    # A check keeps its claims through an edit or a rejection, and an answer only if approved.
    keeps_quotes = entry.action != "add_evidence" if is_check else entry.action == "approve"
    if saw.asks or not (name and keeps_quotes):
        return ()
    collection, supplied = Collection(manage_collections, name), {s.id for s in saw.sources}
    return tuple(await outdated_quotes(collection, quotes_of(saw.result), supplied))


async def _observation(
    entry: AuditEntry, run: AnyRun, parcels: ParcelStore
) -> PassagesParcel | None:
    """A person's observation, titled with its question, since "3 bar" means nothing alone."""
    if not (decision := entry.decision):
        return None
    said = "\n\n".join([decision.text or "", *(s.text for s in named(decision.sources))]).strip()
    document = Document(None, entry.saw.asks or "", said)
    chunks = chunk_document(document, f"observation {len(run.review.done) + 1}")
    seen = PassagesParcel(content=[ungraded(chunk) for chunk in chunks])
    return await parcels.pack(run.run_id, seen, one_of_many=True) if seen.content else None
