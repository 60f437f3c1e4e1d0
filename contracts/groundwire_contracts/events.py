"""What happens in a run, in order. Ignore types and fields that you do not know."""

from typing import Any, Literal

from groundwire_contracts.base import Tolerant
from groundwire_contracts.results import Claim, Edit, Error, Evidence, Review, Usage


class Event(Tolerant):
    type: str
    run_id: str = ""
    number: int = 0
    """From 1, with no gap."""
    task: int | None = None
    """The sub-agent's task that it belongs to. Its claims are then findings, not the answer's."""


class AcceptedEvent(Event):
    type: Literal["accepted"] = "accepted"
    trace_id: str | None = None
    request: dict[str, Any] | None = None
    """Of a question, what is needed to ask it again, but for its thread and its images."""


class StageEvent(Event):
    """A service has been set to work."""

    type: Literal["stage"] = "stage"
    stage: str
    service: str


class ReasoningDeltaEvent(Event):
    """A model's thinking. It is never checked."""

    type: Literal["reasoning_delta"] = "reasoning_delta"
    text: str


class AnswerDeltaEvent(Event):
    """Append it to the answer."""

    type: Literal["answer_delta"] = "answer_delta"
    text: str


class ContentRetractedEvent(Event):
    """`answer[:start] + replacement + answer[end:]`, of the answer as it stands."""

    type: Literal["content_retracted"] = "content_retracted"
    start: int
    end: int
    replacement: str = ""


class ToolCallEvent(Event):
    type: Literal["tool_call"] = "tool_call"
    tool: str
    arguments: dict[str, Any]


class ToolResultEvent(Event):
    """Of the last call of the same task."""

    type: Literal["tool_result"] = "tool_result"
    tool: str
    sources: list[str] = []
    error: str | None = None


class TaskEvent(Event):
    """The planner has sent a sub-agent to work."""

    type: Literal["task"] = "task"
    role: str
    """`research`, `diagnosis` or `perception`."""
    text: str


class Hypothesis(Tolerant):
    """A model's, and unchecked."""

    id: int
    parent: int | None
    cause: str
    status: Literal["open", "likely", "ruled_out"]
    evidence_for: list[Evidence]
    evidence_against: list[Evidence]


class HypothesesEvent(Event):
    """A diagnosis's tree, as it now stands."""

    type: Literal["hypotheses"] = "hypotheses"
    hypotheses: list[Hypothesis]


class PassagesEvent(Event):
    """The relevant ones of a search."""

    type: Literal["passages"] = "passages"
    passages: list[Evidence]


class ClaimEvent(Event):
    type: Literal["claim"] = "claim"
    round: int
    """0 for the text as it was sent or written, and then one more for each correction."""
    text: str
    start: int
    end: int


class VerdictEvent(Event):
    """A later one for the same range and round replaces it."""

    type: Literal["verdict"] = "verdict"
    round: int
    claim: Claim


class CorrectionEvent(Event):
    """Its text has yet to be checked."""

    type: Literal["correction"] = "correction"
    round: int
    text: str
    edits: list[Edit]


class SafetyNoticeEvent(Event):
    type: Literal["safety_notice"] = "safety_notice"
    notice: Evidence


class ReviewRequestedEvent(Event):
    type: Literal["review_requested"] = "review_requested"
    review_id: str
    reasons: list[str]


class ReviewDecidedEvent(Event):
    type: Literal["review_decided"] = "review_decided"
    review: Review


class BudgetSpentEvent(Event):
    type: Literal["budget_spent"] = "budget_spent"
    budget: str


class UsageEvent(Event):
    type: Literal["usage"] = "usage"
    usage: Usage


class ErrorEvent(Event):
    """The last event of a run that could not finish."""

    type: Literal["error"] = "error"
    error: Error


class ResultEvent(Event):
    """The last event of any other."""

    type: Literal["result"] = "result"
    result: dict[str, Any]
    """As on the result's subject, so on the bus a large one is a reference."""


class ChunkEvent(Event):
    """Internal: a chunk of a proxied stream, as its server sent it."""

    type: Literal["chunk"] = "chunk"
    raw: str
