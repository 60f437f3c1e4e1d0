"""What the proxy needs to know of an API. Its methods are pure, and keep unknown fields."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, NamedTuple

from groundwire_contracts.requests import ApiName
from groundwire_shared.llm.endpoints import Provider
from groundwire_shared.llm.tokens import Tokens
from groundwire_shared.loose_json import Json, as_count, as_object, as_text
from groundwire_shared.proxy.text_parts import CorrectedPart, TextPart

_EVENT_NAME = re.compile(r"[\w.-]+", re.ASCII)


class TextDelta(NamedTuple):
    """The text in a chunk. Deltas with the same `part` continue each other."""

    part: Hashable
    text: str


class Api(ABC):
    """A provider's API. A `body` is a request, a `reply` is whole, and a `chunk` is streamed."""

    name: ClassVar[ApiName]
    provider: ClassVar[Provider]
    path: ClassVar[str]
    """The route, after `/v1`."""
    end_of_stream: ClassVar[bytes] = b""

    def instructions(self, body: Json) -> list[Json]:
        """The system prompt as messages, if the API keeps it apart from them."""
        return []

    @abstractmethod
    def messages(self, body: Json) -> list[Json]:
        """The conversation, as messages that `read_turns` knows."""

    def uses_stored_context(self, body: Json) -> bool:
        """Whether the provider adds to the prompt something that never passes the proxy."""
        return False

    def keeps_replies(self, body: Json) -> bool:
        """Whether the provider keeps the reply, so that a later call can continue from it."""
        return False

    def previous_id(self, body: Json) -> str:
        """The id of the kept reply that the request continues, if any."""
        return ""

    @abstractmethod
    def with_instruction(self, body: Json, text: str) -> Json:
        """The request, with the text added to its system prompt."""

    @abstractmethod
    def json_schema(self, body: Json) -> Json | None:
        """The schema that the reply must fit: empty for any JSON, and None for prose."""

    @abstractmethod
    def is_reply(self, document: Json) -> bool: ...

    @abstractmethod
    def empty_reply(self, run_id: str, model: object, now: int) -> Json:
        """A reply that no model has written."""

    @abstractmethod
    def text_parts(self, reply: Json) -> list[TextPart]:
        """What the reply says to the user."""

    @abstractmethod
    def output(self, reply: Json) -> list[Json]:
        """The reply as messages that `read_turns` knows."""

    @abstractmethod
    def tokens(self, reply: Json) -> Tokens | None: ...

    @abstractmethod
    def corrected(self, reply: Json, parts: list[CorrectedPart]) -> Json:
        """The reply with these text parts, and with nothing else that could hold the old text."""

    @abstractmethod
    def blocked(self, reply: Json, text: str, *, is_json: bool) -> Json:
        """A refusal in the reply's place. One in place of JSON is put where no parser reads it."""

    @abstractmethod
    def is_finishing(self, chunk: Json) -> bool:
        """Whether the chunk says why the model stopped."""

    @abstractmethod
    def gathered(self, chunks: list[Json]) -> Json:
        """The reply that the chunks add up to so far."""

    @abstractmethod
    def chunks_of(self, reply: Json) -> list[Json]:
        """A stream of the reply. The first chunk only opens it, and each text is one delta."""

    @abstractmethod
    def delta_in(self, chunk: Json) -> TextDelta | None: ...

    @abstractmethod
    def with_delta(self, chunk: Json, text: str) -> Json:
        """A chunk that holds a delta, with this text instead."""

    @abstractmethod
    def begins_with_text(self, reply: Json) -> bool:
        """Whether a stream of this unfinished reply shows nothing readable before its text."""

    @abstractmethod
    def with_report(self, chunks: list[Json], report: Json) -> list[Json]:
        """A stream's last chunks, with the report where the SDK's stream helper keeps it."""

    @abstractmethod
    def error_chunk(self, error: Json) -> Json: ...

    def first_delta(self, chunks: list[Json]) -> int:
        """The position of the first chunk with text, or 0 if there is none."""
        return next((at for at, chunk in enumerate(chunks) if self.delta_in(chunk)), 0)

    def event(self, chunk: Json, raw: str | None = None) -> bytes:
        """The chunk as a server-sent event. `raw` is its JSON, if that is at hand."""
        name = as_text(chunk.get("type"))
        head = f"event: {name}\n" if _EVENT_NAME.fullmatch(name) else ""
        return f"{head}data: {raw or json.dumps(chunk)}\n\n".encode()


def with_paragraph(content: object, text: str) -> str | list[object]:
    """A system prompt, which is a string or a list of parts, followed by the text."""
    if isinstance(content, list):
        return [*content, {"type": "text", "text": text}]
    return f"{content}\n\n{text}" if content else text


def openai_tokens(reply: Json, read_field: str, written_field: str) -> Tokens | None:
    """The usage of a reply in either of OpenAI's APIs, which differ only in the fields' names."""
    usage = as_object(reply.get("usage"))
    match usage.get(read_field), usage.get(written_field):
        case int(read), int(written):
            cached = as_object(usage.get(f"{read_field}_details")).get("cached_tokens")
            return Tokens(read, written, as_count(cached))
    return None
