"""The commands of the tools service."""

import asyncio

from groundwire_contracts.internal.claims import ExtractedClaim, Inquiry
from groundwire_contracts.internal.commands import ConsultTools, SearchTools
from groundwire_contracts.internal.parcels import ChunksParcel, ClaimsParcel
from groundwire_contracts.internal.replies import AnyReply, Batch, EvidenceFound, ToolsSearched
from groundwire_services.tools.errand import Errand
from groundwire_services.tools.instrument import Topic
from groundwire_services.tools.passages import for_a_claim, for_a_question
from groundwire_services.tools.toolbox import Toolbox
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.names import subject_of
from groundwire_shared.text.questions import gist, language_of_question
from groundwire_shared.workers import Worker

Command = ConsultTools | SearchTools


async def consult(command: ConsultTools, parcels: ParcelStore, errand: Errand) -> EvidenceFound:
    async def with_evidence(claim: ExtractedClaim) -> ExtractedClaim:
        said = claim.statement
        if said.is_code:
            return claim.model_copy(update={"inquiry": Inquiry()})
        haul = await errand.ask_about(
            Topic(said.meaning, said.subject, "fr" if said.language == "fr" else "en")
        )
        chunks = await asyncio.to_thread(for_a_claim, said.meaning, haul.chunks)
        return claim.model_copy(update={"chunks": chunks, "inquiry": haul.inquiry})

    claims = (await parcels.open(command.claims))[: command.count]
    found = ClaimsParcel(content=await asyncio.gather(*map(with_evidence, claims)))
    packed = await parcels.pack(command.run_id, found, one_of_many=bool(command.claims.ref))
    batch = Batch(claims=packed, size=len(claims))
    return EvidenceFound(
        **command.address, **await errand.account(command.run_id, parcels), batch=batch
    )


async def search(command: SearchTools, parcels: ParcelStore, errand: Errand) -> ToolsSearched:
    query = gist(await parcels.open(command.query))
    is_french = language_of_question(query) == "fr"
    haul = await errand.ask_about(
        Topic(query, subject_of(query), "fr" if is_french else "en", is_question=True)
    )
    chunks = await asyncio.to_thread(for_a_question, query, haul.chunks, command.graded)
    return ToolsSearched(
        **command.address,
        **await errand.account(command.run_id, parcels),
        chunks=await parcels.pack(command.run_id, ChunksParcel(content=chunks)),
        found=len(chunks),
        is_partial=bool(haul.inquiry.failures),
    )


def tools(settings: Settings) -> Worker[Command]:
    toolbox = Toolbox(settings)

    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        async with toolbox.session(command.deadline, command.call_retries) as session:
            errand = Errand([toolbox[name] for name in command.tools], session, command.allowance)
            if isinstance(command, ConsultTools):
                return await consult(command, parcels, errand)
            return await search(command, parcels, errand)

    return Worker(Command, handle, share=toolbox.share)
