"""The corrector's worker, which plans and applies edits to an answer's failed claims."""

import asyncio
from functools import partial

from groundwire_contracts.internal.commands import CorrectAnswer
from groundwire_contracts.internal.parcels import EditsParcel, TextParcel
from groundwire_contracts.internal.replies import AnswerCorrected
from groundwire_services.corrector.edits import apply_edits, plan_edits
from groundwire_services.corrector.json_values import json_scalars
from groundwire_services.corrector.llm import rewrite
from groundwire_services.corrector.rejoin import rejoined
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.tags import spoken_part
from groundwire_shared.workers import Worker


async def correct(
    command: CorrectAnswer, parcels: ParcelStore, settings: Settings
) -> AnswerCorrected:
    answer = await parcels.open(command.answer)
    claims = await parcels.open_findings(command.findings)
    chat = Chat(command, settings)
    may_rewrite = chat.may("correct") and not json_scalars(spoken_part(answer))
    rewrites = await rewrite(answer, claims, chat) if may_rewrite else []
    edits = await asyncio.to_thread(
        plan_edits,
        answer,
        rejoined(claims),
        round=command.round,
        only_remove=command.only_remove,
        rewrites=rewrites,
    )
    return AnswerCorrected(
        **command.address,
        **chat.usage(),
        answer=await parcels.pack(command.run_id, TextParcel(content=apply_edits(answer, edits))),
        edits=await parcels.pack(command.run_id, EditsParcel(content=edits)),
    )


def corrector(settings: Settings) -> Worker[CorrectAnswer]:
    return Worker(CorrectAnswer, partial(correct, settings=settings))
