"""What happens in a run, in order. Ignore types and fields that you do not know."""

from typing import Any, Literal

from groundwire_contracts.base import Tolerant
from groundwire_contracts.results import Claim, Edit, Error, Evidence, Review, Usage


class Event(Tolerant):
    """Something that happened in a run."""

    type: str
    run_id: str = ""
    number: int = 0
    """The event's position in its run, from 1, with no gaps."""
    task: int | None = None
    """The sub-agent task that the event belongs to. Its claims are the task's, not the answer's."""


class AcceptedEvent(Event):
    """The run has started."""

    type: Literal["accepted"] = "accepted"
    trace_id: str | None = None
    request: dict[str, Any] | None = None
    """For a question, the fields needed to ask it again, without its thread and images."""


class StageEvent(Event):
    """A service has been given a step of the run."""

    type: Literal["stage"] = "stage"
    stage: str
    service: str


class ReasoningDeltaEvent(Event):
    """The next piece of a language model's reasoning, which is never checked."""

    type: Literal["reasoning_delta"] = "reasoning_delta"
    text: str


class AnswerDeltaEvent(Event):
    """The next piece of the answer. Append it to the text so far."""

    type: Literal["answer_delta"] = "answer_delta"
    text: str


class ContentRetractedEvent(Event):
    """Text was withdrawn. The answer is now `answer[:start] + replacement + answer[end:]`."""

    type: Literal["content_retracted"] = "content_retracted"
    start: int
    end: int
    replacement: str = ""


class ToolCallEvent(Event):
    """A tool has been called."""

    type: Literal["tool_call"] = "tool_call"
    tool: str
    arguments: dict[str, Any]


class ToolResultEvent(Event):
    """The result of the latest tool call of the same task."""

    type: Literal["tool_result"] = "tool_result"
    tool: str
    sources: list[str] = []
    error: str | None = None


class TaskEvent(Event):
    """The planner has given a task to a sub-agent."""

    type: Literal["task"] = "task"
    role: str
    """`research`, `diagnosis` or `perception`."""
    text: str


class Hypothesis(Tolerant):
    """A possible cause that a language model proposes in a diagnosis. It is not checked."""

    id: int
    parent: int | None
    cause: str
    status: Literal["open", "likely", "ruled_out"]
    evidence_for: list[Evidence]
    evidence_against: list[Evidence]


class HypothesesEvent(Event):
    """The current tree of hypotheses of a diagnosis."""

    type: Literal["hypotheses"] = "hypotheses"
    hypotheses: list[Hypothesis]


class PassagesEvent(Event):
    """The relevant passages that a search found."""

    type: Literal["passages"] = "passages"
    passages: list[Evidence]


class ClaimEvent(Event):
    """A claim has been found in the text, and awaits its verdict."""

    type: Literal["claim"] = "claim"
    round: int
    """0 for the text as it was sent or written, and then one more for each correction."""
    text: str
    start: int
    end: int


class VerdictEvent(Event):
    """The verdict on a claim. A later verdict for the same range and round replaces it."""

    type: Literal["verdict"] = "verdict"
    round: int
    claim: Claim


class CorrectionEvent(Event):
    """The answer after a correction round. The new text has not been checked yet."""

    type: Literal["correction"] = "correction"
    round: int
    text: str
    edits: list[Edit]


class SafetyNoticeEvent(Event):
    """A warning from the documents, to show with the answer."""

    type: Literal["safety_notice"] = "safety_notice"
    notice: Evidence


class ReviewRequestedEvent(Event):
    """The run has paused for a reviewer."""

    type: Literal["review_requested"] = "review_requested"
    review_id: str
    reasons: list[str]


class ReviewDecidedEvent(Event):
    """A review has ended with a decision, or has expired."""

    type: Literal["review_decided"] = "review_decided"
    review: Review


class BudgetSpentEvent(Event):
    """One of the run's budgets has run out."""

    type: Literal["budget_spent"] = "budget_spent"
    budget: str


class UsageEvent(Event):
    """What the run has consumed."""

    type: Literal["usage"] = "usage"
    usage: Usage


class ErrorEvent(Event):
    """The last event of a run that could not finish."""

    type: Literal["error"] = "error"
    error: Error


class ResultEvent(Event):
    """The last event of a run that finished."""

    type: Literal["result"] = "result"
    result: dict[str, Any]
    """The result as published on its own subject. On the bus, a large result is a reference."""


class ChunkEvent(Event):
    """Internal: a chunk that opens a proxied stream, or leads up to its text."""

    type: Literal["chunk"] = "chunk"
    raw: str
    headers: dict[str, str] = {}
    """The server's headers that go to the caller."""
