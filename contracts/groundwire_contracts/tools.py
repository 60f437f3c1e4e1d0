"""A source of evidence that a user adds, through the entry point group `groundwire.tools`."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import BaseModel

from groundwire_contracts.requests import TOOL_NAME_PATTERN
from groundwire_contracts.results import Evidence

Input = TypeVar("Input", bound=BaseModel)


@dataclass(frozen=True, kw_only=True)
class Tool(Generic[Input]):
    """It returns evidence and never a verdict: the verifier reads what it finds."""

    name: str
    description: str
    """For a model: what it knows, and when to use it."""
    input: type[Input]
    """Arguments are validated strictly, and unknown ones are refused."""
    run: Callable[[Input], Awaitable[Sequence[Evidence]]]
    """Returns nothing if there is nothing to find, and raises if it could not look."""
    input_for: Callable[[str], Input | None] | None = None
    """From a claim or a question, or None if the tool knows nothing of its kind. Without this
    function, the text is the argument called `query`."""

    def __post_init__(self) -> None:
        if not re.fullmatch(TOOL_NAME_PATTERN, self.name):
            raise ValueError("a tool's name is up to 64 lower-case letters, digits, - or _")
        if not self.input_for and "query" not in self.input.model_fields:
            raise ValueError(f"the tool {self.name} needs `input_for`, or a `query` in its input")
