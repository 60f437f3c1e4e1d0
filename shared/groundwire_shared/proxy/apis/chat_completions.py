"""OpenAI's Chat Completions API."""

import base64
import binascii
from contextlib import suppress

from groundwire_shared.llm.tokens import Tokens
from groundwire_shared.loose_json import (
    Json,
    as_object,
    as_objects,
    as_text,
    only,
    without,
)
from groundwire_shared.proxy.apis.base import Api, TextDelta, openai_tokens, with_paragraph
from groundwire_shared.proxy.text_parts import PARAGRAPH, CorrectedPart, TextPart

_CHUNK = "chat.completion.chunk"
_HEAD = ("id", "object", "created", "model", "system_fingerprint", "service_tier", "usage")
_SENT_WHOLE = ("role", "id", "type", "format")
"""Fields of a delta that some servers repeat. Any other text continues the one before."""


class ChatCompletions(Api):
    name = "chat_completions"
    provider = "openai"
    path = "/chat/completions"
    end_of_stream = b"data: [DONE]\n\n"

    def messages(self, body: Json) -> list[Json]:
        return as_objects(body.get("messages"))

    def uses_stored_context(self, body: Json) -> bool:
        return body.get("web_search_options") is not None

    def with_instruction(self, body: Json, text: str) -> Json:
        # Some chat templates refuse a system message that is not the first.
        first, *rest = messages = self.messages(body)
        if first.get("role") not in ("system", "developer"):
            first, rest = {"role": "system"}, messages
        first = first | {"content": with_paragraph(first.get("content"), text)}
        return body | {"messages": [first, *rest]}

    def json_schema(self, body: Json) -> Json | None:
        wanted = as_object(body.get("response_format"))
        if wanted.get("type") not in ("json_object", "json_schema"):
            return None
        return as_object((as_object(wanted.get("json_schema")) or wanted).get("schema"))

    def is_reply(self, document: Json) -> bool:
        return "choices" in document

    def empty_reply(self, run_id: str, model: object, now: int) -> Json:
        head = {"id": f"chatcmpl-{run_id}", "object": "chat.completion", "created": now}
        return head | {"model": model, "choices": []}

    def text_parts(self, reply: Json) -> list[TextPart]:
        message = _message(reply)
        spoken = as_text(as_object(message.get("audio")).get("transcript"))
        return [TextPart(text) for text in dict.fromkeys((_content(message), spoken)) if text]

    def output(self, reply: Json) -> list[Json]:
        return [only(_message(reply), "tool_calls", "function_call") | {"role": "assistant"}]

    def tokens(self, reply: Json) -> Tokens | None:
        return openai_tokens(reply, "prompt_tokens", "completion_tokens")

    def corrected(self, reply: Json, parts: list[CorrectedPart]) -> Json:
        # Servers have many names for reasoning, so the fields that stay are listed instead.
        old = _message(reply)
        message = only(old, "role", "refusal", "tool_calls", "function_call")
        message["content"] = PARAGRAPH.join(part.text for part in parts if part.text)
        if "annotations" in old:
            message["annotations"] = [
                note | {"url_citation": moved}
                for note in as_objects(old["annotations"])
                if (moved := parts[0].moved(as_object(note.get("url_citation"))))
            ]
        choice = only(_choice(reply), "index", "finish_reason")
        return reply | {"choices": [choice | {"message": message, "logprobs": None}]}

    def blocked(self, reply: Json, text: str, *, is_json: bool) -> Json:
        said = {"content": None, "refusal": text} if is_json else {"content": text}
        message = {"role": "assistant", **said}
        choice = {"index": 0, "message": message, "finish_reason": "content_filter"}
        return only(reply, *_HEAD) | {"choices": [choice]}

    def is_finishing(self, chunk: Json) -> bool:
        # A stream of audio may end with the audio's expiry, and no reason.
        has_ended = as_object(_message(chunk).get("audio")).get("expires_at")
        return bool(has_ended) or any(
            choice.get("finish_reason") for choice in as_objects(chunk.get("choices"))
        )

    def gathered(self, chunks: list[Json]) -> Json:
        head: Json = {}
        choice: Json = {}
        message: Json = {"role": "assistant"}
        for chunk in chunks:
            head |= {name: value for name, value in without(chunk, "choices").items() if value}
            choice |= {name: value for name, value in _choice(chunk).items() if value is not None}
            _extend(message, _message(chunk) | {"content": _content(_message(chunk))})
        if not choice:
            return head
        if audio := as_object(message.get("audio")):
            pieces = (as_object(_message(chunk).get("audio")).get("data") for chunk in chunks)
            with suppress(binascii.Error, ValueError):  # Each piece is padded by itself.
                sound = b"".join(base64.b64decode(as_text(piece)) for piece in pieces)
                audio["data"] = base64.b64encode(sound).decode()
        choice = without(choice, "delta", "logprobs") | {"index": 0, "message": message}
        return head | {"object": "chat.completion", "choices": [choice]}

    def chunks_of(self, reply: Json) -> list[Json]:
        head, message = without(reply, "choices", "usage") | {"object": _CHUNK}, _message(reply)

        def chunk(delta: Json, **choice: object) -> Json:
            return head | {
                "choices": [{"index": 0, "finish_reason": None, **choice, "delta": delta}]
            }

        text = _content(message)
        rest = {name: each for name, each in without(message, "role", "content").items() if each}
        if calls := as_objects(rest.get("tool_calls")):
            rest["tool_calls"] = [call | {"index": index} for index, call in enumerate(calls)]
        return [
            chunk({"role": "assistant", "content": ""}),
            *[chunk({"content": text})] * bool(text),
            *[chunk(rest)] * bool(rest),
            chunk({}, **without(_choice(reply), "message", "delta")),
            *[head | {"choices": [], "usage": reply.get("usage")}] * bool(reply.get("usage")),
        ]

    def delta_in(self, chunk: Json) -> TextDelta | None:
        text = _content(_message(chunk))
        return TextDelta(0, text) if text else None

    def with_delta(self, chunk: Json, text: str) -> Json:
        return chunk | {"choices": [_choice(chunk) | {"delta": {"content": text}}]}

    def begins_with_text(self, reply: Json) -> bool:
        return True  # `chunks_of` puts all else after it.

    def with_report(self, chunks: list[Json], report: Json) -> list[Json]:
        # Azure's filter adds chunks with an empty `object`, which the SDK's helper drops.
        kept = [at for at, chunk in enumerate(chunks) if chunk.get("object") == _CHUNK]
        last = max(kept, default=len(chunks) - 1)
        return [c | {"groundwire": report} if at == last else c for at, c in enumerate(chunks)]

    def error_chunk(self, error: Json) -> Json:
        return {"error": error}


def _choice(document: Json) -> Json:
    """The first choice of a reply or a chunk."""
    return next((c for c in as_objects(document.get("choices")) if not c.get("index")), {})


def _message(document: Json) -> Json:
    choice = _choice(document)
    return as_object(choice.get("delta") or choice.get("message"))


def _content(message: Json) -> str:
    content = message.get("content")
    return as_text(content) or "".join(as_text(part.get("text")) for part in as_objects(content))


def _extend(whole: Json, delta: Json) -> None:
    """Adds a delta to what has been gathered. The members of a list are told apart by `index`."""
    for name, more in delta.items():
        before = whole.get(name)
        if isinstance(more, dict):
            _extend(grown := as_object(before), more)
            whole[name] = grown
        elif isinstance(more, list):
            whole[name] = members = before if isinstance(before, list) else []
            for member in more:
                _add_member(members, member)
        elif isinstance(more, str) and isinstance(before, str):
            is_repeated = name in _SENT_WHOLE or (name == "name" and more == before)
            whole[name] = (before or more) if is_repeated else before + more
        elif more is not None:
            whole[name] = more


def _add_member(members: list[object], member: object) -> None:
    if not isinstance(member, dict):
        return members.append(member)
    same = (
        earlier
        for earlier in as_objects(members[::-1])
        if "index" in member
        and earlier.get("index") == member["index"]
        # Some servers give every call the index 0.
        and all(not member.get(n) or earlier.get(n) in (None, member[n]) for n in ("id", "type"))
    )
    if (grown := next(same, None)) is None:
        members.append(grown := {})
    return _extend(grown, member)
