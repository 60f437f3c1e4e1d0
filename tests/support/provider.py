"""A provider on loopback that writes one scripted reply in any of the APIs that the proxy serves.

A reply is a list of texts, `Thinking`, `Call`s, literal items or blocks, and events to wait for.
"""

import json
import re
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from support.llm import SILENCE, Failure
from support.network import serving
from support.waiting import HANG_S

HEADERS = {
    "x-request-id": "req_1",
    "request-id": "req_1",
    "x-ratelimit-remaining-tokens": "99",
    "anthropic-ratelimit-tokens-remaining": "99",
    "set-cookie": "theirs=1",
}


@dataclass(frozen=True)
class Thinking:
    text: str


@dataclass(frozen=True)
class Call:
    name: str
    arguments: dict


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict
    body: dict
    port: int


@dataclass
class Provider:
    """It gives its replies in turn, and then the last one again."""

    url: str = ""
    replies: list = field(default_factory=list)
    received: list[Received] = field(default_factory=list)
    released: threading.Event = field(default_factory=threading.Event)

    def script(self, *replies) -> None:
        self.replies = [[reply] if isinstance(reply, str) else reply for reply in replies]


def _words(text: str) -> list[str]:
    return re.findall(r"\s*\S+|\s+", text)


def _chat(parts: list, number: int) -> tuple[dict, list]:
    message, deltas = {"role": "assistant", "content": None}, [{"role": "assistant"}]
    for part in parts:
        match part:
            case str():
                message["content"] = (message["content"] or "") + part
                deltas += [{"content": word} for word in _words(part)]
            case Thinking(text):
                message["reasoning_content"] = text
                deltas += [{"reasoning_content": word} for word in _words(text)]
            case Call(name, arguments):
                index, text = len(message.setdefault("tool_calls", [])), json.dumps(arguments)
                call = {"id": f"call_{index}", "type": "function"}
                message["tool_calls"] += [call | {"function": {"name": name, "arguments": text}}]
                pieces = [call | {"function": {"name": name, "arguments": ""}}]
                pieces += [{"function": {"arguments": word}} for word in _words(text)]
                deltas += [{"tool_calls": [piece | {"index": index}]} for piece in pieces]
            case dict():
                message |= part
                deltas.append(part)
    head = {"id": f"chatcmpl-{number}", "object": "chat.completion", "created": 1, "model": "m"}
    stop = {"index": 0, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    usage = {"usage": {"prompt_tokens": 20, "completion_tokens": 10, "total_tokens": 30}}
    choices = [*({"index": 0, "delta": delta} for delta in deltas), stop | {"delta": {}}]
    chunk = head | {"object": "chat.completion.chunk"}
    chunks = [*(chunk | {"choices": [c]} for c in choices), chunk | {"choices": []} | usage]
    return head | {"choices": [stop | {"message": message}]} | usage, chunks


def _response(parts: list, number: int) -> tuple[dict, list]:
    reply = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": "m"}
    reply |= {"status": "in_progress", "output": [], "tools": []}
    output, chunks = (
        [],
        [{"type": f"response.{s}", "response": reply} for s in ("created", "in_progress")],
    )
    for index, part in enumerate(parts):
        match part:
            case str():
                text = {"type": "output_text", "text": part, "annotations": []}
                item = {"type": "message", "role": "assistant", "content": [text]}
                empty, inner = (
                    {"content": []},
                    [("content_part.added", {"part": text | {"text": ""}})],
                )
                inner += [("output_text.delta", {"delta": word}) for word in _words(part)]
                inner += [
                    ("output_text.done", {"text": part}),
                    ("content_part.done", {"part": text}),
                ]
            case Thinking(text):
                summary = [{"type": "summary_text", "text": text}] * bool(text)
                item = {"type": "reasoning", "summary": summary, "encrypted_content": "sealed"}
                empty = {"summary": []}
                inner = [("reasoning_summary_text.delta", {"delta": w}) for w in _words(text)]
            case Call(name, arguments):
                item = {"type": "function_call", "call_id": f"call_{index}", "name": name}
                item["arguments"], empty = json.dumps(arguments), {"arguments": ""}
                inner = [("function_call_arguments.delta", {"delta": item["arguments"]})]
            case _:
                item, empty, inner = part, {}, []
        output.append(item := item | {"id": f"item_{index}"})
        place = {"item_id": item["id"], "content_index": 0, "logprobs": []}
        events = [("output_item.added", {"item": item | empty})]
        events += [(kind, place | more) for kind, more in inner]
        events += [("output_item.done", {"item": item})]
        chunks += [{"type": f"response.{k}", "output_index": index} | more for k, more in events]
    reply = reply | {"status": "completed", "output": output}
    reply["usage"] = {"input_tokens": 20, "output_tokens": 10, "total_tokens": 30}
    chunks.append({"type": "response.completed", "response": reply})
    return reply, [chunk | {"sequence_number": at} for at, chunk in enumerate(chunks)]


def _message(parts: list, number: int) -> tuple[dict, list]:
    reply = {"id": f"msg_{number}", "type": "message", "role": "assistant", "model": "m"}
    reply |= {"content": [], "stop_reason": None, "usage": {"input_tokens": 20, "output_tokens": 1}}
    blocks, chunks = [], [{"type": "message_start", "message": reply}, {"type": "ping"}]
    for index, part in enumerate(parts):
        match part:
            case str():
                block, empty = {"type": "text", "text": part}, {"text": ""}
                deltas = [{"type": "text_delta", "text": word} for word in _words(part)]
            case Thinking(text):
                block = {"type": "thinking", "thinking": text, "signature": "sealed"}
                empty = {"thinking": "", "signature": ""}
                deltas = [{"type": "thinking_delta", "thinking": word} for word in _words(text)]
                deltas.append({"type": "signature_delta", "signature": "sealed"})
            case Call(name, arguments):
                block = {
                    "type": "tool_use",
                    "id": f"call_{index}",
                    "name": name,
                    "input": arguments,
                }
                empty, pieces = {"input": {}}, _words(json.dumps(arguments))
                deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
            case _:
                block, empty, deltas = part, {}, []
        blocks.append(block)
        events = [("start", {"content_block": block | empty})]
        events += [*(("delta", {"delta": delta}) for delta in deltas), ("stop", {})]
        chunks += [{"type": f"content_block_{k}", "index": index} | more for k, more in events]
    stop = {"stop_reason": "tool_use" if isinstance(parts[-1], Call) else "end_turn"}
    chunks.append({"type": "message_delta", "delta": stop, "usage": {"output_tokens": 10}})
    usage = {"input_tokens": 20, "output_tokens": 10}
    return reply | stop | {"content": blocks, "usage": usage}, [*chunks, {"type": "message_stop"}]


WRITERS = {"chat_completions": _chat, "responses": _response, "messages": _message}
"""Each gives the whole reply, and the chunks of its stream."""


@dataclass(frozen=True)
class Paused:
    """A reply whose stream waits for `until`, after each chunk with `after`, or breaks off."""

    parts: list
    after: str
    until: threading.Event


@dataclass(frozen=True)
class Broken:
    """A reply whose stream has `error` in place of its last two chunks."""

    parts: list
    error: dict


@contextmanager
def serving_provider() -> Iterator[Provider]:
    own = Provider()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self) -> None:
            self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
            headers = {name.lower(): value for name, value in self.headers.items()}
            own.received.append(Received(self.path, headers, body, self.client_address[1]))
            reply = own.replies.pop(0) if len(own.replies) > 1 else own.replies[0]
            with suppress(ConnectionError):
                if reply is SILENCE:
                    own.released.wait(HANG_S)
                elif isinstance(reply, Failure):
                    self.send(reply.status, [json.dumps(reply.body)], reply.headers)
                elif isinstance(reply, dict):
                    self.send(200, [json.dumps(reply)], {})
                else:
                    self.write(reply, streams=body.get("stream"))

        do_POST = do_GET

        def write(self, reply: list | Paused | Broken, *, streams: bool) -> None:
            api = self.path.partition("?")[0].removeprefix("/v1/").replace("/", "_")
            if api not in WRITERS:
                return self.send(200, ["{}"], {})
            whole, chunks = WRITERS[api](getattr(reply, "parts", reply), len(own.received))
            if isinstance(reply, Broken):
                chunks[-2:] = [reply.error]

            def events() -> Iterator[str]:
                for chunk in chunks:
                    name = f"event: {chunk['type']}\n" if "type" in chunk else ""
                    yield (event := f"{name}data: {json.dumps(chunk)}\n\n")
                    pauses = isinstance(reply, Paused) and reply.after in event
                    if pauses and not reply.until.wait(HANG_S):
                        return
                yield from ["data: [DONE]\n\n"] * (api == "chat_completions")

            if streams:
                return self.send(200, events(), {"Content-Type": "text/event-stream"})
            return self.send(200, [json.dumps(whole)], {})

        def send(self, status: int, parts, headers: dict) -> None:
            self.send_response(status)
            usual = {"Content-Type": "application/json", "Transfer-Encoding": "chunked"}
            for name, value in (usual | HEADERS | headers).items():
                self.send_header(name, value)
            self.end_headers()
            for part in parts:
                self.wfile.write(f"{len(part):x}\r\n{part}\r\n".encode())
            self.wfile.write(b"0\r\n\r\n")

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_: object) -> None:
            pass

    with serving(Handler) as own.url:
        try:
            yield own
        finally:
            own.released.set()
