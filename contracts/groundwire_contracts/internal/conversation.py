"""One typed form of a conversation, read from the messages of OpenAI's or Anthropic's APIs."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, Literal

from groundwire_contracts.base import Tolerant

TurnRole = Literal["system", "user", "assistant", "call", "result", "document"]
Fields = Mapping[str, Any]

_ROLES: dict[str, TurnRole] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "result",
    "function": "result",
}
_FAILED = ("error", "failed")
_TEXT_PART_KEYS = {"type", "text", "annotations", "citations", "cache_control", "logprobs", "id"}


class Turn(Tolerant):
    """A message, a call to a tool, a call's result or an attached document."""

    id: str
    """The name under which evidence cites the turn, such as `message 3 (tool)`."""
    role: TurnRole
    text: str
    """The content, or a call's arguments."""
    tool: str = ""
    call_id: str = ""
    is_error: bool = False
    """The application marked this result as an error."""

    def as_message(self) -> dict[str, Any]:
        """The turn as an API message, which `read_turns` reads back unchanged."""
        if self.role == "call":
            own = {"name": self.tool, "arguments": self.text}
            return {"type": "function_call", "call_id": self.call_id, **own}
        if self.role == "result":
            own = {"name": self.tool, "tool_call_id": self.call_id, "content": self.text}
            return {"role": "tool", "is_error": self.is_error, **own}
        if self.role == "document":
            block = {"type": "document", "source": {"type": "text", "data": self.text}}
            return {"role": "user", "content": [block]}
        return {"role": self.role, "content": self.text}


def read_turns(messages: Iterable[Fields]) -> list[Turn]:
    """The turns in order. Images, audio and a model's reasoning are left out."""
    turns, seen = [], Counter[str]()
    for position, message in enumerate(messages, start=1):
        for turn in _turns_of(message):
            name = f"message {position} ({turn.id})"
            seen[name] += 1
            unique = name if seen[name] == 1 else f"{name[:-1]} {seen[name]})"
            turns.append(turn.model_copy(update={"id": unique}))
    return turns


def read_call(item: Fields) -> Turn:
    """A call to a tool, in the shape of any of the APIs."""
    inner = item.get("function") or item.get("custom")
    item = {**item, **inner} if isinstance(inner, dict) else item
    arguments = next((item[key] for key in ("arguments", "input", "args") if key in item), None)
    name = str(item.get("name") or "")
    return Turn(id="call", role="call", text=text_of(arguments), tool=name, call_id=_call_id(item))


def text_of(content: object) -> str:
    """A message's content or a result as text: a string, a list of parts, or bare JSON."""
    if content is None or isinstance(content, str):
        return content or ""
    if isinstance(content, list) and content and all(map(_is_part, content)):
        return "\n\n".join(filter(None, map(_text_of_part, content)))
    return json.dumps(_readable(content), ensure_ascii=False, default=str)


def is_media(part: Fields) -> bool:
    """Whether a content part is an image, audio or a file."""
    return str(part.get("type")).removeprefix("input_") in ("image", "image_url", "audio", "file")


def _turns_of(message: Fields) -> Iterator[Turn]:
    role, content = str(message.get("role")), message.get("content")
    if role not in _ROLES:
        yield from _of_item(message)
        return
    if _ROLES[role] == "result":
        yield _result(message, content, role)
        return
    parts = content if isinstance(content, list) else [{"text": content}]
    parts = [part for part in parts if not is_media(part)]
    for is_text, run in groupby(parts, key=lambda part: isinstance(part.get("text"), str)):
        if not is_text:
            yield from (turn for part in run for turn in _of_item(part))
        elif (said := "\n\n".join(str(part["text"]) for part in run)).strip():
            yield Turn(id=role, role=_ROLES[role], text=said)
    calls = message.get("tool_calls")
    for call in calls if isinstance(calls, list) else [message.get("function_call")]:
        if isinstance(call, dict):
            yield read_call(call)


def _of_item(item: Fields) -> Iterator[Turn]:
    """The turns of a Responses item or of one of Anthropic's content blocks."""
    kind = str(item.get("type"))
    if kind.endswith("tool_use") or kind in ("function_call", "custom_tool_call", "mcp_call"):
        yield read_call(item)
    if kind == "code_interpreter_call":
        yield _result({**item, "name": "code_interpreter"}, item.get("outputs"))
    elif kind.endswith("tool_result"):
        yield _result(item, item.get("content"))
    elif kind.endswith("_call_output") or kind == "mcp_call":
        yield _result(item, item.get("error") or item.get("output"))
    elif kind == "file_search_call" and item.get("results"):
        yield _result(item, item["results"])
    elif kind in ("document", "search_result") and (text := _text_of_part(item)):
        yield Turn(id="document", role="document", text=text)


def _result(item: Fields, content: object, role: str = "tool") -> Turn:
    is_error = isinstance(content, dict) and str(content.get("type")).endswith("_error")
    return Turn(
        id=role,
        role="result",
        text=text_of(content),
        tool=str(item.get("name") or ""),
        call_id=_call_id(item),
        is_error=is_error
        or bool(item.get("is_error") or item.get("error"))
        or item.get("status") in _FAILED,
    )


def _call_id(item: Fields) -> str:
    keys = ("tool_call_id", "tool_use_id", "call_id", "id")
    return str(next((item[key] for key in keys if item.get(key)), ""))


def _is_part(part: object) -> bool:
    """Whether a value is a content part, and not a record that happens to have a `type`."""
    if not isinstance(part, dict):
        return False
    if "text" in part:
        return part.keys() <= _TEXT_PART_KEYS and str(part.get("type", "text")).endswith("text")
    has_body = not part.keys().isdisjoint({"source", "image_url", "input_audio", "file_id", "data"})
    return has_body and (is_media(part) or part.get("type") in ("document", "search_result"))


def _text_of_part(part: Fields) -> str:
    source, body = part.get("source"), part.get("text") or part.get("content")
    if isinstance(source, dict):
        body = source.get("data") if source.get("type") == "text" else source.get("content")
    text, title = text_of(body), part.get("title")
    return f"# {title}\n\n{text}" if text and title else text


def _readable(content: object) -> object:
    """The content without screenshots and encrypted blobs."""
    if isinstance(content, list):
        return list(map(_readable, content))
    if isinstance(content, dict):
        return {key: value for key, value in content.items() if not _is_blob(key, value)}
    return content


def _is_blob(key: object, value: object) -> bool:
    return key == "encrypted_content" or (
        isinstance(value, str) and value.startswith("data:image/")
    )
