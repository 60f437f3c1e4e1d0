"""A tool as this service holds it, whether it is built in or a user's."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from pydantic import BaseModel, ConfigDict

from groundwire_contracts import Evidence
from groundwire_contracts.languages import Language
from groundwire_contracts.tools import Input
from groundwire_services.tools.client.limits import ToolLimits
from groundwire_services.tools.client.session import ApiSession


class Arguments(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


@dataclass(frozen=True)
class Topic:
    """What evidence is wanted on."""

    text: str
    subject: str
    language: Language
    is_question: bool = False


@dataclass(frozen=True, kw_only=True)
class ToolAdapter(Generic[Input]):
    name: str
    description: str
    input: type[Input]
    inputs_for: Callable[[Topic], Sequence[Input]]
    """Empty if the topic is not of its kind."""
    run: Callable[[Input, ApiSession], Awaitable[Sequence[Evidence]]]
    terms: ToolLimits
    caution: str | None = None
    """For the report of any run that uses it."""
