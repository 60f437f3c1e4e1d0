"""`agent_call`. What is wrong with a call goes back to the model, in words that it can act on."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from groundwire_contracts.internal.chunks import Chunk
from groundwire_services.tools.errand import Errand
from groundwire_services.tools.failures import BadArgumentError, ToolFailedError
from groundwire_services.tools.passages import for_a_question
from groundwire_services.tools.skills.repertoire import Query
from groundwire_services.tools.skills.skill import Skill
from groundwire_services.tools.toolbox import arguments_for, failed


@dataclass(frozen=True)
class Called:
    error: str | None = None
    text: str = ""
    chunks: list[Chunk] = field(default_factory=list)
    query: str | None = None
    has_failed: bool = False


async def agent_call(
    name: str, arguments: str, skills: Mapping[str, Skill], errand: Errand, *, is_loaded: bool
) -> Called:
    if not (skill := skills.get(name)):
        return Called(f"There is no skill called {name!r}. There are: {', '.join(skills)}.")
    is_unread = not is_loaded and (skill.instructions or arguments.strip() in ("", "{}"))
    if is_unread or not (skill.input and arguments.strip()):
        return Called(text=skill.text)
    try:
        given = arguments_for(skill.input, _from_json(arguments))
        if not skill.tool:
            return Called(query=Query.model_validate(given).query)
        chunks = await errand.call(skill.tool, given)
    except BadArgumentError as fault:
        return Called(f"Invalid arguments: {fault}.", "" if is_loaded else skill.text)
    except ToolFailedError as failure:
        return Called(failed(name, failure), has_failed=True)
    return Called(chunks=for_a_question(" ".join(map(str, dict(given).values())), chunks, ())[:4])


def _from_json(arguments: str) -> object:
    try:
        return json.loads(arguments)
    except (ValueError, RecursionError):
        raise BadArgumentError("they must be one JSON object") from None
