"""The public names. Each has to keep working for good, so adding one is a decision."""

from types import ModuleType

import pytest

import groundwire
import groundwire_contracts

PUBLIC = {
    groundwire: """
        AskRequest AskResult AsyncClient Budget BusyError CheckRequest Client CollectionInfo
        ConflictError DocumentInfo ErrorResult GivenFeedback GroundwireError HistoryStats
        IngestReport InvalidRequestError LimitExceededError ModelUnavailableError NotFoundError
        Report RunPage RunRecord RunSummary SettingsError Source UnavailableError
        UnknownCollectionError UnknownProfileError
    """,
    groundwire_contracts: """
        AcceptedEvent AnswerDeltaEvent AskRequest AskResult Budget
        BudgetSpentEvent CheckRequest CheckedArgument CheckedCall Claim ClaimEvent
        ContentRetractedEvent Correction CorrectionEvent Edit Error ErrorEvent ErrorResult Event
        Evidence HypothesesEvent PassagesEvent ReasoningDeltaEvent Report ResultEvent Review
        ReviewDecidedEvent ReviewRequestedEvent SafetyNoticeEvent SecondOpinion Skipped Source
        Span StageEvent StageUsage Step TaskEvent Tool ToolCall ToolCallEvent ToolResultEvent
        Unread Usage UsageEvent VerdictEvent
    """,
}


@pytest.mark.parametrize("package", PUBLIC, ids=lambda package: package.__name__)
def test_the_exports(package: ModuleType) -> None:
    assert package.__all__ == PUBLIC[package].split()
    assert [getattr(package, name).__name__ for name in package.__all__] == package.__all__
    assert not hasattr(package, "Settings")
