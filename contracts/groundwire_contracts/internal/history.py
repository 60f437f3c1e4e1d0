"""What the router tells the history of an ended run, and the calls that read or change it."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from groundwire_contracts.base import Relayed, Tolerant
from groundwire_contracts.history import (
    Feedback,
    Flow,
    GivenFeedback,
    HistoryStats,
    Interval,
    PublicResult,
    RunFilter,
    RunPage,
    RunRecord,
)
from groundwire_contracts.internal.conversation import Turn
from groundwire_contracts.requests import RunId, Source
from groundwire_contracts.results import Error

LabelledRow = dict[str, Any]
"""A row of a file that `groundwire eval` reads."""
MOST_PER_PAGE = 200
Owner = Annotated[str, Field(pattern=r"^[0-9a-f]{0,32}$")]
"""A hash of an API key. Empty if no key was used."""


class Submitter(Relayed):
    """The key that started a run, and the id by which its holder knows the run."""

    owner: Owner
    run_id: RunId


class Texts(Tolerant):
    """What a run was given, beyond what its result shows."""

    question: str = ""
    answer: str = ""
    context: str = ""
    sources: list[Source] = []
    """The request's own, without those that are turns."""
    turns: list[Turn] = []
    cited: list[str] = []
    """For a question, the passage of each citation."""
    collection: str | None = None
    decisions: list[LabelledRow] = []
    """What its reviewers decided."""


class EndedRun(Tolerant):
    """The message that the history records. It is also the stored form."""

    bus_id: RunId
    submitter: Submitter | None = None
    flow: Flow
    ended_at: datetime
    """When the bus stored the result. With `bus_id`, it identifies the run."""
    result: PublicResult
    texts: Texts | None
    """Null if they are not kept. The result's texts are then empty too."""


class Viewer(Tolerant):
    """Who makes a call."""

    name: str
    owner: Owner = ""
    sees_all: bool = True


class _Call(Tolerant):
    viewer: Viewer


class SearchCall(_Call):
    """A call about the runs that a filter selects."""

    filter: RunFilter = RunFilter()


class PagedCall(SearchCall):
    """A call about one page of them."""

    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,18}$")] | None = None
    limit: Annotated[int, Field(ge=1, le=MOST_PER_PAGE)] = 50


class ListRuns(PagedCall):
    """Lists runs, newest first."""

    kind: Literal["list_runs"] = "list_runs"


class ListLabels(PagedCall):
    """Lists the labelled rows of the runs that have any."""

    kind: Literal["list_labels"] = "list_labels"


class CountRuns(SearchCall):
    """Counts runs by period, verdict and kind of fault."""

    kind: Literal["count_runs"] = "count_runs"
    interval: Interval = "day"
    time_zone: Annotated[str, Field(max_length=100)] = "UTC"


class RunCall(_Call):
    """A call about one run."""

    run_id: RunId
    bus_id: str
    """What `run_id` is on the bus if the run is the viewer's own."""
    is_on_the_bus: bool = False
    """Whether the bus holds such a run, live or ended. The history fills this in."""


class ReadRun(RunCall):
    """Reads a run's record."""

    kind: Literal["read_run"] = "read_run"


class LocateRun(RunCall):
    """Says where a run's events are, if the viewer may read them."""

    kind: Literal["locate_run"] = "locate_run"


class DeleteRun(RunCall):
    """Deletes a run, with its feedback."""

    kind: Literal["delete_run"] = "delete_run"


class GiveFeedback(RunCall):
    """Stores feedback, in place of the viewer's earlier one on the same text."""

    kind: Literal["give_feedback"] = "give_feedback"
    feedback: Feedback


class WithdrawFeedback(RunCall):
    """Deletes the viewer's feedback on the answer, or on one claim."""

    kind: Literal["withdraw_feedback"] = "withdraw_feedback"
    claim: Annotated[int, Field(ge=0, le=10**9)] | None = None


AnyRunCall = ReadRun | LocateRun | DeleteRun | GiveFeedback | WithdrawFeedback
HistoryCall = Annotated[ListRuns | ListLabels | CountRuns | AnyRunCall, Field(discriminator="kind")]


class Located(Tolerant):
    """An ended run as the bus knows it, where its result and events may still be."""

    bus_id: str
    run_id: str
    """The id by which its owner knows it."""
    ended_at: datetime


class HistoryReply(Tolerant):
    """The reply to any call. Only the fields that fit the call are set."""

    page: RunPage | None = None
    stats: HistoryStats | None = None
    record: RunRecord | None = None
    feedback: GivenFeedback | None = None
    located: Located | None = None
    rows: list[LabelledRow] = []
    cursor: str | None = None
    """Where the next page of `rows` begins, if there is one."""
    error: Error | None = None
