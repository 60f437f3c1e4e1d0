"""Reads a language's TOML files, and joins those of several languages."""

import tomllib
from dataclasses import fields, is_dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from groundwire_contracts.languages import LANGUAGES
from groundwire_shared.lang.active import active_languages, by_language
from groundwire_shared.lang.phrases import Pattern, Phrases

Topic = TypeVar("Topic")
FOLDER = Path(__file__).parent


def load(schema: type[Topic], topic: str, language: str) -> Topic:
    """`LANGUAGE/TOPIC.toml` as a dataclass. A language with no folder gets the active ones'."""
    languages = (language,) if language in LANGUAGES else active_languages()
    return cast(Topic, _load(cast(type, schema), topic, languages))


def load_active(schema: type[Topic], topic: str) -> Topic:
    """The union of a topic's files, in whichever languages are active when it is used."""
    return by_language(lambda: load(schema, topic, "any"))


def load_all(schema: type[Topic], topic: str) -> Topic:
    """The union of a topic's files in all languages, for what no text may be exempt from."""
    return cast(Topic, _load(cast(type, schema), topic, LANGUAGES))


@cache
def read(topic: str, language: str) -> dict[str, Any]:
    """`LANGUAGE/TOPIC.toml` as it is written."""
    return tomllib.loads((FOLDER / language / f"{topic}.toml").read_text("utf-8"))


@cache
def _load(schema: type, topic: str, languages: tuple[str, ...]) -> Any:
    if len(languages) == 1:
        return TypeAdapter(schema).validate_python(read(topic, languages[0]))
    return reduce(_union, (_load(schema, topic, (code,)) for code in languages))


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
