"""The corrector's one command."""

import asyncio

from groundwire_contracts.internal.commands import CorrectAnswer
from groundwire_contracts.internal.parcels import EditsParcel, TextParcel
from groundwire_contracts.internal.replies import AnswerCorrected
from groundwire_services.corrector.edits import apply_edits, plan_edits
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.workers import Worker


async def correct(command: CorrectAnswer, parcels: ParcelStore) -> AnswerCorrected:
    answer = await parcels.open(command.answer)
    claims = await parcels.open_findings(command.findings)
    edits = await asyncio.to_thread(
        plan_edits, answer, claims, round=command.round, only_remove=command.only_remove
    )
    return AnswerCorrected(
        **command.address,
        answer=await parcels.pack(command.run_id, TextParcel(content=apply_edits(answer, edits))),
        edits=await parcels.pack(command.run_id, EditsParcel(content=edits)),
    )


def corrector() -> Worker[CorrectAnswer]:
    return Worker(CorrectAnswer, correct)
