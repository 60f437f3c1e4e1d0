"""A model on loopback that follows a script, in OpenAI's Chat Completions and Responses APIs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from support.network import serving


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Searched:
    """A reply of the Responses API that follows the provider's own file search."""

    found: str
    text: str


@dataclass
class ChatModel:
    """Gives its replies in turn, and then the last one again."""

    url: str = ""
    replies: list[str | Call | Searched] = field(default_factory=list)
    received: list[dict] = field(default_factory=list)

    def says(self, *replies: str | Call | Searched) -> None:
        self.replies, self.received = list(replies), []


def _completion(reply: str | Call, number: int, streams: bool) -> dict | list[dict]:
    head = {"id": f"chatcmpl-{number}", "created": 1, "model": "m"}
    if isinstance(reply, Call):
        function = {"name": reply.name, "arguments": json.dumps(reply.arguments)}
        call = {"index": 0, "id": f"call_{number}", "type": "function", "function": function}
        message, end = {"content": None, "tool_calls": [call]}, "tool_calls"
        deltas = [message]
    else:
        message, end, deltas = {"content": reply}, "stop", [{"content": c} for c in reply]
    if not streams:
        choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": end}
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        return head | {"object": "chat.completion", "choices": [choice], "usage": usage}
    choices = [{"delta": delta} for delta in [{"role": "assistant"}, *deltas]]
    choices.append({"delta": {}, "finish_reason": end})
    head["object"] = "chat.completion.chunk"
    return [head | {"choices": [{"index": 0, **choice}]} for choice in choices]


def _response(reply: str | Call | Searched, number: int, streams: bool) -> dict | list[dict]:
    if isinstance(reply, Searched):
        search = {"id": "fs_1", "type": "file_search_call", "status": "completed", "queries": ["q"]}
        whole = _response(reply.text, number, streams=False)
        whole["output"].insert(0, search | {"results": [{"text": reply.found}]})
        return whole
    item = {"id": f"item_{number}", "status": "completed"}
    part = {"type": "output_text", "text": reply, "annotations": []}
    if isinstance(reply, Call):
        item |= {"type": "function_call", "call_id": f"call_{number}", "name": reply.name}
        item["arguments"] = json.dumps(reply.arguments)
    else:
        item |= {"type": "message", "role": "assistant", "content": [part]}
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    usage["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    whole = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": "m"}
    whole |= {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    whole |= {"status": "completed", "output": [item], "usage": usage}
    if not streams:
        return whole
    place = {"item_id": item["id"], "output_index": 0, "content_index": 0}
    events = [("created", {"response": whole | {"status": "in_progress", "output": []}})]
    events.append(("output_item.added", {"output_index": 0, "item": item | {"content": []}}))
    if isinstance(reply, str):
        events.append(("content_part.added", place | {"part": part | {"text": ""}}))
        events += [("output_text.delta", place | {"delta": c, "logprobs": []}) for c in reply]
        events.append(("output_text.done", place | {"text": reply, "logprobs": []}))
        events.append(("content_part.done", place | {"part": part}))
    events.append(("output_item.done", {"output_index": 0, "item": item}))
    events.append(("completed", {"response": whole}))
    return [
        {"type": f"response.{kind}", "sequence_number": position, **fields}
        for position, (kind, fields) in enumerate(events)
    ]


@contextmanager
def chat_model() -> Iterator[ChatModel]:
    model = ChatModel()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            model.received.append(body)
            reply = model.replies.pop(0) if len(model.replies) > 1 else model.replies[0]
            form = _response if self.path.endswith("/responses") else _completion
            sent = form(reply, len(model.received), streams := bool(body.get("stream")))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
            self.end_headers()
            if streams:
                events = [*map(json.dumps, sent), *["[DONE]"] * (form is _completion)]
                self.wfile.write("".join(f"data: {event}\n\n" for event in events).encode())
            else:
                self.wfile.write(json.dumps(sent).encode())

        def log_message(self, *_: object) -> None:
            pass

    with serving(Handler) as url:
        model.url = f"{url}/v1"
        yield model
