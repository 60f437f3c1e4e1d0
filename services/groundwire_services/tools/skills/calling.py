"""Runs a sub-agent's call to a skill. Errors go back to the model, in words that it can act on."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from groundwire_contracts.internal.agent import SkillCall
from groundwire_contracts.internal.chunks import CALCULATOR, Chunk
from groundwire_contracts.internal.commands import CallSkill
from groundwire_contracts.internal.messages import Message
from groundwire_services.tools.errors import BadArgumentError, ToolFailedError
from groundwire_services.tools.lookup import Lookup
from groundwire_services.tools.passages import best_for_question
from groundwire_services.tools.registry import failure_message, parse_arguments
from groundwire_services.tools.skills.registry import DocumentsArguments
from groundwire_services.tools.skills.skill import Skill
from groundwire_shared.lang import in_words

_CONSTANTS = {*range(13), 24, 60, 100, 365, 1000, 3600}


@dataclass(frozen=True)
class SkillResult:
    """What a call gave: an error, the skill's instructions, evidence, or a query to search for."""

    error: str | None = None
    text: str = ""
    chunks: list[Chunk] = field(default_factory=list)
    query: str | None = None
    warning: Message | None = None
    """Set if the skill failed, so that an empty result does not show that nothing exists."""


async def agent_call(
    command: CallSkill, arguments: str, task: str, skills: Mapping[str, Skill], lookup: Lookup
) -> SkillResult:
    """Runs a skill, or returns its instructions if the sub-agent has to read them first."""
    name, is_loaded, arguments = command.call.skill, command.is_loaded, arguments.strip() or "{}"
    if not (skill := skills.get(name)):
        return SkillResult(f"There is no skill called {name!r}. There are: {', '.join(skills)}.")
    if not skill.input or (not is_loaded and (skill.instructions or arguments == "{}")):
        return SkillResult(text=skill.text)
    try:
        given = parse_arguments(skill.input, _from_json(arguments))
        if not skill.tool:
            return SkillResult(query=DocumentsArguments.model_validate(given).query)
        _require_founded(command.call, skill)
        chunks = await lookup.call(skill.tool, given)
    except BadArgumentError as fault:
        return SkillResult(f"Invalid arguments: {fault}.", "" if is_loaded else skill.text)
    except ToolFailedError as failure:
        failed = failure_message(name, failure)
        return SkillResult(in_words(failed), warning=failed)
    best = best_for_question(" ".join([task, *map(str, dict(given).values())]), chunks, ())
    if skill.instructions and len(best) < len(chunks):  # A search is expected to be cut.
        cut = Message.of("warnings.output_cut", read=len(best), parts=len(chunks), skill=name)
        return SkillResult(in_words(cut), chunks=best, warning=cut)
    return SkillResult(chunks=best)


def _require_founded(call: SkillCall, skill: Skill) -> None:
    """Rejects numbers that have no source, or a model's invention would come back as evidence."""
    unfounded = call.unfounded if skill.computes else []
    if skill.name == CALCULATOR:
        unfounded = [
            f for f in call.unfounded if not (call.is_founded and Decimal(f) in _CONSTANTS)
        ]
    if unfounded:
        raise BadArgumentError(f"neither the question nor a passage has {', '.join(unfounded)}")


def _from_json(arguments: str) -> object:
    try:
        return json.loads(arguments)
    except (ValueError, RecursionError):
        raise BadArgumentError("they must be one JSON object") from None
