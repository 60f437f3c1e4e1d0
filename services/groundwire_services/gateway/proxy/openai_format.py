"""Writes a checked reply, or the end of its stream, in OpenAI's format."""

import json
import time

from groundwire_contracts.results import ChatResult
from groundwire_shared.llm import completions
from groundwire_shared.llm.completions import ChatJson

DONE = b"data: [DONE]\n\n"


def default_head(run_id: str, body: str) -> ChatJson:
    """The id, time and model for a reply that no model has written."""
    model = completions.parsed(body).get("model", "")
    return {"id": f"chatcmpl-{run_id}", "created": int(time.time()), "model": model}


def ending(result: ChatResult, head: ChatJson, *, streams: bool, shown: str | None = None) -> bytes:
    """The whole reply, or the last events of a stream, with the report attached."""
    if streams:
        return b"".join(map(as_event, _last_chunks(result, head, shown)))
    return json.dumps(_whole_reply(result, head)).encode()


def _whole_reply(result: ChatResult, head: ChatJson) -> ChatJson:
    reply = (
        completions.parsed(result.raw[0]) if result.raw else head | {"object": "chat.completion"}
    )
    if result.annotation.action == "blocked":
        message = {"role": "assistant", "content": result.answer}
        reply["choices"] = [{"index": 0, "message": message, "finish_reason": "content_filter"}]
    elif result.annotation.action == "corrected":
        [choice, *_] = completions.choices_of(reply)
        choice |= {"message": completions.message_of(choice) | {"content": result.answer}}
        choice["logprobs"] = None
    return _with_report(reply, result)


def _last_chunks(result: ChatResult, head: ChatJson, shown: str | None) -> list[ChatJson]:
    """The chunks that end a stream. `shown` is the text already sent, which cannot be retracted."""
    chunks = [completions.parsed(raw) for raw in result.raw]
    if result.annotation.action == "blocked":
        counts: list[ChatJson] = [chunk | {"choices": []} for chunk in chunks if chunk.get("usage")]
        chunks = [completions.chunk_like(head, {}, "content_filter"), *counts]
    if shown is not None and shown != result.answer:
        continues = result.answer.startswith(shown)
        rest = result.answer.removeprefix(shown) if continues else f"\n\n{result.answer}"
        chunks.insert(0, completions.chunk_like(head, {"content": rest}))
    return [*chunks[:-1], _with_report(chunks[-1], result)]


def as_event(chunk: ChatJson | str) -> bytes:
    return f"data: {chunk if isinstance(chunk, str) else json.dumps(chunk)}\n\n".encode()


def _with_report(document: ChatJson, result: ChatResult) -> ChatJson:
    return document | {"groundwire": result.annotation.model_dump(mode="json")}
