"""Loads skills from folders that each have a `SKILL.md`."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

from groundwire_contracts import Evidence
from groundwire_contracts.base import Strict, Tolerant
from groundwire_contracts.errors import InvalidRequestError, SettingsError
from groundwire_contracts.limits import describe
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession
from groundwire_services.tools.errors import ToolFailedError
from groundwire_services.tools.skills.skill import Skill
from groundwire_services.tools.tool import Arguments, ToolAdapter
from groundwire_shared.documents import read_text
from groundwire_shared.sandbox import Bounds, ChildFailedError, run_confined

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)
_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool}
_LONGEST = 50_000
"""In bytes: room for the 500 lines that the Agent Skills specification allows for."""
_BOUNDS = Bounds(cpu_s=10, wall_s=30, memory_bytes=2**30, output_bytes=100_000)


class _Argument(Strict):
    """One argument of a skill's script."""

    type: Literal["string", "integer", "number", "boolean"]
    description: str | None = None
    choices: list[str] = []
    optional: bool = False


class _Header(Tolerant):
    """The front matter of a `SKILL.md`."""

    name: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")]
    description: Annotated[str, Field(min_length=1, max_length=1024)]
    script: str | None = None
    computes: bool = False
    input: dict[Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")], _Argument] = {}


def skills_in(folder: Path) -> Iterator[Skill]:
    if not folder.is_dir():
        raise SettingsError(f"GROUNDWIRE_SKILLS ({folder}) is not a folder.")
    own = (path for path in sorted(folder.absolute().iterdir()) if path.name[0] not in "._")
    for file in (path / "SKILL.md" for path in own if path.is_dir()):
        try:
            yield _read(file)
        except ValidationError as error:
            raise SettingsError(f"In {file}: {describe(error)}.") from None
        except (ValueError, InvalidRequestError, yaml.YAMLError) as error:
            raise SettingsError(f"In {file}: {' '.join(str(error).split())}.") from None


def _read(file: Path) -> Skill:
    text = "\n".join(read_text(file, max_bytes=_LONGEST).splitlines())
    if not (parts := _FRONT_MATTER.fullmatch(text)):
        raise ValueError("it must begin with its name and description, between two lines of ---")
    fields = yaml.load(parts[1], yaml.BaseLoader)  # All as text: `on` and `010` stay what they are.
    header = _Header.model_validate(fields)
    if misspelt := {"scripts", "inputs"} & fields.keys():
        raise ValueError(f"{min(misspelt)} should be {min(misspelt)[:-1]}")
    if header.input and not header.script:
        raise ValueError("it has an input, but no script to take it")
    instructions = parts[2].strip() or header.description
    if not header.script:
        return Skill(header.name, header.description, instructions)
    return Skill.of(
        _as_tool(header, file.parent / header.script), instructions, computes=header.computes
    )


def _as_tool(header: _Header, script: Path) -> ToolAdapter[Any]:
    is_python = script.suffix == ".py"
    if not (script.is_file() and (is_python or os.access(script, os.X_OK))):
        raise ValueError(f"its script {header.script} is missing, or neither Python nor executable")
    command = [sys.executable, str(script)] if is_python else [str(script)]

    async def run(given: BaseModel, _: ApiSession) -> list[Evidence]:
        try:
            output = await run_confined(
                command, given.model_dump_json(by_alias=True).encode(), _BOUNDS
            )
        except ChildFailedError as failure:
            raise ToolFailedError(*failure.args) from None
        text = output.decode(errors="replace").strip()
        return [Evidence.whole(header.name, text)] if text else []

    # Under an alias, an argument may have any name, even that of a model's own method.
    fields: dict[str, Any] = {f"{n}_": _field(n, argument) for n, argument in header.input.items()}
    return ToolAdapter(
        name=header.name,
        description=header.description,
        input=create_model("Input", __base__=Arguments, **fields),
        inputs_for=lambda _: [],
        run=run,
        limits=ToolLimits(),
    )


def _field(name: str, argument: _Argument) -> tuple[Any, Any]:
    literal: Any = Literal
    typed: TypeAdapter[object] = TypeAdapter(_TYPES[argument.type])
    choices = tuple(map(typed.validate_python, argument.choices))
    kind: Any = literal[choices] if choices else _TYPES[argument.type]
    default = None if argument.optional else ...
    field = Field(default, alias=name, description=argument.description)
    return (kind | None if argument.optional else kind), field
