"""Anthropic's Messages API."""

import json
from collections.abc import Iterator
from itertools import takewhile

from groundwire_shared.llm.tokens import Tokens
from groundwire_shared.loose_json import (
    Json,
    as_count,
    as_object,
    as_objects,
    as_text,
    only,
    parsed,
    without,
)
from groundwire_shared.proxy.apis.base import Api, TextDelta, with_paragraph
from groundwire_shared.proxy.text_parts import PARAGRAPH, CorrectedPart, TextPart

_WHY_IT_STOPPED = ("stop_reason", "stop_sequence", "stop_details")
_STREAMED_FIELDS = {
    "text": ("text",),
    "thinking": ("thinking", "signature"),
}


class Messages(Api):
    name = "messages"
    provider = "anthropic"
    path = "/messages"

    def instructions(self, body: Json) -> list[Json]:
        return [{"role": "system", "content": body["system"]}] if body.get("system") else []

    def messages(self, body: Json) -> list[Json]:
        return as_objects(body.get("messages"))

    def with_instruction(self, body: Json, text: str) -> Json:
        return body | {"system": with_paragraph(body.get("system"), text)}

    def json_schema(self, body: Json) -> Json | None:
        wanted = as_object(body.get("output_config")).get("format") or body.get("output_format")
        return as_object(as_object(wanted).get("schema")) if wanted else None

    def is_reply(self, document: Json) -> bool:
        return isinstance(document.get("content"), list)

    def empty_reply(self, run_id: str, model: object, now: int) -> Json:
        head = {"id": f"msg_{run_id}", "type": "message", "role": "assistant", "model": model}
        return head | {"content": [], "usage": {"input_tokens": 0, "output_tokens": 0}}

    def text_parts(self, reply: Json) -> list[TextPart]:
        # Citations split a text into blocks, in mid-sentence.
        blocks = _blocks(reply)
        return [
            TextPart(as_text(block.get("text")), "" if _is_text(following) else PARAGRAPH)
            for block, following in zip(blocks, [*blocks[1:], {}], strict=False)
            if _is_text(block)
        ]

    def output(self, reply: Json) -> list[Json]:
        return [{"role": "assistant", "content": _blocks(reply)}]

    def tokens(self, reply: Json) -> Tokens | None:
        match reply.get("usage"):
            case {"input_tokens": int(fresh), "output_tokens": int(written), **more}:
                read = as_count(more.get("cache_read_input_tokens"))
                stored = as_count(more.get("cache_creation_input_tokens"))
                return Tokens(fresh + read + stored, written, read, stored)
        return None

    def corrected(self, reply: Json, parts: list[CorrectedPart]) -> Json:
        remaining, blocks = iter(parts), []
        for block in _blocks(reply):
            if not _is_text(block):
                # Thinking is signed, so it can be left out, but not emptied.
                blocks += [block] * (block.get("type") != "thinking" or _is_opaque(block))
            elif (text := next(remaining).text) == block.get("text"):
                blocks.append(block)
            elif text.strip():  # The provider would refuse a blank block in the next call.
                blocks.append({"type": "text", "text": text})
        return reply | {"content": blocks}

    def blocked(self, reply: Json, text: str, *, is_json: bool) -> Json:
        before = takewhile(_is_opaque, _blocks(reply))
        details = {"type": "refusal", "category": None, "explanation": text if is_json else None}
        return reply | {
            "content": [] if is_json else [*before, {"type": "text", "text": text}],
            "stop_reason": "refusal",
            "stop_sequence": None,
            "stop_details": details,
        }

    def is_finishing(self, chunk: Json) -> bool:
        return chunk.get("type") == "message_delta"

    def gathered(self, chunks: list[Json]) -> Json:
        reply: Json = {}
        blocks: dict[int, Json] = {}
        for chunk in chunks:
            at, delta = as_count(chunk.get("index")), as_object(chunk.get("delta"))
            match chunk.get("type"):
                case "message_start":
                    reply = as_object(chunk.get("message"))
                    blocks = {at: dict(block) for at, block in enumerate(_blocks(reply))}
                case "content_block_start":
                    blocks[at] = dict(as_object(chunk.get("content_block")))
                case "content_block_delta":
                    _extend(blocks.setdefault(at, {"type": "text"}), delta)
                case "message_delta":
                    counts = as_object(chunk.get("usage")).items()
                    usage = as_object(reply.get("usage")) | {
                        k: n for k, n in counts if n is not None
                    }
                    reply = reply | without(chunk, "type", "delta") | delta | {"usage": usage}
        return reply and reply | {"content": [_with_input(blocks[at]) for at in sorted(blocks)]}

    def chunks_of(self, reply: Json) -> list[Json]:
        begun: Json = {**reply, **dict.fromkeys(_WHY_IT_STOPPED), "content": []}
        chunks: list[Json] = [{"type": "message_start", "message": begun}]
        for index, block in enumerate(_blocks(reply)):
            chunks += (chunk | {"index": index} for chunk in _block_chunks(block))
        ending = {"type": "message_delta", "delta": only(reply, *_WHY_IT_STOPPED, "container")}
        ending |= only(reply, "usage", "context_management")
        return [*chunks, ending, {"type": "message_stop"}]

    def delta_in(self, chunk: Json) -> TextDelta | None:
        delta = as_object(chunk.get("delta"))
        text = as_text(delta.get("text")) if delta.get("type") == "text_delta" else ""
        return TextDelta(as_count(chunk.get("index")), text) if text else None

    def with_delta(self, chunk: Json, text: str) -> Json:
        return chunk | {"delta": {"type": "text_delta", "text": text}}

    def begins_with_text(self, reply: Json) -> bool:
        return all(map(_is_opaque, _blocks(reply)[:-1]))

    def with_report(self, chunks: list[Json], report: Json) -> list[Json]:
        return [c | {"groundwire": report} if self.is_finishing(c) else c for c in chunks]

    def error_chunk(self, error: Json) -> Json:
        return {"type": "error", "error": {"type": "api_error"} | error}


def _blocks(reply: Json) -> list[Json]:
    return as_objects(reply.get("content"))


def _is_text(block: Json) -> bool:
    return block.get("type") == "text"


def _is_opaque(block: Json) -> bool:
    """Whether the block is thinking that only the provider can read."""
    return block.get("type") in ("thinking", "redacted_thinking") and not block.get("thinking")


def _extend(block: Json, delta: Json) -> None:
    for name, more in without(delta, "type").items():
        if name == "citation":
            block["citations"] = [*as_objects(block.get("citations")), more]
        elif isinstance(more, str):
            block[name] = (before if isinstance(before := block.get(name), str) else "") + more
        elif more is not None:
            block[name] = more


def _with_input(block: Json) -> Json:
    """The block with its streamed input. Input that was cut short stays a text."""
    raw = as_text(block.get("partial_json"))
    block = without(block, "partial_json")
    return block | {"input": parsed(raw) or ({} if raw.strip() == "{}" else raw)} if raw else block


def _block_chunks(block: Json) -> Iterator[Json]:
    fields = _STREAMED_FIELDS.get(as_text(block.get("type")), ())
    empty: Json = dict.fromkeys(fields, "")
    deltas: list[Json] = [{"type": f"{n}_delta", n: block[n]} for n in fields if block.get(n)]
    if citations := as_objects(block.get("citations")) if fields else []:
        empty["citations"] = []
        deltas += ({"type": "citations_delta", "citation": citation} for citation in citations)
    if given := block.get("input"):
        empty["input"] = {}
        raw = given if isinstance(given, str) else json.dumps(given)
        deltas.append({"type": "input_json_delta", "partial_json": raw})
    yield {"type": "content_block_start", "content_block": block | empty}
    yield from ({"type": "content_block_delta", "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop"}
