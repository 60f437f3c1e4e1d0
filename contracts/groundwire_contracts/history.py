"""What the history holds of ended runs, how it is searched, and feedback on a run."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from groundwire_contracts.base import Strict, Tolerant
from groundwire_contracts.requests import Label, Source, Tags, Unicode
from groundwire_contracts.results import (
    Annotation,
    AskResult,
    ErrorResult,
    FaultKind,
    Outcome,
    Report,
    Verdict,
)

RunVerdict = Literal[Verdict, Outcome, "error"]
"""A check's or a proxied call's verdict, a question's outcome, or `error`."""
Flow = Literal["check", "ask", "proxy"]
PublicResult = Report | AskResult | Annotation | ErrorResult
Interval = Literal["hour", "day"]


def _as_moment(given: object, parse: ValidatorFunctionWrapHandler) -> datetime:
    unreadable = ValueError("give a real date or time, such as 2026-12-01 or 2026-12-01T09:30Z")
    # pydantic would read 2026 or 20261201 as seconds since 1970, and so select every run.
    if str(given).isdecimal() and len(str(given)) < 10:
        raise unreadable
    try:
        moment: datetime = parse(given)
    except ValidationError:
        raise unreadable from None
    if not 1970 <= moment.year < 9000:
        raise ValueError("its year must be from 1970 to 8999")
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _as_list(given: object) -> object:
    return [given] if isinstance(given, str) else given


Moment = Annotated[datetime, WrapValidator(_as_moment)]


class RunFilter(Strict):
    """Which runs are meant. A run has to meet every field that is given."""

    verdict: Annotated[list[RunVerdict], BeforeValidator(_as_list), Field(max_length=16)] = []
    """Any of these."""
    kind: Annotated[list[FaultKind], BeforeValidator(_as_list), Field(max_length=16)] = []
    """Any of these kinds of fault."""
    tags: Tags = {}
    """All of these."""
    since: Moment | None = None
    """Runs that ended at this time or later. A time with no zone is in UTC."""
    until: Moment | None = None
    """Runs that ended before this time."""
    text: Annotated[Unicode, Field(max_length=200)] = ""
    """Words that are all in the question, the answer or the run's ids."""

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        """Swapped times would select nothing, which looks like a period without faults."""
        if self.since and self.until and self.since > self.until:
            raise ValueError("since is later than until")
        return self


class Feedback(Strict):
    """The truth about a run's answer, or about one of its claims."""

    hallucinated: StrictBool
    """Whether the text is false or unsupported, whatever its verdict was."""
    claim: Annotated[StrictInt, Field(ge=0, le=10**9)] | None = None
    """The index in the report's `claims`, from 0. Null for the whole answer."""
    reference: Annotated[Unicode, Field(max_length=100_000)] | None = None
    """The answer or the claim as it should be."""
    note: Annotated[Unicode, Field(max_length=10_000)] = ""


class GivenFeedback(Tolerant):
    """Feedback as it is stored."""

    hallucinated: bool
    claim: int | None = None
    reference: str | None = None
    note: str = ""
    author: str
    """The start of a hash of the API key, or the operating system's user."""
    given_at: datetime


class RunSummary(Tolerant):
    """An ended run, as a list shows it."""

    run_id: str
    """The run's own id, or its `record_id` if the caller would get another run by that id."""
    record_id: str
    """An id that names this run for anyone who may see it. It works wherever a `run_id` does."""
    id: Label | None
    flow: Flow
    ended_at: datetime
    verdict: RunVerdict
    risk: float | None
    kinds: list[FaultKind]
    """The kinds of fault in its claims and its tool calls."""
    tags: dict[str, str]
    excerpt: str
    """The start of the answer, or of the question if Groundwire was asked one."""
    has_text: bool
    """If false, the texts were not kept, and each is empty."""
    feedback: list[GivenFeedback]
    """Oldest first. For the answer and for each claim, the last one counts."""


class RunRecord(RunSummary):
    """An ended run, with its texts and its result."""

    question: str
    answer: str
    """The text that the claims' offsets refer to."""
    sources: list[Source]
    """The request's sources and messages, under the ids that evidence cites."""
    collection: str | None
    result: PublicResult


class RunPage(Tolerant):
    """One page of runs, newest first."""

    runs: list[RunSummary]
    next: str | None
    """The `cursor` of the next page, if there is one."""


class Period(Tolerant):
    """The runs that ended in one hour or day."""

    start: datetime
    runs: int
    verdicts: dict[str, int]


class HistoryStats(Tolerant):
    """Counts of runs. A count of zero is left out."""

    runs: int
    verdicts: dict[str, int]
    kinds: dict[str, int]
    """The runs with each kind of fault, commonest first."""
    periods: list[Period]
    """Oldest first, with the empty ones."""
