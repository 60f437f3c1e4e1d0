"""Reads JSON that another server wrote, in which any value may be missing or of the wrong type."""

import json
from typing import Any

Json = dict[str, Any]


def parsed(raw: str) -> Json:
    """The JSON object in `raw`, or an empty one if there is none."""
    try:
        return as_object(json.loads(raw))
    except (ValueError, RecursionError):
        return {}


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_objects(value: object) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def as_text(value: object) -> str:
    """The value if it is a text. Half of a surrogate pair becomes a replacement mark."""
    text = value if isinstance(value, str) else ""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def as_count(value: object) -> int:
    return value if isinstance(value, int) else 0


def only(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if name in names}


def without(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if name not in names}
