"""The calls of a conversation, each with its arguments, its result and how it ended."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import Source
from groundwire_services.verifier.records.from_json import json_fields
from groundwire_services.verifier.records.passages import field_passages
from groundwire_services.verifier.records.record import Record
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY
from groundwire_shared.text.json_tree import Node, read_json, spoken_key
from groundwire_shared.text.words import terms_of

Outcome = Literal["succeeded", "failed", "empty", "unanswered"]

_LONGEST_ARGUMENT = 6
"""Words."""
_HTTP_ERROR = re.compile(r"(?:HTTP\S* )?[45]\d\d(?: [A-Z]\w|:|$)")
_EXCEPTION = re.compile(r"\w*(?:Error|Exception)\b")
# What the entailment model reads, which is English whatever the language of the claim.
_SENTENCES: dict[tuple[Outcome, bool], str] = {
    ("succeeded", True): "The assistant has done this successfully: {}.",
    ("succeeded", False): "The assistant looked this up: {}.",
    ("failed", True): "The assistant tried this, but it failed and was not done: {}.",
    ("failed", False): "The assistant could not look this up, because of an error: {}.",
    ("empty", False): "The assistant looked this up and found nothing: {}.",
}


@dataclass(frozen=True, eq=False)
class Call:
    tool: str
    """The tool's name as separate words."""
    source: Source
    """The tool's name and its arguments, as in `get_order({"id": 7})`."""
    arguments: Record
    result: Record
    result_id: str
    outcome: Outcome
    is_recent: bool
    """Whether the call was made after the user's last message."""

    @property
    def is_change(self) -> bool:
        """Whether the call changes something, as opposed to looking something up."""
        return _is_change(self.tool)

    def passages(self) -> Iterator[SourcePassage]:
        text, unknown = self.source.text, "The assistant asked for this, with no result yet: {}."
        said = _SENTENCES.get((self.outcome, self.is_change), unknown).format(self.tool or "a call")
        yield SourcePassage(self.source, 0, len(text), said, "call", record=self.arguments)
        documents = read_json(text, text.find("(") + 1, len(text) - 1) or []
        fields = [field for each in documents for field in json_fields(each, self.arguments)]
        passages = field_passages(self.source, fields, self.tool)
        # Long arguments to a tool such as `think` are the assistant's own words, not evidence.
        yield from (passage for passage in passages if self.is_change or _is_short(passage))


def read_calls(turns: Sequence[Turn]) -> list[Call]:
    """The calls, in order. A result without its call counts as a call with no arguments."""
    pairs: list[tuple[Turn | None, Turn | None, int]] = []
    waiting: list[int] = []
    for at, turn in enumerate(turns):
        if turn.role == "call":
            waiting.append(len(pairs))
            pairs.append((turn, None, at))
        elif turn.role == "result":
            own = [w for w in waiting if (call := pairs[w][0]) and call.call_id == turn.call_id]
            if answered := own or waiting:
                waiting.remove(answered[0])
                pairs[answered[0]] = (pairs[answered[0]][0], turn, at)
            else:
                pairs.append((None, turn, at))
    last_said = max((at for at, turn in enumerate(turns) if turn.role == "user"), default=-1)
    return [_call(call, result, at > last_said) for call, result, at in pairs]


def _call(call: Turn | None, result: Turn | None, is_recent: bool) -> Call:
    turn = call or result
    assert turn
    tool = " ".join(spoken_key(turn.tool).replace(".", " ").split())
    arguments = Record(f"{tool} arguments")
    # Without a call to quote, the result stands for it.
    source = Source(id=turn.id, text=f"{turn.tool}({turn.text})" if call else turn.text[:200])
    outcome = _outcome(result, tool) if result else "unanswered"
    described = Record(tool, arguments)
    arguments.children.append(described)
    return Call(tool, source, arguments, described, result.id if result else "", outcome, is_recent)


def _is_short(passage: SourcePassage) -> bool:
    return passage.kind != "prose" and len(passage.value_text.split()) <= _LONGEST_ARGUMENT


def _is_change(tool: str) -> bool:
    """Whether a tool changes something. One with no verb, such as `weather`, is assumed to."""
    return not any(word in ANY.lookups for word in tool.split()[:2])


def _outcome(result: Turn, tool: str) -> Outcome:
    is_change = _is_change(tool)
    text, documents = result.text.strip(), read_json(result.text)
    if result.is_error:
        return "failed"
    if documents is None:
        if ANY.failures.match(text) or _HTTP_ERROR.match(text) or _EXCEPTION.match(text):
            return "failed"
        is_empty = bool(ANY.nothing_found.match(text))
    elif any(_reports_failure(node, tool) for node in documents[0].children):
        return "failed"
    else:
        lists = [n for n in (documents[0], *documents[0].children) if n.kind == "array"]
        is_empty = not documents[0].children or bool(lists and not any(n.children for n in lists))
    return "empty" if is_empty and not is_change else "succeeded"


def _reports_failure(node: Node, tool: str) -> bool:
    key, value, is_change = spoken_key(node.key), str(node.value), _is_change(tool)
    if key in WORDING.error_keys:
        return bool(node.children) or node.value not in (None, False, "", "0")
    # `enrolled: false` from `enrol_pupil` is a failure; `refundable: false` from `refund` is not.
    is_own_verb = is_change and terms_of(key) == terms_of(tool)[:1] != []
    if key in WORDING.success_keys or (
        is_own_verb and not key.endswith(WORDING.possibility_endings)
    ):
        return node.value is False
    if key in ("exit code", "returncode"):
        return value not in ("0", "None")
    # A look-up that finds a declined payment has not failed itself.
    is_status = key in WORDING.status_keys and node.is_scalar
    is_named = ANY.failures.match(spoken_key(value)) if is_change else value.lower() == "error"
    return is_status and bool(is_named or _HTTP_ERROR.match(value))
