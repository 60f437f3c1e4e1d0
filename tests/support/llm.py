"""A language model on loopback, in the wire formats of OpenAI, Anthropic and Bedrock."""

import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler

from groundwire_shared.llm import prompt_cache, retrying
from groundwire_shared.prompts import PROMPTS
from groundwire_shared.prompts.asking import WRITE_LIVE
from support.network import serving
from support.waiting import HANG_S

INPUT, CACHED, OUTPUT = 2000, 1500, 100
"""Tokens of every call. The cached ones are part of the input."""


@dataclass(frozen=True)
class Ending:
    """A reply of status 200 that is not whole."""

    why: str
    text: str = ""


@dataclass(frozen=True)
class Failure:
    status: int
    body: dict | str
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Streamed:
    """Text, a whole delta, or an event to wait for. Unless it `ends`, it just breaks off."""

    parts: list
    ends: str | None = "stop"


SILENCE, HANG_UP = object(), object()


def openai_error(status: int, code: str, kind: str = "invalid_request_error", **headers) -> Failure:
    return Failure(status, {"error": {"message": "KEY", "type": kind, "code": code}}, headers)


def anthropic_error(status: int, kind: str, **more) -> Failure:
    return Failure(status, {"type": "error", "error": {"type": kind, "message": "KEY", **more}})


@dataclass(frozen=True)
class Received:
    stage: str
    body: dict
    key: str

    @property
    def last_turn(self) -> str:
        content = self.body["messages"][-1]["content"]
        return content if isinstance(content, str) else content[0]["text"]


class StandIn:
    """Each stage gets its scripted replies in turn, and then the last one again."""

    def __init__(self) -> None:
        self.url, self.received, self.scripts = "", [], defaultdict(list)
        self.released = threading.Event()

    def script(self, **replies) -> None:
        for stage, reply in replies.items():
            self.scripts[stage] = list(reply) if isinstance(reply, list) else [reply]

    def of(self, stage: str) -> list[Received]:
        return [received for received in self.received if received.stage == stage]

    def reply_to(self, body: dict, key: str):
        said = json.dumps(body)
        ours = (p.name for p in (*PROMPTS, WRITE_LIVE) if json.dumps(p.layers[-1])[1:-1] in said)
        self.received.append(received := Received(next(ours, "proxy"), body, key))
        script = self.scripts[received.stage]
        reply = script.pop(0) if len(script) > 1 else script[0]
        return reply(received) if callable(reply) else reply


def _is_strict(schema) -> bool:
    if not isinstance(schema, dict):
        return True
    if "$ref" in schema:
        return len(schema) == 1
    is_closed = schema.get("additionalProperties") is False
    if "properties" in schema and not (
        is_closed and {*schema["required"]} == {*schema["properties"]}
    ):
        return False
    return all(map(_is_strict, schema.values()))


def _openai(text: str, why: str | None) -> dict:
    message = {"role": "assistant", "content": text, "refusal": None}
    if why == "refused":
        message |= {"content": None, "refusal": "I cannot help."}
    choice = {
        "index": 0,
        "finish_reason": "length" if why == "cut off" else "stop",
        "message": message,
    }
    usage = {"prompt_tokens": INPUT, "completion_tokens": OUTPUT, "total_tokens": INPUT + OUTPUT}
    usage["prompt_tokens_details"] = {"cached_tokens": CACHED}
    head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "m"}
    return head | {"choices": [choice]} | ({} if why == "uncounted" else {"usage": usage})


def _chunks(reply: Streamed) -> Iterator[str]:
    def chunk(*choices: dict, **more) -> str:
        head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
        return json.dumps(head | {"choices": choices} | more, ensure_ascii=False)

    yield chunk({"index": 0, "delta": {"role": "assistant"}}, house_field=1)
    for part in reply.parts:
        if isinstance(part, threading.Event):
            part.wait(HANG_S)
        else:
            yield chunk(
                {"index": 0, "delta": part if isinstance(part, dict) else {"content": part}}
            )
    if reply.ends:
        yield chunk({"index": 0, "delta": {}, "finish_reason": reply.ends})
        yield chunk(usage=_openai("", None)["usage"])
        yield "[DONE]"


def _anthropic(text: str, why: str | None) -> dict:
    usage = {
        "input_tokens": INPUT - CACHED,
        "output_tokens": OUTPUT,
        "cache_read_input_tokens": CACHED,
    }
    thinking = {"type": "thinking", "thinking": "Hm.", "signature": "s"}
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "usage": usage,
        "content": [thinking, {"type": "text", "text": text}],
        "stop_reason": {"refused": "refusal", "cut off": "max_tokens"}.get(why, "end_turn"),
    }


def _bedrock(text: str, why: str | None) -> dict:
    usage = {"inputTokens": INPUT - CACHED, "outputTokens": OUTPUT, "cacheReadInputTokens": CACHED}
    return {
        "output": {"message": {"role": "assistant", "content": [{"text": text}]}},
        "stopReason": {"refused": "content_filtered", "cut off": "max_tokens"}.get(why, "end_turn"),
        "usage": usage | {"totalTokens": INPUT + OUTPUT},
    }


@contextmanager
def language_model() -> Iterator[StandIn]:
    model = StandIn()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            key = self.headers.get("x-api-key") or self.headers.get("Authorization", "")
            reply = model.reply_to(body, key := key.removeprefix("Bearer "))
            if not _is_strict(body.get("response_format") or body.get("output_config")):
                reply = openai_error(400, "invalid_json_schema")
            if reply is SILENCE:
                model.released.wait(HANG_S)
            elif reply is HANG_UP:
                self.close_connection = True
            elif isinstance(reply, Streamed):
                self.send(200, "", {"Content-Type": "text/event-stream"})
                with suppress(ConnectionError):
                    for data in _chunks(reply):
                        self.wfile.write(f"data: {data}\n\n".encode())
            elif isinstance(reply, Failure):  # Providers quote the key in their errors.
                text = reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
                self.send(reply.status, text.replace("KEY", key), reply.headers)
            else:
                ending = reply if isinstance(reply, Ending) else Ending("", reply)
                text = ending.text if isinstance(ending.text, str) else json.dumps(ending.text)
                route = self.path.partition("?")[0].rpartition("/")[2]
                form = {"completions": _openai, "messages": _anthropic, "converse": _bedrock}[route]
                self.send(200, json.dumps(form(text, ending.why)), {})

        def send(self, status: int, text: str, headers: dict) -> None:
            self.send_response(status)
            for name, value in ({"Content-Type": "application/json"} | headers).items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(text.encode())

        def log_message(self, *_: object) -> None:
            pass

    with serving(Handler) as model.url:
        try:
            yield model
        finally:
            model.released.set()
            retrying._breakers.clear()  # The next stand-in may get the same port.
            prompt_cache._last_sent.clear()
