"""What a caller asks for."""

import hashlib
import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from groundwire_contracts.base import Relayed, Strict, is_unset
from groundwire_contracts.images import Image
from groundwire_contracts.internal.conversation import Turn, TurnRole, read_call, read_turns
from groundwire_contracts.internal.model_reply import ModelReply
from groundwire_contracts.languages import Language
from groundwire_contracts.unread import Unread

RUN_ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
TOOL_NAME_PATTERN = r"^[a-z][a-z0-9_-]{0,63}$"
DEFAULT_COLLECTION = "default"
MOST_TAGS, LONGEST_TAG = 16, 200
NO_PROFILE = "none"


def _is_unicode(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise ValueError(f"character {error.start} is half of a surrogate pair") from None
    return text


def _is_not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it must be a number")
    return value


def _as_json(content: object) -> object:
    """A tool's result as text, for callers that pass the object itself."""
    return (
        json.dumps(content, ensure_ascii=False, default=str)
        if isinstance(content, dict)
        else content
    )


Unicode = Annotated[str, AfterValidator(_is_unicode)]
RunId = Annotated[str, Field(pattern=RUN_ID_PATTERN)]
CollectionName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")]
ProfileName = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,63}$")]
ToolName = Annotated[str, Field(pattern=TOOL_NAME_PATTERN)]
TagName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
TagValue = Annotated[str, Field(max_length=LONGEST_TAG, pattern=r"^[^\x00-\x1f\x7f]*$")]
Tags = Annotated[dict[TagName, TagValue], Field(max_length=MOST_TAGS)]
Label = Annotated[str, Field(max_length=1000)] | StrictInt
Count = Annotated[int, Field(ge=0, le=10**12), BeforeValidator(_is_not_boolean)]
Dollars = Annotated[Decimal, Field(ge=0, le=10**12, decimal_places=9)]
Sensitivity = (
    Literal["balanced", "cautious", "strict"] | Annotated[float, Field(gt=0, lt=1, strict=True)]
)
Policy = Literal["annotate", "correct", "block"]
Priority = Literal["interactive", "batch"]
OnUnchecked = Literal["pass", "block"]
ApiName = Literal["chat_completions", "responses", "messages"]


class Source(Strict):
    """A text to check against: prose, Markdown or JSON."""

    id: Annotated[str, Field(min_length=1, max_length=1000)]
    text: Unicode
    unread: Annotated[tuple[Unread, ...], Field(max_length=20, exclude_if=is_unset)] = ()
    """What the text lacks of the file that it was read from. The report warns of each part."""
    ocr_pages: Annotated[tuple[int, ...], Field(max_length=10_000, exclude_if=is_unset)] = ()
    """The pages that OCR read, from 1. A form feed in the text ends a page."""


class Message(Relayed):
    """A message of OpenAI's or Anthropic's API, or an item of the Responses API."""

    role: Literal["system", "developer", "user", "assistant", "tool", "function"] | None = None
    """An item with a `type`, such as `function_call`, needs none."""
    content: Annotated[Unicode | list[dict[str, Any]] | None, BeforeValidator(_as_json)] = None

    @property
    def text(self) -> str:
        """The message's text parts, joined."""
        if not isinstance(self.content, list):
            return self.content or ""
        texts = (part.get("text") for part in self.content)
        return "\n\n".join(text for text in texts if isinstance(text, str))

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        fields = dict(self)
        kind = fields.get("type")
        if not self.role and not (kind == "reasoning" or "_" in str(kind)):
            raise ValueError("it needs a role")
        _is_unicode(json.dumps(fields, ensure_ascii=False, default=str))
        return self


class ToolCall(Strict):
    """A call that a model proposes. OpenAI's, Anthropic's and LangChain's shapes are read too."""

    name: Annotated[Unicode, Field(min_length=1, max_length=1000)]
    arguments: Unicode
    """A JSON object, or its text."""
    id: Annotated[Unicode, Field(max_length=1000)] = ""
    """The model's own id for the call. It comes back unchanged."""

    @model_validator(mode="before")
    @classmethod
    def _from_any_api(cls, given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        inner = given.get("function") or given.get("custom")
        keys = {*given, *(inner if isinstance(inner, dict) else ())}
        if keys.isdisjoint({"arguments", "input", "args"}):
            raise ValueError("it needs `arguments`")
        call = read_call(given)
        return {"name": call.tool, "arguments": call.text, "id": call.call_id}


def named(sources: list[str | Source]) -> list[Source]:
    """The sources, each with an id. A plain text gets its position, counting from 1."""
    return [
        Source(id=str(position), text=source) if isinstance(source, str) else source
        for position, source in enumerate(sources, start=1)
    ]


class Budget(Strict):
    """Limits for one run. They can lower the operator's settings, never raise them."""

    deadline_s: (
        Annotated[float, Field(gt=0, allow_inf_nan=False), BeforeValidator(_is_not_boolean)] | None
    ) = None
    """Seconds from the moment that the router admits the run."""
    claims: Count | None = None
    """The number of claims to verify, including those that a correction writes."""
    correction_rounds: Count | None = None
    """Rounds of editing before what still fails is removed."""
    retries: Count | None = None
    """Further attempts at each step that fails, or whose replica dies."""
    query_rewrites: Count | None = None
    tool_calls: Count | None = None
    """The number of distinct tool look-ups, cached or not. The calculator is not counted."""
    model_calls: Count | None = None
    """Calls to a language model. The local entailment models do not count."""
    tokens: Count | None = None
    cost_usd: Dollars | None = None
    plan_rounds: Count | None = None
    """How many times the agent's planner may hand out tasks."""
    agent_turns: Count | None = None
    """The number of turns for all sub-agents together."""
    review_cycles: Count | None = None


class Request(Strict):
    """What every kind of request has."""

    run_id: RunId | None = None
    """Names the result's subject and makes a retry idempotent. A raw publisher must set it."""
    id: Label | None = None
    """The caller's own label. It comes back unchanged."""
    tags: Annotated[Tags, Field(exclude_if=is_unset)] = {}
    """Short texts by name, such as `{"app": "shop"}`, by which the history finds the run."""
    thread_id: RunId | None = None
    """The conversation that this request belongs to. A question may follow up on its last."""
    sensitivity: Sensitivity | None = None
    """A preset, or the risk from which a claim fails. The default is the operator's."""
    profile: Annotated[ProfileName | None, Field(exclude_if=is_unset)] = None
    """A profile that `groundwire tune` fitted, or `none`. The default is the operator's."""
    tools: Annotated[list[ToolName], Field(max_length=16)] = []
    """Tools to ask about whatever other evidence leaves open. The operator must enable them."""
    language: Language | None = None
    """The language of the reasons. By default, each reason is in the language of its claim."""
    budget: Budget = Budget()

    def fingerprint(self) -> str:
        """A hash of the request. Defaults are left out, so a new field does not change it."""
        fields = self.model_dump(mode="json", exclude_defaults=True)
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()


class WithEvidence(Request):
    """A request that carries the evidence for its answer."""

    sources: list[Unicode | Source] = []
    """A plain text gets its position as its id, counting from 1."""
    messages: list[Message] = []
    """The conversation before the answer. Its system messages, calls and results are evidence."""
    collection: CollectionName | None = None
    """A collection to search for each claim that the sources leave unsettled."""
    tool_definitions: Annotated[list[dict[str, Any]], Field(exclude_if=is_unset)] = []
    """The tools that the model was offered. A call may use what their schemas list or preset."""

    @model_validator(mode="after")
    def _source_ids_differ(self) -> Self:
        seen = set()
        for source in self.named_sources():
            if source.id in seen:
                raise ValueError(f"two sources have the id {source.id!r}")
            seen.add(source.id)
        return self

    def named_sources(self) -> list[Source]:
        """The sources, each under the id that evidence will cite."""
        return named(self.sources) + self._said_by("system", "result", "document")

    def users_words(self) -> list[Source]:
        """The user's messages, as sources."""
        return self._said_by("user")

    def _said_by(self, *roles: TurnRole) -> list[Source]:
        turns = (turn for turn in turns_of(self) if turn.role in roles)
        return [Source(id=turn.id, text=turn.text) for turn in turns if turn.text.strip()]


def turns_of(request: WithEvidence) -> list[Turn]:
    """The request's messages in one form, whichever API they are from."""
    return read_turns(map(dict, request.messages))  # A method would make `Turn` public.


class CheckRequest(WithEvidence):
    """Check an answer against its sources."""

    question: Unicode | None = None
    """By default, the user's last message."""
    tool_calls: Annotated[list[ToolCall], Field(max_length=128, exclude_if=is_unset)] = []
    """The calls that the model proposes with its answer. Their arguments are checked."""
    answer: Unicode
    """It may be empty or null if there are `tool_calls`."""
    context: Unicode = ""
    """The earlier part of the same answer. It is used to resolve pronouns, and is not checked."""
    fix: bool = False

    @model_validator(mode="before")
    @classmethod
    def _as_an_api_gives_them(cls, given: object) -> object:
        """A model's message has null for the text or the calls that it lacks."""
        if not (isinstance(given, Mapping) and "tool_calls" in given):
            return given
        if given["tool_calls"] is None:
            return {**given, "tool_calls": []}
        return {**given, "answer": ""} if given.get("answer") is None else given

    @field_validator("answer")
    @classmethod
    def _says_something(cls, answer: str, info: ValidationInfo) -> str:
        # Calls that are not valid are missing from `data`, and have an error of their own.
        if not (answer.strip() or info.data.get("tool_calls", True)):
            raise ValueError("it is empty, so there is nothing to check")
        return answer


class ChatRequest(WithEvidence):
    """Internal: a call to a model that the gateway's proxy hands to the router."""

    tags: Annotated[dict[TagName, TagValue], Field(max_length=MOST_TAGS + 1)] = {}
    """The caller's, and `model`."""
    body: str
    """The caller's JSON, for the model's server."""
    api: ApiName = "chat_completions"
    headers: dict[str, str] = {}
    """The caller's headers that go to the model's server."""
    reply: ModelReply | None = None
    """The model's reply, if the gateway has relayed it already. It is then only checked."""
    has_unseen_evidence: bool = False
    """Whether the model reads something that `messages` lacks."""
    stream: bool
    policy: Policy
    on_unchecked: OnUnchecked
    not_after: float
    """The Unix time at which the gateway stops waiting for the run to begin."""


class AskRequest(Request):
    """Answer a question from a collection or from tools, or refuse."""

    question: Unicode
    collection: CollectionName | None = None
    """The collection to search. If null and there are no tools, the one called `default`."""
    stream: Literal["hold", "retract"] | None = None
    """How events carry the answer: `hold` sends checked sentences, `retract` sends text at once."""
    escalate: bool = False
    """Send a refusal to a reviewer."""
    agent: bool = False
    """Let a language model plan several steps."""
    images: Annotated[list[Image], Field(max_length=8)] = []
    """For the agent: PNG, JPEG, GIF or WebP, in base64 or as a data URL."""

    @model_validator(mode="after")
    def _images_need_the_agent(self) -> Self:
        if self.images and not self.agent:
            raise ValueError("only the agent reads images, so set `agent` too")
        return self

    @field_validator("question")
    @classmethod
    def _asks_something(cls, question: str) -> str:
        if not question.strip():
            raise ValueError("it is empty, so there is nothing to answer")
        return question


AnyRequest = CheckRequest | AskRequest | ChatRequest
