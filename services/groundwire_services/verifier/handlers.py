"""The verifier's one command. Models load and run in threads, so the event loop stays free."""

from pathlib import Path

from groundwire_contracts.internal.commands import VerifyClaims
from groundwire_contracts.internal.parcels import FindingsParcel
from groundwire_contracts.internal.replies import ClaimsVerified
from groundwire_services.verifier.panel import Panel
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker


def verifier(settings: Settings, model_cache: Path | None = None) -> Worker[VerifyClaims]:
    panel = Panel(settings.entailment_model, model_cache)

    async def verify(command: VerifyClaims, parcels: ParcelStore) -> ClaimsVerified:
        claims = (await parcels.open(command.claims))[: command.count]
        sources = await parcels.open(command.sources)
        judged = await panel.judge_all(claims, sources, command.sensitivity)
        findings = FindingsParcel(content=judged)
        return ClaimsVerified(
            **command.address,
            findings=await parcels.pack(
                command.run_id, findings, one_of_many=bool(command.claims.ref)
            ),
            verified=len(judged),
            failed=sum(claim.failed for claim in judged),
        )

    async def get_ready_for(command: VerifyClaims, parcels: ParcelStore) -> None:
        await panel.load_for(
            await parcels.open(command.claims), await parcels.open(command.sources)
        )

    return Worker(VerifyClaims, verify, panel.load_all, get_ready_for)
