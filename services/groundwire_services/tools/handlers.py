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
from groundwire_contracts.languages import known
from groundwire_services.tools.lookup import Lookup
from groundwire_services.tools.passages import best_for_claim, best_for_question
from groundwire_services.tools.registry import ToolRegistry
from groundwire_services.tools.skills.calling import agent_call
from groundwire_services.tools.skills.registry import SkillRegistry
from groundwire_services.tools.skills.skill import Skill
from groundwire_services.tools.tool import LookupTopic
from groundwire_shared.lang import reading
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.settings import Settings
from groundwire_shared.text.names import subject_of
from groundwire_shared.text.questions import gist, language_of_question
from groundwire_shared.workers import Worker

Command = ConsultTools | SearchTools | ListSkills | CallSkill


async def consult(command: ConsultTools, parcels: ParcelStore, lookup: Lookup) -> EvidenceFound:
    """Attaches the tools' evidence to each claim."""

    async def with_evidence(claim: ExtractedClaim) -> ExtractedClaim:
        statement = claim.statement
        if statement.is_code:
            return claim.model_copy(update={"tool_outcome": ToolOutcome()})
        with reading(statement.language):
            result = await lookup.ask_about(
                LookupTopic(statement.standalone, statement.subject, known(statement.language))
            )
            chunks = await asyncio.to_thread(best_for_claim, statement.standalone, result.chunks)
        return claim.model_copy(update={"chunks": chunks, "tool_outcome": result.tool_outcome})

    claims = (await parcels.open(command.claims))[: command.count]
    found = ClaimsParcel(content=await asyncio.gather(*map(with_evidence, claims)))
    packed = await parcels.pack(command.run_id, found, one_of_many=bool(command.claims.ref))
    batch = Batch(claims=packed, size=len(claims))
    return EvidenceFound(
        **command.address, **await lookup.usage(command.run_id, parcels), batch=batch
    )


async def search(command: SearchTools, parcels: ParcelStore, lookup: Lookup) -> ToolsSearched:
    """Finds chunks that may answer a query."""
    query = gist(await parcels.open(command.query))
    language = known(language_of_question(query))
    with reading(language):
        topic = LookupTopic(query, subject_of(query), language, is_question=True)
        result = await lookup.ask_about(topic)
        chunks = await asyncio.to_thread(best_for_question, query, result.chunks, command.graded)
    return ToolsSearched(
        **command.address,
        **await lookup.usage(command.run_id, parcels),
        chunks=await parcels.pack(command.run_id, ChunksParcel(content=chunks)),
        found=len(chunks),
        is_partial=bool(result.tool_outcome.failures),
    )


async def call_skill(
    command: CallSkill, skills: dict[str, Skill], parcels: ParcelStore, lookup: Lookup
) -> SkillCalled:
    """Runs a skill for a sub-agent."""
    name, arguments = command.call.skill, await parcels.open(command.call.arguments)
    outcome = await agent_call(
        command, arguments, await parcels.open(command.task.text), skills, lookup
    )
    run_id, sources = command.run_id, list(dict.fromkeys(chunk.source for chunk in outcome.chunks))
    result = ToolResultEvent(tool=name, sources=sources, error=outcome.error)
    feedback = TextParcel(content=f"{outcome.error or ''}\n{outcome.text}".strip())
    marked = {"is_computed": name in skills and skills[name].computes}
    found = PassagesParcel(content=[ungraded(c).model_copy(update=marked) for c in outcome.chunks])
    usage = await lookup.usage(run_id, parcels)
    usage["events"] = await parcels.pack_events(run_id, [] if outcome.query else [result])
    usage["warnings"] += [outcome.warning] if outcome.warning else []
    return SkillCalled(
        **command.address,
        **usage,
        feedback=await parcels.pack(run_id, feedback, one_of_many=True),
        found=await parcels.pack(run_id, found, one_of_many=True),
        query=TextParcel(content=outcome.query) if outcome.query else None,
        has_loaded=bool(outcome.text),
        has_failed=outcome.warning is not None,
    )


def tools(settings: Settings) -> Worker[Command]:
    """The service's worker."""
    registry = ToolRegistry(settings)
    skill_registry = SkillRegistry(registry, settings)

    async def handle(command: Command, parcels: ParcelStore) -> AnyReply:
        if isinstance(command, ListSkills):
            skills = skill_registry.of_run(command.tools, has_collection=command.has_collection)
            lines = TextParcel(content="\n".join(skill.line for skill in skills.values()))
            return SkillsListed(
                **command.address,
                skills=await parcels.pack(command.run_id, lines, one_of_many=True),
            )
        async with registry.session(command.deadline, command.call_retries) as session:
            lookup = Lookup([registry[name] for name in command.tools], session, command.allowance)
            if isinstance(command, CallSkill):
                skills = skill_registry.of_run(command.tools, has_collection=command.has_collection)
                return await call_skill(command, skills, parcels, lookup)
            if isinstance(command, ConsultTools):
                return await consult(command, parcels, lookup)
            return await search(command, parcels, lookup)

    return Worker(Command, handle, share=registry.share)
