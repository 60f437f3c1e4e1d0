"""The common form of built-in tools, plug-ins and skills with a script."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from pydantic import BaseModel, ConfigDict

from groundwire_contracts import Evidence
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.languages import Language
from groundwire_contracts.tools import Input
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession


class Arguments(BaseModel):
    """The base class of a tool's input. A language model reads each subclass's schema."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class LookupTopic:
    """A claim or a question on which evidence is wanted."""

    text: str
    subject: str
    language: Language
    is_question: bool = False


@dataclass(frozen=True, kw_only=True)
class ToolAdapter(Generic[Input]):
    """A tool, with the functions and limits that the service needs to call it."""

    name: str
    description: str
    input: type[Input]
    inputs_for: Callable[[LookupTopic], Sequence[Input]]
    """The calls to make for a topic. Empty if the tool does not cover the topic."""
    run: Callable[[Input, ApiSession], Awaitable[Sequence[Evidence]]]
    limits: ToolLimits
    warning: Message | None = None
    """A warning for the report of any run that uses the tool."""
