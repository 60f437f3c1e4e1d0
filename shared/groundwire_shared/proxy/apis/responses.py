"""OpenAI's Responses API."""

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
    without,
)
from groundwire_shared.proxy.apis.base import Api, TextDelta, openai_tokens, with_paragraph
from groundwire_shared.proxy.text_parts import CorrectedPart, TextPart

_TEXT_DELTA = "response.output_text.delta"
_ENDINGS = ("response.completed", "response.incomplete", "response.failed")
_CALLS = {
    "function_call": ("response.function_call_arguments", "arguments"),
    "custom_tool_call": ("response.custom_tool_call_input", "input"),
}
"""For each kind of call, its events and the field that they fill."""


class Responses(Api):
    name = "responses"
    provider = "openai"
    path = "/responses"

    def instructions(self, body: Json) -> list[Json]:
        text = body.get("instructions")
        return [{"role": "system", "content": text}] if text else []

    def messages(self, body: Json) -> list[Json]:
        given = body.get("input")
        if isinstance(given, str):
            return [{"role": "user", "content": given}]
        return [item for item in as_objects(given) if _can_be_read(item)]

    def uses_stored_context(self, body: Json) -> bool:
        is_all_read = all(map(_can_be_read, as_objects(body.get("input"))))
        return bool(body.get("conversation") or body.get("prompt")) or not is_all_read

    def keeps_replies(self, body: Json) -> bool:
        return body.get("store") is not False

    def previous_id(self, body: Json) -> str:
        return as_text(body.get("previous_response_id"))

    def with_instruction(self, body: Json, text: str) -> Json:
        return body | {"instructions": with_paragraph(body.get("instructions"), text)}

    def json_schema(self, body: Json) -> Json | None:
        wanted = as_object(as_object(body.get("text")).get("format"))
        is_json = wanted.get("type") in ("json_object", "json_schema")
        return as_object(wanted.get("schema")) if is_json else None

    def is_reply(self, document: Json) -> bool:
        return "output" in document

    def empty_reply(self, run_id: str, model: object, now: int) -> Json:
        head = {"id": f"resp_{run_id}", "object": "response", "created_at": now, "model": model}
        tools: Json = {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
        return head | tools | {"output": []}

    def text_parts(self, reply: Json) -> list[TextPart]:
        parts = (part for item in self.output(reply) for part in _content(item))
        return [TextPart(as_text(part.get("text"))) for part in parts if _is_text(part)]

    def output(self, reply: Json) -> list[Json]:
        return as_objects(reply.get("output"))

    def tokens(self, reply: Json) -> Tokens | None:
        return openai_tokens(reply, "input_tokens", "output_tokens")

    def corrected(self, reply: Json, parts: list[CorrectedPart]) -> Json:
        remaining = iter(parts)

        def rewritten(item: Json) -> Json:
            if item.get("type") != "message":
                return _without_reasoning(item)
            content = (_with_text(p, next(remaining)) if _is_text(p) else p for p in _content(item))
            return item | {"content": list(content)}

        return _with_output(reply, [rewritten(item) for item in self.output(reply)])

    def blocked(self, reply: Json, text: str, *, is_json: bool) -> Json:
        # The provider takes a message back only together with the reasoning before it.
        items = self.output(reply)
        before = list(takewhile(lambda item: item.get("type") == "reasoning", items))
        message = next(iter(items[len(before) :]), {})
        if message.get("type") != "message":
            before, message = [], {"id": f"msg_{as_text(reply.get('id')).removeprefix('resp_')}"}
        part = {"type": "refusal", "refusal": text} if is_json else _text_part(text)
        message = only(message, "id", "phase") | {"type": "message", "role": "assistant"}
        message |= {"status": "completed", "content": [part]}
        why = {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}
        return _with_output(reply, [*map(_without_reasoning, before), message]) | why

    def is_finishing(self, chunk: Json) -> bool:
        return chunk.get("type") in _ENDINGS

    def gathered(self, chunks: list[Json]) -> Json:
        reply: Json = {}
        items: dict[int, Json] = {}
        for chunk in chunks:
            reply, at = (
                as_object(chunk.get("response")) or reply,
                as_count(chunk.get("output_index")),
            )
            if item := as_object(chunk.get("item")):
                items[at] = item
            elif chunk.get("type") == "response.content_part.added" and at in items:
                parts = [*_content(items[at]), as_object(chunk.get("part"))]
                items[at] = items[at] | {"content": parts}
            elif delta := self.delta_in(chunk):
                item = items.get(at, {"type": "message", "role": "assistant"})
                *done, last = _content(item) or [_text_part("")]
                last = last | {"text": as_text(last.get("text")) + delta.text}
                items[at] = item | {"content": [*done, last]}
        # Some servers leave the output out of the last event.
        output = self.output(reply) or [items[at] for at in sorted(items)]
        return reply and reply | {"output": output}

    def chunks_of(self, reply: Json) -> list[Json]:
        begun = {"status": "in_progress", "incomplete_details": None, "error": None, "usage": None}
        chunks: list[Json] = [
            {"type": "response.created", "response": _with_output(reply, []) | begun}
        ]
        for index, item in enumerate(self.output(reply)):
            chunks += (chunk | {"output_index": index} for chunk in _item_chunks(item))
        ending = f"response.{reply.get('status')}"
        chunks.append({"type": ending if ending in _ENDINGS else _ENDINGS[0], "response": reply})
        return [chunk | {"sequence_number": number} for number, chunk in enumerate(chunks)]

    def delta_in(self, chunk: Json) -> TextDelta | None:
        text = as_text(chunk.get("delta")) if chunk.get("type") == _TEXT_DELTA else ""
        part = as_count(chunk.get("output_index")), as_count(chunk.get("content_index"))
        return TextDelta(part, text) if text else None

    def with_delta(self, chunk: Json, text: str) -> Json:
        return chunk | {"delta": text}

    def begins_with_text(self, reply: Json) -> bool:
        *before, last = self.output(reply) or [{}]
        return len(_content(last)) == 1 and all(
            item.get("type") == "reasoning" and not (item.get("summary") or item.get("content"))
            for item in before
        )

    def with_report(self, chunks: list[Json], report: Json) -> list[Json]:
        ending, *rest = chunks[(at := list(map(self.is_finishing, chunks)).index(True)) :]
        ending = ending | {"response": as_object(ending.get("response")) | {"groundwire": report}}
        if report["action"] == "blocked":  # After any other, the SDK's helper gives no response.
            ending["type"] = "response.completed"
        return [*chunks[:at], ending, *rest]

    def error_chunk(self, error: Json) -> Json:
        # The API's own fields are at the top, but the SDK raises only on `error`.
        return only(error, "code", "message") | {"type": "error", "param": None, "error": error}


def _can_be_read(item: Json) -> bool:
    """False for a reference to a stored item, a compaction, and kinds that are yet to come."""
    kind = as_text(item.get("type"))
    return "role" in item or kind == "reasoning" or ("_" in kind and kind != "item_reference")


def _content(item: Json) -> list[Json]:
    return as_objects(item.get("content")) if item.get("type") == "message" else []


def _is_text(part: Json) -> bool:
    return part.get("type") == "output_text"


def _text_part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}


def _with_text(old: Json, new: CorrectedPart) -> Json:
    notes = filter(None, map(new.moved, as_objects(old.get("annotations"))))
    return _text_part(new.text) | {"annotations": list(notes)}


def _with_output(reply: Json, output: list[Json]) -> Json:
    return without(reply, "output_text") | {"output": output}  # Some servers repeat the text there.


def _without_reasoning(item: Json) -> Json:
    if item.get("type") != "reasoning":
        return item
    return only(item, "id", "type", "status", "encrypted_content") | {"summary": []}


def _item_chunks(item: Json) -> Iterator[Json]:
    kind, empty, inner = as_text(item.get("type")), Json(), list[Json]()
    if kind == "message":
        empty = {"content": [], "status": "in_progress"}
        for index, part in enumerate(_content(item)):
            inner += (chunk | {"content_index": index} for chunk in _part_chunks(part))
    elif kind == "reasoning":
        empty = {"summary": []}
        for index, part in enumerate(as_objects(item.get("summary"))):
            inner += (chunk | {"summary_index": index} for chunk in _summary_chunks(part))
    elif kind in _CALLS:
        event, field = _CALLS[kind]
        empty = {field: "", "status": "in_progress"}
        inner.append({"type": f"{event}.delta", "delta": item.get(field)})
        inner.append({"type": f"{event}.done", **only(item, field, "name")})
    yield {"type": "response.output_item.added", "item": item | empty}
    yield from (chunk | {"item_id": item.get("id")} for chunk in inner)
    yield {"type": "response.output_item.done", "item": item}


def _part_chunks(part: Json) -> Iterator[Json]:
    if _is_text(part):
        text = as_text(part.get("text"))
        yield {"type": "response.content_part.added", "part": _text_part("")}
        yield {"type": _TEXT_DELTA, "delta": text, "logprobs": []}
        for index, note in enumerate(as_objects(part.get("annotations"))):
            added = {"annotation": note, "annotation_index": index}
            yield {"type": "response.output_text.annotation.added", **added}
        yield {"type": "response.output_text.done", "text": text, "logprobs": []}
    elif part.get("type") == "refusal":
        yield {"type": "response.content_part.added", "part": part | {"refusal": ""}}
        yield {"type": "response.refusal.delta", "delta": part.get("refusal")}
        yield {"type": "response.refusal.done", "refusal": part.get("refusal")}
    else:
        yield {"type": "response.content_part.added", "part": part}
    yield {"type": "response.content_part.done", "part": part}


def _summary_chunks(part: Json) -> Iterator[Json]:
    yield {"type": "response.reasoning_summary_part.added", "part": part | {"text": ""}}
    yield {"type": "response.reasoning_summary_text.delta", "delta": part.get("text")}
    yield {"type": "response.reasoning_summary_text.done", "text": part.get("text")}
    yield {"type": "response.reasoning_summary_part.done", "part": part}
