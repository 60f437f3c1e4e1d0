"""The guard's two looks, for the flows that write.

    the question:  patterns ─▶ a classifier, for what they leave open
    the answer:    find the documents' warnings ─▶ allow, adjust or block
    a refusal:     find the documents' warnings ─▶ choose among them

When a look has ended, `run.guarding` says how, and the flow decides what follows.
"""

from typing import assert_never

from groundwire_contracts.internal.commands import (
    AnyCommand,
    ClassifyQuestion,
    FindWarnings,
    InspectAnswer,
    ScreenQuestion,
)
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    CitationsParcel,
    EvidenceParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import (
    AnswerInspected,
    GuardReply,
    QuestionScreened,
    WarningsFound,
)
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.state import Guarding, Run


def screen(run: Run) -> Run:
    command = ScreenQuestion(**steps.header(run, "screen", "screen"), question=run.question)
    return steps.send(run, command, abandon)


def inspect(run: Run) -> Run:
    run = _looking_at(run, refusal=False)
    if not (run.collection and run.asking and run.asking.citations):
        return _inspect(run, ChunksParcel(content=[]))
    command = FindWarnings(
        **steps.header(run, "warnings"),
        collection=run.collection,
        question=run.question,
        answer=run.drafts[-1].text,
        citations=run.asking.citations,
    )
    return steps.send(run, command, abandon)


def warn_with_refusal(run: Run) -> Run:
    """Someone who gets no answer may well go ahead without one."""
    if not (run.guarding and run.collection and run.asking and run.asking.nearest):
        return run
    command = FindWarnings(
        **steps.header(run, "warnings"),
        collection=run.collection,
        question=run.question,
        nearest=[run.asking.nearest, run.asking.passages],
    )
    return steps.send(_looking_at(run, refusal=True), command, abandon)


def on_reply(run: Run, reply: GuardReply) -> Run:
    guarding = of(run)
    match reply:
        case QuestionScreened(suspicions=[]):
            return run.but(guarding=guarding.but(concern=reply.concern))
        case QuestionScreened():
            header = steps.header(run, "classify")
            command = ClassifyQuestion(**header, question=run.question, suspicions=reply.suspicions)
            return steps.send(run, command, abandon)
        case WarningsFound(stand_in=stand_in) if guarding.is_for_refusal:
            return _choose_notices(run, reply.chunks, stand_in) if stand_in else run
        case WarningsFound():
            return _inspect(run, reply.chunks)
        case AnswerInspected(constraint=constraint):
            inspected = guarding.but(
                concern=reply.concern or guarding.concern,
                may_adjust=constraint is not None,
                constraints=[*guarding.constraints, *filter(None, [constraint])],
                notices=reply.notices,
            )
            return run.but(guarding=inspected)
        case _:
            assert_never(reply)


def try_adjusting(run: Run) -> tuple[Run, bool]:
    """If the answer may be written again, the concern is lifted."""
    if not of(run).may_adjust:
        return run, False
    run, granted = budget.take(run, "correction_rounds", 1)
    lifted = run.but(guarding=of(run).but(concern=None, may_adjust=False), epoch=run.epoch + 1)
    return (lifted, True) if granted else (run, False)


def abandon(run: Run, _: AnyCommand, reason: str) -> Run:
    return run.with_warning(reason).but(guarding=of(run).but(has_failed=True))


def of(run: Run) -> Guarding:
    return run.guarding or Guarding()


def _looking_at(run: Run, *, refusal: bool) -> Run:
    return run.but(guarding=of(run).but(is_for_refusal=refusal, notices=EvidenceParcel(content=[])))


def _choose_notices(run: Run, warnings: ChunksParcel, stand_in: CitationsParcel) -> Run:
    command = InspectAnswer(
        **steps.header(run, "inspect"),
        question=run.question,
        answer=TextParcel(content=""),
        citations=stand_in,
        warnings=warnings,
    )
    return steps.send(run, command, abandon)


def _inspect(run: Run, warnings: ChunksParcel) -> Run:
    command = InspectAnswer(
        **steps.header(run, "inspect", "inspect"),
        question=run.question,
        answer=run.drafts[-1].text,
        citations=run.asking.citations if run.asking else None,
        warnings=warnings,
        sources=run.sources,
    )
    return steps.send(run, command, abandon)
