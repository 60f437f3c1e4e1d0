"""A skill, as a model is told of it."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from groundwire_services.tools.tool import ToolAdapter


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    instructions: str = ""
    """If it has any, they have to be read before it runs."""
    input: type[BaseModel] | None = None
    tool: ToolAdapter[Any] | None = None
    computes: bool = False
    """It looks nothing up, so its result is only as true as its arguments."""

    @classmethod
    def of(
        cls, tool: ToolAdapter[Any], instructions: str = "", *, computes: bool = False
    ) -> "Skill":
        return cls(tool.name, tool.description, instructions, tool.input, tool, computes)

    @property
    def line(self) -> str:
        return f"{self.name}: {' '.join(self.description.split())}"

    @property
    def text(self) -> str:
        if not self.input:
            return f"{self.instructions}\n\nIt has nothing to run: follow it with the other skills."
        schema = json.dumps(self.input.model_json_schema(), ensure_ascii=False)
        return (
            f"{self.instructions or self.description}\n\nCall it with arguments that fit: {schema}"
        )
