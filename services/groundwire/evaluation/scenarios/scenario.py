"""What a scenario asks, and what it expects."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from groundwire.evaluation.gold import Gold
from groundwire_contracts.requests import CollectionName, Label, ToolName, Unicode
from groundwire_shared.text.aligned import plain_text

Route = Literal["answer", "refuse", "block"]
Match = Literal["strict", "unordered", "subset"]


def says(text: str, fact: str) -> bool:
    """As a gold answer is looked for: whatever the case, spacing and markup."""
    return Gold(question="", answers=[fact]).is_in(text)


def has_words(text: str) -> bool:
    return bool(plain_text(text, 0, len(text)))


def _with_words(text: str) -> str:
    if not has_words(text):
        raise ValueError("it is empty")
    return text


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Words = Annotated[Unicode, AfterValidator(_with_words)]
Texts = Annotated[list[Words], BeforeValidator(_as_list)]


class _Written(BaseModel, extra="forbid"):
    """An unknown field is most likely a typing mistake, and its check would never be made."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        """A table that is exported as JSON has them wherever a row lacks a field."""
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class Step(_Written):
    """A stage, a sub-agent's role or a tool."""

    name: Words
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"{self.name}({given})" if given else self.name


def _as_step(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


class Turn(_Written):
    question: Words
    route: Route
    contains: Texts = []
    reference: Words | None = None
    notice: Words | None = None
    steps: list[Annotated[Step, BeforeValidator(_as_step)]] | None = None
    match: Match = "subset"
    observations: Texts = []
    """What the person answers, each time that the agent asks."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.route != "answer" and (self.contains or self.reference):
            raise ValueError("contains and reference need the route answer")
        if self.steps is None and "match" in self.model_fields_set:
            raise ValueError("match needs steps")
        return self


class Scenario(_Written):
    id: Label | None = None
    lang: Unicode | None = None
    kind: Unicode | None = None
    labelled_by: Unicode | None = None
    note: Unicode | None = None
    agent: bool = False
    collection: CollectionName | None = None
    tools: Annotated[list[ToolName], BeforeValidator(_as_list)] = []
    turns: Annotated[list[Turn], Field(min_length=1)]

    @property
    def options(self) -> dict[str, Any]:
        """What it says of its requests."""
        return self.model_dump(include={"agent", "collection", "tools"}, exclude_unset=True)
