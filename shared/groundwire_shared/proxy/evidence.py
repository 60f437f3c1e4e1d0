"""The evidence in a proxied call that is not in plain sight: in the reply, or with the provider."""

import json
from collections.abc import Iterable

from groundwire_contracts.internal.conversation import Turn, read_turns
from groundwire_shared.loose_json import Json, as_object, as_objects, as_text

_NEVER_READ = ("web_search_call", "web_search_result", "compaction", "file", "input_file")
_READ_FROM = {"file_search_call": "results", "code_interpreter_call": "outputs"}


def has_unseen_evidence(messages: Iterable[Json]) -> bool:
    """Whether the model has read something that the messages only name, or hold in no text."""
    return any(map(_is_unseen, messages))


def tool_turns(output: list[Json]) -> tuple[list[Turn], list[Turn]]:
    """The turns of the tools that the provider ran, and the calls that the caller is to run."""
    encodable = json.loads(as_text(json.dumps(output, ensure_ascii=False)))
    items = [item | {"content": as_objects(item.get("content"))} for item in encodable]
    turns = [
        turn.model_copy(update={"id": f"reply, {turn.id}"})
        for turn in read_turns(items)
        if turn.role in ("call", "result", "document")
    ]
    answered = {turn.call_id for turn in turns if turn.role == "result"}
    calls = [turn for turn in turns if turn.role == "call" and turn.call_id not in answered]
    return [turn for turn in turns if turn not in calls], calls


def _is_unseen(item: Json) -> bool:
    kind = as_text(item.get("type"))
    if kind in _READ_FROM:
        return item.get(_READ_FROM[kind]) is None
    if kind == "document":
        return as_object(item.get("source")).get("type") not in ("text", "content")
    inner = (item.get(name) for name in ("content", "output"))
    return kind in _NEVER_READ or any(
        has_unseen_evidence(as_objects([value] if isinstance(value, dict) else value))
        for value in inner
    )
