"""The guard's checks, as a sub-flow of the flows that write.

    the question:  patterns ─▶ a classifier, for what they leave open
    the answer:    find the documents' warnings ─▶ allow, adjust or block
    a refusal:     find the documents' warnings ─▶ choose among them

When one of them has ended, `run.guard` holds the outcome, and the caller decides what follows.
"""

from typing import assert_never

from groundwire_contracts.internal.commands import (
    ClassifyQuestion,
    FindWarnings,
    GuardCommand,
    InspectAnswer,
    ScreenQuestion,
)
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    EvidenceParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import (
    AnswerInspected,
    GuardReply,
    QuestionScreened,
    WarningsFound,
)
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.state.flows import WritingT
from groundwire_services.router.machine.state.run import (
    Step,
    StepId,
)


def screen(run: WritingT) -> WritingT:
    return _send(
        run, ScreenQuestion(**steps.header(run, "screen", "screen"), question=run.question)
    )


def inspect(run: WritingT) -> WritingT:
    """Inspects the newest draft. A cited answer gets the safety warnings of its collection."""
    run, collection = _without_notices(run, is_for_refusal=False), run.evidence.collection
    if not (collection and run.citations):
        return _inspect(run, ChunksParcel(content=[]))
    command = FindWarnings(
        **steps.header(run, "warnings"),
        collection=collection,
        question=run.question,
        answer=run.draft.text,
        citations=run.citations,
    )
    return _send(run, command)


def warn_with_refusal(run: WritingT, nearest: list[PassagesParcel]) -> WritingT:
    """Finds safety notices for a refusal: someone who gets no answer may go ahead without one."""
    if not (collection := run.evidence.collection):
        return run
    header = steps.header(run, "warnings")
    command = FindWarnings(**header, collection=collection, question=run.question, nearest=nearest)
    return _send(_without_notices(run, is_for_refusal=True), command)


def on_reply(run: WritingT, reply: GuardReply) -> WritingT:
    match reply:
        case QuestionScreened(hypotheses=[]):
            return run.with_guard(concern=reply.concern)
        case QuestionScreened():
            header = steps.header(run, "classify")
            return _send(
                run, ClassifyQuestion(**header, question=run.question, hypotheses=reply.hypotheses)
            )
        case WarningsFound(refusal_citations=refusal_citations) if run.guard.is_for_refusal:
            return _choose_notices(run, reply) if refusal_citations else run
        case WarningsFound():
            return _inspect(run, reply.chunks, reply.closest)
        case AnswerInspected(constraint=constraint):
            return run.with_guard(
                concern=reply.concern or run.guard.concern,
                may_adjust=constraint is not None,
                constraints=[*run.guard.constraints, *filter(None, [constraint])],
                notices=reply.notices,
            )
    assert_never(reply)


def try_adjusting(run: WritingT) -> tuple[WritingT, bool]:
    """Lifts the concern if the answer may be written again, and returns whether it may."""
    if not run.guard.may_adjust:
        return run, False
    run, granted = budget.take(run, "correction_rounds", 1)
    lifted = run.with_guard(concern=None, may_adjust=False).replace(epoch=run.epoch + 1)
    return (lifted, True) if granted else (run, False)


def abandon(run: WritingT, _: Step, reason: Message) -> WritingT:
    return run.with_warning(reason).with_guard(has_failed=True)


def _without_notices(run: WritingT, *, is_for_refusal: bool) -> WritingT:
    return run.with_guard(is_for_refusal=is_for_refusal, notices=EvidenceParcel(content=[]))


def _choose_notices(run: WritingT, found: WarningsFound) -> WritingT:
    command = InspectAnswer(
        **steps.header(run, "inspect"),
        question=run.question,
        answer=TextParcel(content=""),
        citations=found.refusal_citations,
        warnings=found.chunks,
        closest=found.closest,
    )
    return _send(run, command)


def _inspect(run: WritingT, warnings: ChunksParcel, closest: int = 0) -> WritingT:
    command = InspectAnswer(
        **steps.header(run, "inspect", "inspect"),
        question=run.question,
        answer=run.draft.text,
        citations=run.citations,
        warnings=warnings,
        closest=closest,
        sources=run.evidence.sources,
    )
    return _send(run, command)


def _send(run: WritingT, command: GuardCommand) -> WritingT:
    return steps.send(run, StepId(owner="guard"), command, abandon)
