"""A model's reply: describing its form in the prompt, parsing it, and reporting its faults."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar, get_args, get_origin
from xml.sax.saxutils import escape

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.config import JsonDict

from groundwire_contracts.limits import describe
from groundwire_shared.lang import english
from groundwire_shared.prompts.sections import sections_of

_FENCED = re.compile(r"\s*```(?:json)?\s*(.*?)\s*```\s*", re.DOTALL)
_TYPE_NAMES: dict[object, str] = {str: "text", int: "a whole number", bool: "true or false"}
_MOST_FAULTS = 10


def _no_docstring(schema: JsonDict) -> None:
    schema.pop("description", None)  # A class's docstring is for programmers.


class Form(BaseModel):
    """The form of a reply. Fields are required and unbounded, since all providers accept that.

    The language model reads the class's name and its fields' docstrings, so they are prompt text.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, json_schema_extra=_no_docstring
    )


class Tagged(Form):
    """A reply in tags, which can be streamed. Its fields are the three sections."""


AnyForm = TypeVar("AnyForm", bound=Form)


class UnreadableReplyError(Exception):
    """A reply does not fit its form."""

    def __init__(self, faults: list[str]) -> None:
        super().__init__(english("causes.not_json"))
        self.faults = faults


def read_reply(text: str, form: type[AnyForm]) -> AnyForm:
    if issubclass(form, Tagged):
        return form.model_validate(sections_of(text))
    fenced = _FENCED.fullmatch(text)
    try:
        return form.model_validate_json(fenced[1] if fenced else text)
    except ValidationError as error:
        raise UnreadableReplyError([describe(error)]) from None


def faults_in_ids(given: Sequence[int], returned: Sequence[int]) -> list[str]:
    """The faults of a reply that should have exactly one entry for each id."""
    missing = [f"There is no entry for id {number}." for number in given if number not in returned]
    unknown = [f"There is no id {number}." for number in returned if number not in given]
    return (
        missing + unknown + [f"Id {n} has several entries." for n in given if returned.count(n) > 1]
    )


def complaint(faults: list[str]) -> str:
    """The message that asks for a corrected reply. Faults are escaped: they may quote sources."""
    listed = "\n".join(f"<fault>{escape(fault)}</fault>" for fault in faults[:_MOST_FAULTS])
    return f"{listed}\nSend the whole reply again, without these faults."


def described(form: type[Form]) -> str:
    """The form in words, since some servers enforce a schema without showing it to the model."""
    if issubclass(form, Tagged):
        tags = (f"<{n}>{field.description}</{n}>" for n, field in form.model_fields.items())
        return "\n".join(["Reply with these tags, in this order, and nothing outside them:", *tags])
    return "\n".join(
        ["Reply with one JSON object and nothing else. Its fields:", *_fields(form, "")]
    )


def _fields(form: type[Form], indent: str) -> Iterator[str]:
    for name, field in form.model_fields.items():
        kind, inner = field.annotation, get_args(field.annotation)
        has_forms = get_origin(kind) is list and issubclass(inner[0], Form)
        if get_origin(kind) is Literal:
            what = " or ".join(f'"{choice}"' for choice in inner)
        elif get_origin(kind) is list:
            what = "a list of objects" if has_forms else f"a list, each {_TYPE_NAMES[inner[0]]}"
        else:
            what = _TYPE_NAMES[kind]
        yield f"{indent}- {name} ({what}). {field.description or ''}".rstrip()
        if has_forms:
            yield from _fields(inner[0], indent + "  ")
