"""The JSON of OpenAI's chat API, read as little as possible, so that the rest of it survives."""

import json
from typing import Any

Document = dict[str, Any]
"""A reply, or one chunk of a stream."""


def parsed(raw: str) -> Document:
    """Empty if it is no JSON object."""
    try:
        document = json.loads(raw)
    except (ValueError, RecursionError):
        return {}
    return document if isinstance(document, dict) else {}


def choices_of(document: Document) -> list[Document]:
    choices = document.get("choices")
    return [c for c in choices if isinstance(c, dict)] if isinstance(choices, list) else []


def message_of(choice: Document) -> Document:
    message = choice.get("message") or choice.get("delta")
    return message if isinstance(message, dict) else {}


def text_of(document: Document) -> str:
    """Of its first choice. Half of a surrogate pair becomes a replacement mark."""
    first = (message_of(choice) for choice in choices_of(document) if not choice.get("index"))
    content = next(first, {}).get("content")
    parts = content if isinstance(content, list) else [{"text": content}]
    texts = (part.get("text") for part in parts if isinstance(part, dict))
    text = "".join(text for text in texts if isinstance(text, str))
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def is_finishing(chunk: Document) -> bool:
    return any(choice.get("finish_reason") for choice in choices_of(chunk))


def without_text(chunk: Document) -> Document | None:
    """None if nothing else is in it."""
    choices = []
    for choice in choices_of(chunk):
        rest = {k: v for k, v in message_of(choice).items() if k not in ("content", "role")}
        if any(rest.values()) or choice.get("finish_reason"):
            choices.append(choice | {"delta": rest, "logprobs": None})
    return chunk | {"choices": choices} if choices or chunk.get("usage") else None


def chunk_like(other: Document, delta: Document, finish_reason: str | None = None) -> Document:
    head = {name: other[name] for name in ("id", "created", "model") if name in other}
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return head | {"object": "chat.completion.chunk", "choices": [choice]}
