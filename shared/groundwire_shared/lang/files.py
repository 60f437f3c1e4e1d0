"""Reads a language's TOML files, and joins those of all languages."""

import tomllib
from dataclasses import fields, is_dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang.phrases import Pattern, Phrases

Topic = TypeVar("Topic")


def load(schema: type[Topic], topic: str, language: str = "any") -> Topic:
    """`LANGUAGE/TOPIC.toml` as a dataclass. A language with no folder gets the union of all."""
    return cast(Topic, _load(cast(type, schema), topic, language))


@cache
def read(topic: str, language: str) -> dict[str, Any]:
    """`LANGUAGE/TOPIC.toml` as it is written."""
    return tomllib.loads((Path(__file__).parent / language / f"{topic}.toml").read_text("utf-8"))


@cache
def _load(schema: type, topic: str, language: str) -> Any:
    if language in LANGUAGES:
        return TypeAdapter(schema).validate_python(read(topic, language))
    return reduce(_union, (_load(schema, topic, code) for code in LANGUAGES))


def _union(one: Any, other: Any) -> Any:
    """Lists, patterns and tables are joined. Of a single text or number, the first stays."""
    match one:
        case Phrases() | Pattern() | frozenset():
            return one | other
        case tuple():
            return tuple(dict.fromkeys(one + other))
        case dict():
            return one | other | {key: _union(one[key], other[key]) for key in one if key in other}
        case _ if is_dataclass(one) and not isinstance(one, type):
            names = (field.name for field in fields(one))
            return type(one)(**{n: _union(getattr(one, n), getattr(other, n)) for n in names})
    return one
