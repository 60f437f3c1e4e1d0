"""The installed skills, and the skills that one run may use."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from groundwire_contracts.errors import SettingsError
from groundwire_contracts.internal.agent import ASK_PERSON, DOCUMENTS
from groundwire_contracts.internal.chunks import CALCULATOR
from groundwire_services.tools.registry import ToolRegistry
from groundwire_services.tools.skills.folders import skills_in
from groundwire_services.tools.skills.skill import Skill
from groundwire_services.tools.tool import Arguments
from groundwire_shared.settings import Settings


class DocumentsArguments(Arguments):
    """A search of the documents."""

    query: Annotated[str, Field(min_length=1, max_length=500)]
    """One whole question, which names the product."""


_SEARCH = Skill(
    DOCUMENTS, 'Searches the documents, given {"query": "a question"}.', input=DocumentsArguments
)


class SkillRegistry:
    """The built-in skills and the operator's."""

    def __init__(self, registry: ToolRegistry, settings: Settings) -> None:
        folders = filter(None, (Path(__file__).with_name("built_in"), settings.skills))
        self._tools = registry
        self._installed = [skill for folder in folders for skill in skills_in(folder.expanduser())]
        taken = [DOCUMENTS, ASK_PERSON, *settings.enabled_tools]
        for skill in self._installed:
            if skill.name in taken:
                raise SettingsError(f"In GROUNDWIRE_SKILLS: the name {skill.name} is taken.")
            taken.append(skill.name)
            if skill.tool:
                registry.add(skill.tool)

    def of_run(self, tools: Sequence[str], *, has_collection: bool) -> dict[str, Skill]:
        """A run's skills by name: its collection, its tools, and all installed skills."""
        own = [Skill.of(self._tools[name]) for name in (*tools, CALCULATOR)]
        return {
            skill.name: skill for skill in (*[_SEARCH] * has_collection, *own, *self._installed)
        }
