"""Describes a model's call of a skill, without knowing the skill."""

import hashlib
import json
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from groundwire_contracts import ToolCallEvent
from groundwire_contracts.internal.agent import SkillCall
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_shared.lang import languages_for
from groundwire_shared.loose_json import parsed
from groundwire_shared.quantities import find_values
from groundwire_shared.quantities.values import Number
from groundwire_shared.text.language import evident_language

_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_MOST_NAMED = 20


def describe(skill: str, arguments: str, packed: TextParcel, known: Iterable[str]) -> SkillCall:
    """The call with its fingerprint, and with those of its figures that no `known` text has."""
    given = as_object(arguments)
    identity = json.dumps([skill, given or arguments.strip()], sort_keys=True)
    figures = _FIGURE.findall(" ".join(map(str, given.values())))
    sourced = {amount for text in known for amount in amounts_in(text)} if figures else set()
    unfounded = [figure[:40] for figure in figures if Decimal(figure) not in sourced]
    return SkillCall(
        skill=skill,
        arguments=packed,
        fingerprint=hashlib.sha256(identity.encode()).hexdigest()[:16],
        unfounded=list(dict.fromkeys(unfounded))[:_MOST_NAMED],
        is_founded=len(unfounded) < len(figures),
    )


def as_object(arguments: str) -> dict[str, Any]:
    """The arguments as a JSON object, or {} if they are not one. The skill reports the error."""
    try:
        ToolCallEvent(tool="", arguments=(given := parsed(arguments))).model_dump_json()
    except ValueError:
        return {}
    return given


def amounts_in(text: str) -> set[Decimal]:
    """The figures of a text, read in more than one notation, since arguments have no language."""
    languages = languages_for(evident_language(text))
    values = [value for language in languages for value in find_values(text, language)]
    written = {abs(value.amount) for value in values if isinstance(value, Number)}
    return written | set(map(Decimal, _FIGURE.findall(text)))
