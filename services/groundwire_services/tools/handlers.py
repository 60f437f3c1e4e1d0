"""The commands of the tools service."""

import asyncio

from groundwire_contracts import ToolResultEvent
from groundwire_contracts.internal.chunks import ungraded
from groundwire_contracts.internal.claims import ExtractedClaim, ToolOutcome
from groundwire_contracts.internal.commands import CallSkill, ConsultTools, ListSkills, SearchTools
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    ClaimsParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import (
    AnyReply,
    Batch,
    EvidenceFound,
    SkillCalled,
    SkillsListed,
    ToolsSearched,
)
from groundwire_services.tools.lookup import Lookup
from groundwire_services.tools.passages import for_a_claim, for_a_question
from groundwire_services.tools.registry import ToolRegistry
from groundwire_services.tools.skills.calling import agent_call
from groundwire_services.tools.skills.registry import SkillRegistry
from groundwire_services.tools.skills.skill import Skill
from groundwire_services.tools.tool import Topic
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.names import subject_of
from groundwire_shared.text.questions import gist, language_of_question
from groundwire_shared.workers import Worker

Command = ConsultTools | SearchTools | ListSkills | CallSkill


async def consult(command: ConsultTools, parcels: ParcelStore, errand: Lookup) -> EvidenceFound:
    async def with_evidence(claim: ExtractedClaim) -> ExtractedClaim:
        said = claim.statement
        if said.is_code:
            return claim.model_copy(update={"inquiry": ToolOutcome()})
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


async def search(command: SearchTools, parcels: ParcelStore, errand: Lookup) -> ToolsSearched:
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


async def call_skill(
    command: CallSkill, skills: dict[str, Skill], parcels: ParcelStore, errand: Lookup
) -> SkillCalled:
    name, arguments = command.call.skill, await parcels.open(command.call.arguments)
    called = await agent_call(
        command, arguments, await parcels.open(command.task.text), skills, errand
    )
    run_id, sources = command.run_id, list(dict.fromkeys(chunk.source for chunk in called.chunks))
    result = ToolResultEvent(tool=name, sources=sources, error=called.error)
    told = TextParcel(content=f"{called.error or ''}\n{called.text}".strip())
    marked = {"is_computed": name in skills and skills[name].computes}
    found = PassagesParcel(content=[ungraded(c).model_copy(update=marked) for c in called.chunks])
    account = await errand.account(run_id, parcels)
    account["events"] = await parcels.pack_events(run_id, [] if called.query else [result])
    account["warnings"] += [called.error] if called.error and called.has_failed else []
    return SkillCalled(
        **command.address,
        **account,
        told=await parcels.pack(run_id, told, one_of_many=True),
        found=await parcels.pack(run_id, found, one_of_many=True),
        query=TextParcel(content=called.query) if called.query else None,
        has_loaded=bool(called.text),
        has_failed=called.has_failed,
    )


def tools(settings: Settings) -> Worker[Command]:
    toolbox = ToolRegistry(settings)
    repertoire = SkillRegistry(toolbox, settings)

    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, ListSkills):
            skills = repertoire.of_run(command.tools, has_collection=command.has_collection)
            lines = TextParcel(content="\n".join(skill.line for skill in skills.values()))
            return SkillsListed(
                **command.address,
                skills=await parcels.pack(command.run_id, lines, one_of_many=True),
            )
        async with toolbox.session(command.deadline, command.call_retries) as session:
            errand = Lookup([toolbox[name] for name in command.tools], session, command.allowance)
            if isinstance(command, CallSkill):
                skills = repertoire.of_run(command.tools, has_collection=command.has_collection)
                return await call_skill(command, skills, parcels, errand)
            if isinstance(command, ConsultTools):
                return await consult(command, parcels, errand)
            return await search(command, parcels, errand)

    return Worker(Command, handle, share=toolbox.share)
