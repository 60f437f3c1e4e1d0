"""The verifier's one command. Models load and run in threads, so the event loop stays free."""

from pathlib import Path

from groundwire_contracts.internal.claims import JudgedClaim, tally
from groundwire_contracts.internal.commands import VerifyClaims
from groundwire_contracts.internal.parcels import ClaimsParcel, FindingsParcel
from groundwire_contracts.internal.replies import Batch, ClaimsVerified
from groundwire_services.verifier.panel import Panel
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker


async def reply_with(
    judged: list[JudgedClaim], command: VerifyClaims, parcels: ParcelStore
) -> ClaimsVerified:
    settled = [claim for claim in judged if claim.is_settled or not command.may_pass_on]
    rest = [claim.reopened() for claim in judged if command.may_pass_on and not claim.is_settled]
    run_id, many = command.run_id, bool(command.claims.ref)
    findings = await parcels.pack(run_id, FindingsParcel(content=settled), one_of_many=many)
    unsettled = None
    if rest:
        claims = await parcels.pack(run_id, ClaimsParcel(content=rest), one_of_many=many)
        unsettled = Batch(claims=claims, size=len(rest))
    return ClaimsVerified(
        **command.address, **tally(settled), findings=findings, unsettled=unsettled
    )


def verifier(settings: Settings, model_cache: Path | None = None) -> Worker[VerifyClaims]:
    panel = Panel(settings.entailment_model, model_cache)

    async def verify(command: VerifyClaims, parcels: ParcelStore) -> ClaimsVerified:
        claims = (await parcels.open(command.claims))[: command.count]
        sources = await parcels.open(command.sources)
        judged = await panel.judge_all(claims, sources, command.sensitivity)
        return await reply_with(judged, command, parcels)

    async def get_ready_for(command: VerifyClaims, parcels: ParcelStore) -> None:
        await panel.load_for(
            await parcels.open(command.claims), await parcels.open(command.sources)
        )

    return Worker(VerifyClaims, verify, panel.load_all, get_ready_for)
