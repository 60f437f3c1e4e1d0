"""What a scenario asks, and what it expects."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from groundwire.evaluation.gold import Gold
from groundwire_contracts.requests import CollectionName, Label, ToolName, Unicode
from groundwire_shared.text.aligned import plain_text

Route = Literal["answer", "refuse", "block"]
Match = Literal["strict", "unordered", "subset"]


def has_fact(text: str, fact: str) -> bool:
    """Whether the text contains the fact, in any case, spacing or markup."""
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


class _ScenarioPart(BaseModel, extra="forbid"):
    """A part of a scenario file. An unknown field is refused, as it is most likely a typo."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        """Drops nulls, which a table exported as JSON has wherever a row lacks a field."""
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class PathEntry(_ScenarioPart):
    """One step of a run's path: a stage, a sub-agent's role or a tool call."""

    name: Words
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"{self.name}({given})" if given else self.name


def _as_step(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


class ScenarioTurn(_ScenarioPart):
    """One question of a scenario, and what is expected of its run."""

    question: Words
    route: Route
    contains: Texts = []
    reference: Words | None = None
    notice: Words | None = None
    steps: list[Annotated[PathEntry, BeforeValidator(_as_step)]] | None = None
    match: Match = "subset"
    observations: Texts = []
    """What the user replies each time that the agent asks."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.route != "answer" and (self.contains or self.reference):
            raise ValueError("contains and reference need the route answer")
        if self.steps is None and "match" in self.model_fields_set:
            raise ValueError("match needs steps")
        return self


class Scenario(_ScenarioPart):
    """A conversation to run, with the options of its requests."""

    id: Label | None = None
    lang: Unicode | None = None
    kind: Unicode | None = None
    labelled_by: Unicode | None = None
    note: Unicode | None = None
    agent: bool = False
    collection: CollectionName | None = None
    tools: Annotated[list[ToolName], BeforeValidator(_as_list)] = []
    turns: Annotated[list[ScenarioTurn], Field(min_length=1)]

    @property
    def options(self) -> dict[str, Any]:
        """The request fields that the scenario sets."""
        return self.model_dump(include={"agent", "collection", "tools"}, exclude_unset=True)
