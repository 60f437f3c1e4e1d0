"""The verifier's commands. Models load and run in threads, so the event loop stays free."""

import asyncio
from pathlib import Path

from groundwire_contracts.internal.claims import Finding, JudgedClaim, tally
from groundwire_contracts.internal.commands import (
    ClassifyQuestion,
    JudgeClaims,
    VerifyCalls,
    VerifyClaims,
)
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import CheckedCallsParcel, ClaimsParcel, FindingsParcel
from groundwire_contracts.internal.replies import (
    AnyReply,
    Batch,
    CallsVerified,
    ClaimsJudged,
    ClaimsVerified,
    QuestionScreened,
)
from groundwire_contracts.requests import Source
from groundwire_services.verifier.arguments.given import Given
from groundwire_services.verifier.arguments.verify import verify_calls
from groundwire_services.verifier.llm_judge.ask import judged, with_second_opinions
from groundwire_services.verifier.service import Verifier
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.workers import Worker

Command = VerifyClaims | VerifyCalls | JudgeClaims | ClassifyQuestion


async def reply_with(
    claims: list[JudgedClaim], command: VerifyClaims, parcels: ParcelStore
) -> ClaimsVerified:
    settled = [claim for claim in claims if claim.is_settled or not command.may_pass_on]
    settled = list(map(_with_unseen_evidence, settled)) if command.is_partial else settled
    rest = [claim.reopened() for claim in claims if command.may_pass_on and not claim.is_settled]
    run_id, many = command.run_id, bool(command.claims.ref)
    findings = await parcels.pack(run_id, FindingsParcel(content=settled), one_of_many=many)
    unsettled = None
    if rest:
        packed = await parcels.pack(run_id, ClaimsParcel(content=rest), one_of_many=many)
        unsettled = Batch(claims=packed, size=len(rest))
    return ClaimsVerified(
        **command.address, **tally(settled), findings=findings, unsettled=unsettled
    )


def _with_unseen_evidence(claim: JudgedClaim) -> JudgedClaim:
    """A claim that nothing supports may rest on what only the model saw."""
    if claim.finding.verdict != "unsupported":
        return claim
    finding = Finding(verdict="unchecked", risk=None, reason=Message.of("reasons.unseen_evidence"))
    return claim.model_copy(update={"finding": finding})


async def evidence_of(
    command: VerifyClaims, parcels: ParcelStore
) -> tuple[list[Source], list[Turn]]:
    sources = await parcels.open(command.sources)
    if command.are_users_words:
        return [], [Turn(id=source.id, role="user", text=source.text) for source in sources]
    return sources, await parcels.open(command.conversation)


async def judge_claims(
    command: JudgeClaims, parcels: ParcelStore, settings: Settings
) -> ClaimsJudged:
    claims, chat = await parcels.open_findings(command.findings), Chat(command, settings)
    in_doubt = tally(claims)["unsure"]
    if chat.may("verify"):
        claims = await judged(claims, chat, settings.llm_unsure)
    if chat.may("recall"):
        claims = await with_second_opinions(claims, chat)
    skipped = [c for c in await parcels.open_with_skipped(command.findings) if c.finding.skipped_as]
    findings = await parcels.pack(command.run_id, FindingsParcel(content=[*claims, *skipped]))
    return ClaimsJudged(
        **command.address, **tally(claims), **chat.usage(), findings=findings, judged=in_doubt
    )


async def check_calls(command: VerifyCalls, parcels: ParcelStore) -> CallsVerified:
    given = Given(
        await parcels.open(command.sources),
        await parcels.open(command.conversation),
        await parcels.open(command.question),
        await parcels.open(command.presets),
        is_partial=command.is_partial,
    )
    checked = await asyncio.to_thread(verify_calls, await parcels.open(command.calls), given)
    calls = await parcels.pack(command.run_id, CheckedCallsParcel(content=checked))
    return CallsVerified(**command.address, calls=calls)


def verifier(settings: Settings, model_cache: Path | None = None) -> Worker[Command]:
    service = Verifier(settings, model_cache)

    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, VerifyCalls):
            return await check_calls(command, parcels)
        if isinstance(command, JudgeClaims):
            return await judge_claims(command, parcels, settings)
        if isinstance(command, ClassifyQuestion):
            found = await service.confirmed(
                command.hypotheses, await parcels.open(command.question)
            )
            return QuestionScreened(**command.address, concern=found.concern if found else None)
        claims = (await parcels.open(command.claims))[: command.count]
        sources, turns = await evidence_of(command, parcels)
        profile = await parcels.open(command.profile) if command.profile else None
        verified = await service.verify_all(claims, sources, turns, command, profile)
        return await reply_with(verified, command, parcels)

    async def get_ready_for(command: Command, parcels: ParcelStore) -> None:
        if isinstance(command, ClassifyQuestion):
            await service.model_for_question(await parcels.open(command.question))
        if isinstance(command, VerifyClaims):
            claims = await parcels.open(command.claims)
            await service.load_for(claims, *await evidence_of(command, parcels))

    return Worker(Command, handle, service.preload, get_ready_for)
