"""The argument types of `Client` and `AsyncClient`."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, TypedDict

from pydantic import BaseModel

from groundwire_contracts import Budget, Source
from groundwire_contracts.history import RunVerdict
from groundwire_contracts.languages import Language
from groundwire_contracts.requests import Sensitivity
from groundwire_contracts.results import FaultKind

Sources = Sequence[str | Source | Mapping[str, str]]
Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


class _Options(TypedDict, total=False):
    """The options that `ask` and `check` share."""

    collection: str | None
    tools: Sequence[str]
    sensitivity: Sensitivity | None
    profile: str | None
    budget: Budget | Mapping[str, float | Decimal]
    id: str | int | None
    tags: Mapping[str, str]
    run_id: str | None
    thread_id: str | None
    language: Language | None


class AskOptions(_Options, total=False):
    """The other fields of an `AskRequest`."""

    escalate: bool
    agent: bool
    images: Sequence[str]


class CheckOptions(_Options, total=False):
    """The other fields of a `CheckRequest`."""

    question: str | None
    messages: Sequence[Mapping[str, Any] | BaseModel]
    tool_calls: Sequence[Mapping[str, Any] | BaseModel] | None
    tool_definitions: Sequence[Mapping[str, Any]]
    context: str
    fix: bool


class FilterOptions(TypedDict, total=False):
    """The fields of a `RunFilter`."""

    verdict: RunVerdict | Sequence[RunVerdict]
    kind: FaultKind | Sequence[FaultKind]
    tags: Mapping[str, str]
    since: date | str | None
    until: date | str | None
    text: str
