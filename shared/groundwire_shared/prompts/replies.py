"""What a model has to reply: its description, its reading, and what is said when it is wrong."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar, get_args, get_origin
from xml.sax.saxutils import escape

from pydantic import BaseModel, ConfigDict, ValidationError

from groundwire_contracts.limits import describe
from groundwire_shared.prompts.sections import sections_of

_FENCED = re.compile(r"\s*```(?:json)?\s*(.*?)\s*```\s*", re.DOTALL)
_TYPE_NAMES: dict[object, str] = {str: "text", int: "a whole number", bool: "true or false"}
_MOST_FAULTS = 10


class Form(BaseModel):
    """Every field is required and has no bounds: the one kind of schema that all providers take."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class Tagged(Form):
    """Written in tags, not as JSON. Its fields are the three sections."""


AnyForm = TypeVar("AnyForm", bound=Form)


class UnreadableReplyError(Exception):
    def __init__(self, faults: list[str]) -> None:
        super().__init__("its reply was not the JSON that was asked for")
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
    """For a reply that should have one entry for each item."""
    missing = [f"There is no entry for id {number}." for number in given if number not in returned]
    unknown = [f"There is no id {number}." for number in returned if number not in given]
    return (
        missing + unknown + [f"Id {n} has several entries." for n in given if returned.count(n) > 1]
    )


def complaint(faults: list[str]) -> str:
    """A fault may quote the reply, and so the documents."""
    listed = "\n".join(f"<fault>{escape(fault)}</fault>" for fault in faults[:_MOST_FAULTS])
    return f"{listed}\nSend the whole reply again, without these faults."


def described(form: type[Form]) -> str:
    """Some servers use a schema only to constrain the output, and never show it to the model."""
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
