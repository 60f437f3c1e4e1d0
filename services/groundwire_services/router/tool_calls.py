"""What a request says of tool calls, as the first state of their check."""

import json
from collections.abc import Iterator

from groundwire_contracts.internal.conversation import is_media
from groundwire_contracts.internal.parcels import CallsParcel, TextParcel
from groundwire_contracts.requests import AnyRequest, CheckRequest, WithEvidence
from groundwire_services.router.machine.state.calls import CallsState
from groundwire_shared.parcels import ParcelStore

# Not `examples` or `description`: to copy the id of an example is a common way to invent one.
_PRESETS = ("enum", "const", "default")
_PARTS = ("content", "output")


async def calls_of(run_id: str, request: AnyRequest, parcels: ParcelStore) -> CallsState:
    if not isinstance(request, WithEvidence):
        return CallsState()
    presets = [value for part in _objects_in(request.tool_definitions) for value in _preset(part)]
    listed = json.dumps(presets, default=str) if presets else ""
    parts = _objects_in([dict(message) for message in request.messages], _PARTS)
    proposed = request.tool_calls if isinstance(request, CheckRequest) else []
    return CallsState(
        presets=await parcels.pack(run_id, TextParcel(content=listed)),
        is_partial=any(map(_is_unreadable, parts)),
        proposed=await parcels.pack(run_id, CallsParcel(content=proposed)) if proposed else None,
    )


async def fields_of(state: CallsState, parcels: ParcelStore) -> dict[str, object]:
    """The fields of a request that has the same calls checked again."""
    presets = await parcels.open(state.presets)
    return {
        "tool_calls": await parcels.open(state.proposed) if state.proposed else [],
        "tool_definitions": [{"enum": json.loads(presets)}] if presets else [],
    }


def _objects_in(
    values: list[dict[str, object]], under: tuple[str, ...] = ()
) -> Iterator[dict[str, object]]:
    """These objects, and those nested in them. `under` limits the keys that are followed."""
    waiting: list[object] = [*values]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            waiting += map(value.get, under) if under else value.values()
        elif isinstance(value, list):
            waiting += value


def _preset(schema: dict[str, object]) -> Iterator[object]:
    for given in map(schema.get, _PRESETS):
        values = given if isinstance(given, list) else [given]
        yield from (value for value in values if isinstance(value, str | int | float))


def _is_unreadable(part: dict[str, object]) -> bool:
    """Whether a content part is an image, audio, a file, or a document that is not text."""
    source = part.get("source")
    if part.get("type") == "document" and isinstance(source, dict):
        return source.get("type") not in ("text", "content")
    return is_media(part)
