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
    """A source of evidence. A tool returns quotes, and the verifier gives the verdict."""

    name: str
    description: str
    """Tells a language model what the tool knows, and when to use it."""
    input: type[Input]
    """Arguments are validated strictly, and unknown ones are refused."""
    run: Callable[[Input], Awaitable[Sequence[Evidence]]]
    """Returns the evidence, which may be none. Raises if the search itself failed."""
    input_for: Callable[[str], Input | None] | None = None
    """Builds the input from a claim or a question, or returns None to skip the text. Without this
    function, the text is passed as the argument `query`."""

    def __post_init__(self) -> None:
        if not re.fullmatch(TOOL_NAME_PATTERN, self.name):
            raise ValueError("a tool's name is up to 64 lower-case letters, digits, - or _")
        if not self.input_for and "query" not in self.input.model_fields:
            raise ValueError(f"the tool {self.name} needs `input_for`, or a `query` in its input")
