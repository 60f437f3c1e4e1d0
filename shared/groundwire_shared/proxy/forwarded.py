"""Packs a proxied model's reply for the router."""

import time

from groundwire_contracts import Source, StageUsage, ToolCall
from groundwire_contracts.internal.model_reply import ModelReply
from groundwire_contracts.internal.parcels import (
    CallsParcel,
    JsonParcel,
    SourcesParcel,
    TextParcel,
    TurnsParcel,
)
from groundwire_contracts.internal.replies import ChatForwarded
from groundwire_contracts.internal.steps import Address
from groundwire_shared.parcels import ParcelStore

_LONGEST_NAME = 1000


async def as_forwarded(
    reply: ModelReply,
    address: Address,
    sources: SourcesParcel,
    conversation: TurnsParcel,
    parcels: ParcelStore,
) -> ChatForwarded:
    """The reply in parcels. What the provider's tools gave is added to the run's evidence."""
    run_id, text = address["run_id"], TextParcel(content=reply.text)
    calls = [
        ToolCall(
            name=call.tool[:_LONGEST_NAME] or "?",
            arguments=call.text,
            id=call.call_id[:_LONGEST_NAME],
        )
        for call in reply.calls
    ]
    forwarded = ChatForwarded(
        **address,
        used=reply.used,
        model_usage=[StageUsage(**use) for use in reply.usage],
        warnings=reply.warnings,
        status=200,
        raw=JsonParcel(content=[]),
        text=await parcels.pack(run_id, text) if reply.text.strip() else None,
        last_part_start=reply.last_part_start,
        calls=await parcels.pack(run_id, CallsParcel(content=calls)) if calls else None,
        has_unseen_evidence=reply.has_unseen_evidence,
        at=time.time(),
    )
    if not reply.evidence:
        return forwarded
    results = (turn for turn in reply.evidence if turn.role != "call" and turn.text.strip())
    # A reply that the guard has had written again replaces the results of the one before.
    ids = {turn.id for turn in reply.evidence}
    texts = [source for source in await parcels.open(sources) if source.id not in ids]
    texts += (Source(id=turn.id, text=turn.text) for turn in results)
    turns = [*(t for t in await parcels.open(conversation) if t.id not in ids), *reply.evidence]
    evidence = {
        "sources": await parcels.pack(run_id, SourcesParcel(content=texts)),
        "conversation": await parcels.pack(run_id, TurnsParcel(content=turns)),
    }
    return forwarded.model_copy(update=evidence)
