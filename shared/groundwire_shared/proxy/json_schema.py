"""Whether a corrected JSON reply still fits the caller's schema. In doubt, it does not.

This is the part of JSON Schema that providers take for structured output. A keyword outside it
is met only by a value that the correction has left alone.
"""

import json
import operator
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import reduce
from ipaddress import IPv4Address, IPv6Address
from typing import Any
from uuid import UUID

from pydantic import AnyUrl, TypeAdapter
from pydantic_core import SchemaError, SchemaValidator, core_schema

from groundwire_shared.loose_json import Json

_MOST_STEPS = 100_000
"""References can make a small schema take for ever."""
_ASSERT_NOTHING = {
    *("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly"),
    *("$schema", "$id", "$comment", "$defs", "definitions", "discriminator"),
}
_TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "number": (int, Decimal),
    "integer": (int,),
    "boolean": (bool,),
    "null": (type(None),),
}
_BOUNDS: dict[str, Callable[[Any, Any], object]] = {
    "minimum": operator.ge,
    "maximum": operator.le,
    "exclusiveMinimum": operator.gt,
    "exclusiveMaximum": operator.lt,
    "multipleOf": lambda value, step: value % step == 0,
}
_LENGTHS = {
    "minLength": (str, operator.ge),
    "maxLength": (str, operator.le),
    "minItems": (list, operator.ge),
    "maxItems": (list, operator.le),
}
_FORMATS: dict[str, type] = {
    "date": date,
    "date-time": datetime,
    "time": time,
    "duration": timedelta,
    "uuid": UUID,
    "ipv4": IPv4Address,
    "ipv6": IPv6Address,
    "uri": AnyUrl,
}
_EMAIL = r"^[^@\s]+@[^@\s]+\.[^@\s]+$"


def still_fits(old: str, new: str, schema: Json) -> bool:
    """Whether `new` is JSON that differs from `old` only in its values, and fits the schema."""
    try:
        before, after, rules = (
            json.loads(text, parse_float=Decimal) for text in (old, new, json.dumps(schema))
        )
        return _shape(before) == _shape(after) and _Validator(rules).fits(before, after, rules)
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        return False  # A text is not JSON, or the schema is malformed.


def _shape(value: object) -> object:
    if isinstance(value, dict):
        return {key: _shape(each) for key, each in value.items()}
    return [_shape(each) for each in value] if isinstance(value, list) else None


class _Validator:
    def __init__(self, root: Json) -> None:
        self._root, self._steps = root, 0

    def fits(self, old: Any, new: Any, schema: Json | bool) -> bool:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise RecursionError
        if isinstance(schema, bool):
            return schema
        return all(self._meets(old, new, name, schema) for name in schema.keys() - _ASSERT_NOTHING)

    def _meets(self, old: Any, new: Any, keyword: str, schema: Json) -> bool:
        rule = schema[keyword]
        match keyword:
            case "$ref":
                path = rule.removeprefix("#").split("/")[1:]
                target = reduce(operator.getitem, path, self._root)
                return rule.startswith("#") and self.fits(old, new, target)
            case "anyOf" | "oneOf" | "allOf":
                met = sum(self.fits(old, new, option) for option in rule)
                return {"anyOf": met > 0, "oneOf": met == 1, "allOf": met == len(rule)}[keyword]
            case "properties" | "additionalProperties":
                named, keys = schema.get("properties", {}), new if isinstance(new, dict) else ()
                own = (key for key in keys if (key in named) == (keyword == "properties"))
                return all(self.fits(old[key], new[key], named.get(key, rule)) for key in own)
            case "items" | "prefixItems" if isinstance(new, list):
                first = schema.get("prefixItems", [])
                rules = [*first, *[schema.get("items", True)] * len(new)]
                return all(map(self.fits, old, new, rules))
            case "items" | "prefixItems":
                return True
        is_met = _is_met(new, keyword, rule)
        return old == new if is_met is None else is_met


def _is_met(value: Any, keyword: str, rule: Any) -> bool | None:
    """Whether the value meets a keyword that holds no schema, or None if that is not known."""
    if keyword in _BOUNDS:
        return type(value) not in _TYPES["number"] or bool(_BOUNDS[keyword](value, rule))
    if keyword in _LENGTHS:
        kind, compare = _LENGTHS[keyword]
        return type(value) is not kind or bool(compare(len(value), rule))
    match keyword:
        case "type":
            names = [rule] if isinstance(rule, str) else rule
            return any(type(value) in _TYPES[name] for name in names)
        case "enum" | "const":
            options = rule if keyword == "enum" else [rule]
            return any(o == value and (type(o) is bool) == (type(value) is bool) for o in options)
        case "required":
            return not isinstance(value, dict) or value.keys() >= set(rule)
        case "pattern" | "format" if not isinstance(value, str):
            return True
        case "pattern":
            return _matches(value, rule)
        case "format":
            return _has_format(value, rule)
    return None


def _matches(text: str, pattern: str) -> bool | None:
    try:  # Unlike `re`, this engine takes linear time on any caller's pattern.
        return SchemaValidator(core_schema.str_schema(pattern=pattern)).isinstance_python(text)
    except SchemaError:
        return None


def _has_format(text: str, name: str) -> bool | None:
    if name not in _FORMATS:
        return _matches(text, _EMAIL) if name == "email" else None
    try:
        TypeAdapter(_FORMATS[name]).validate_json(json.dumps(text), strict=True)
    except ValueError:
        return False
    return True
