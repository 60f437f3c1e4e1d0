"""Reads and builds the JSON of OpenAI's chat API. Unknown fields are passed on unchanged."""

import json
from typing import Any

ChatJson = dict[str, Any]
"""A reply, or one chunk of a stream."""


def parsed(raw: str) -> ChatJson:
    """The JSON object in `raw`, or an empty one if there is none."""
    try:
        document = json.loads(raw)
    except (ValueError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def choices_of(document: ChatJson) -> list[ChatJson]:
    choices = document.get("choices")
    return [c for c in choices if isinstance(c, dict)] if isinstance(choices, list) else []


def message_of(choice: ChatJson) -> ChatJson:
    message = choice.get("message") or choice.get("delta")
    return message if isinstance(message, dict) else {}


def text_of(document: ChatJson) -> str:
    """The text of the first choice. Half of a surrogate pair becomes a replacement mark."""
    first = (message_of(choice) for choice in choices_of(document) if not choice.get("index"))
    content = next(first, {}).get("content")
    parts = content if isinstance(content, list) else [{"text": content}]
    texts = (part.get("text") for part in parts if isinstance(part, dict))
    text = "".join(text for text in texts if isinstance(text, str))
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def is_finishing(chunk: ChatJson) -> bool:
    return any(choice.get("finish_reason") for choice in choices_of(chunk))


def without_text(chunk: ChatJson) -> ChatJson | None:
    """The chunk without its text, or None if it holds nothing else."""
    choices = []
    for choice in choices_of(chunk):
        rest = {k: v for k, v in message_of(choice).items() if k not in ("content", "role")}
        if any(rest.values()) or choice.get("finish_reason"):
            choices.append(choice | {"delta": rest, "logprobs": None})
    return chunk | {"choices": choices} if choices or chunk.get("usage") else None


def chunk_like(other: ChatJson, delta: ChatJson, finish_reason: str | None = None) -> ChatJson:
    """A new chunk with the id, time and model of `other`."""
    head = {name: other[name] for name in ("id", "created", "model") if name in other}
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return head | {"object": "chat.completion.chunk", "choices": [choice]}
