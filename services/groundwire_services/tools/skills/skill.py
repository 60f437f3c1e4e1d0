"""A skill, and the texts that describe it to a language model."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from groundwire_services.tools.tool import ToolAdapter


@dataclass(frozen=True)
class Skill:
    """Something that a sub-agent can use: a tool, instructions, or both."""

    name: str
    description: str
    instructions: str = ""
    """Text that a sub-agent has to read before it may run the skill."""
    input: type[BaseModel] | None = None
    tool: ToolAdapter[Any] | None = None
    computes: bool = False
    """Whether the skill only computes, so that its result is only as true as its arguments."""

    @classmethod
    def of(
        cls, tool: ToolAdapter[Any], instructions: str = "", *, computes: bool = False
    ) -> "Skill":
        return cls(tool.name, tool.description, instructions, tool.input, tool, computes)

    @property
    def line(self) -> str:
        """The skill's entry in the list of skills."""
        return f"{self.name}: {' '.join(self.description.split())}"

    @property
    def text(self) -> str:
        """The skill's instructions and the schema of its arguments."""
        if not self.input:
            return f"{self.instructions}\n\nIt has nothing to run: follow it with the other skills."
        schema = json.dumps(self.input.model_json_schema(), ensure_ascii=False)
        return (
            f"{self.instructions or self.description}\n\nCall it with arguments that fit: {schema}"
        )
