"""The ask flow: corrective retrieval.

                    ┌─ failed ─┐
                    ▼          │
    retrieve ─▶ write ─▶ the check flow ─▶ judge ─▶ answer
     ▲   │        │                          │
     │   ▼        ▼                          ▼
     └─ reword ◀── nothing relevant, nothing to write, or no answer to the question
         │
         └─▶ refuse, when the rewordings are spent

A follow-up is first made to stand alone, and that is all that its conversation is used for. The
guard then screens the question, and it inspects the answer last.
With tools, a question that the collection cannot answer goes round again with them in its place.
Nothing is written without a relevant passage, and nothing is judged unless every claim of it is
supported. A refusal is worded when the result is assembled, and the guard only adds its notices.
"""

from typing import Any, assert_never

from groundwire_contracts.internal.commands import (
    AnyCommand,
    GradePassages,
    JudgeAnswer,
    ResolveQuestion,
    RetrievePassages,
    RewordQuery,
    SearchTools,
    WriteAnswer,
)
from groundwire_contracts.internal.parcels import ChunksParcel, PassagesParcel, TextParcel
from groundwire_contracts.internal.replies import (
    AnswerJudged,
    AnswerWritten,
    AskReply,
    PassagesRetrieved,
    QueryReworded,
    QuestionResolved,
    ToolsSearched,
)
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import guard, streaming
from groundwire_services.router.machine.state import Asking, Run, Turn


def start(run: Run) -> Run:
    if history := _asking(run).history:
        header = steps.header(run, "resolve", "resolve")
        command = ResolveQuestion(**header, question=run.question, history=history)
        return steps.send(run, command, cut_short)
    return _screen(run)


def on_screened(run: Run) -> Run:
    if guard.of(run).concern or guard.of(run).has_failed:
        return _stopped_by_guard(run)
    return run if run.agency else search(run)


def search(run: Run) -> Run:
    return _retrieve(run) if run.collection else _turn_to_tools(run)


def write_from(run: Run, passages: PassagesParcel, findings: TextParcel) -> Run:
    return _write(run.but(asking=_asking(run).but(passages=passages, findings=findings)))


def on_reply(run: Run, reply: AskReply) -> Run:
    asking = _asking(run)
    latest = asking.query
    match reply:
        case QuestionResolved(question=question):
            if question:
                turn = Turn(name="resolve", ok=True, query=0)
                run = after(run.but(question=question), turn, queries=[question])
            return _screen(run)
        case PassagesRetrieved(relevant=relevant, graded=graded):
            turn = Turn(
                name="retrieve", ok=relevant > 0, query=latest, counts=(relevant, len(graded))
            )
            run = after(run, turn, passages=reply.passages, graded=[*asking.graded, *graded])
            run = run.but(asking=_asking(run).but(nearest=asking.nearest or reply.passages))
            return _write(run) if relevant else _reword(run)
        case ToolsSearched(found=found):
            turn = Turn(name="consult", ok=found > 0, query=latest, counts=(found,))
            run = after(run, turn, cut_short=asking.cut_short or reply.is_partial)
            if not found:
                return run if reply.is_partial else _reword(run)
            return _grade(run, reply.chunks)
        case QueryReworded(query=query):
            if query is None:
                return _turn_to_tools(after(run, Turn(name="reword", ok=False)))
            turn = Turn(name="reword", ok=True, query=len(asking.queries))
            run = after(run, turn, queries=[*asking.queries, query], query=turn.query)
            return _search_tools(run) if asking.in_tools else _retrieve(run)
        case AnswerWritten(written=written):
            if written is None:
                return _reword(after(run, Turn(name="write", ok=False)))
            run = after(run, Turn(name="write", ok=True), citations=written.citations)
            return streaming.check_whole(run, written.answer)
        case AnswerJudged(answers_it=answers_it):
            run = after(run, Turn(name="judge", ok=answers_it))
            return _inspect(run) if answers_it else _reword(run)
        case _:
            assert_never(reply)


def on_checked(run: Run) -> Run:
    """The check flow has ended, corrections and all."""
    asking, draft = _asking(run), run.drafts[-1]
    if run.is_edited:  # A person's answer goes out with whatever verdict it gets.
        return _inspect(after(run, Turn(name="check", ok=not (draft.failed or draft.unchecked))))
    is_quoted = len(run.drafts) == 1 and "write" not in run.model_stages
    is_emptied = not (draft.total or is_quoted)
    is_grounded = not (is_emptied or draft.failed or draft.unchecked or draft.abandoned)
    turn = Turn(name="check", ok=is_grounded)
    if is_grounded:
        return _judge(after(run, turn))
    if draft.abandoned or run.given_up:
        return after(run, turn, cut_short=True)
    run = after(run, turn, rejected=[*asking.rejected, asking.citations])
    run, may_write_again = budget.take(run, "correction_rounds", 1)
    return _write(run) if may_write_again else _reword(run)


def on_inspected(run: Run) -> Run:
    asking, guarded = _asking(run), guard.of(run)
    if guarded.is_for_refusal:
        return run
    if not (guarded.concern or guarded.has_failed):
        return run.but(asking=asking.but(answered=True))
    run, goes_again = (run, False) if run.is_edited else guard.try_adjusting(run)
    if not goes_again:
        return _stopped_by_guard(run)
    rejected = [*asking.rejected, asking.citations]
    return _write(after(run, Turn(name="guard", ok=False), rejected=rejected))


def with_more_evidence(run: Run, chunks: ChunksParcel) -> Run:
    return _grade(run.but(asking=_asking(run).but(answered=False, cut_short=False)), chunks)


def cut_short(run: Run, _: AnyCommand, reason: str) -> Run:
    """The refusal then says that the search did not finish, not that there is no answer."""
    return run.with_warning(reason).but(asking=_asking(run).but(cut_short=True, answered=False))


def _screen(run: Run) -> Run:
    return guard.screen(run) if run.guarding else on_screened(run)


def _inspect(run: Run) -> Run:
    return guard.inspect(run) if run.guarding else on_inspected(run)


def _stopped_by_guard(run: Run) -> Run:
    turn, has_failed = Turn(name="guard", ok=False), guard.of(run).has_failed
    return after(run, turn, answered=False, cut_short=has_failed)


def _grade(run: Run, chunks: ChunksParcel) -> Run:
    header = steps.header(run, "grade", "grade")
    return steps.send(run, GradePassages(**header, question=run.question, chunks=chunks), cut_short)


def _retrieve(run: Run) -> Run:
    assert run.collection
    command = RetrievePassages(
        **steps.header(run, "retrieve", "grade"),
        collection=run.collection,
        query=_asking(run).queries[-1],
        question=run.question,
        graded=_asking(run).graded,
    )
    return steps.send(run, command, cut_short)


def _turn_to_tools(run: Run) -> Run:
    """With the question as it was asked: the rewordings were in the collection's terms."""
    if not run.tools or _asking(run).in_tools:
        return guard.warn_with_refusal(run)
    return _search_tools(run.but(asking=_asking(run).but(in_tools=True, query=0)))


def _search_tools(run: Run) -> Run:
    asking = _asking(run)
    command = SearchTools(
        **steps.header(run, "consult"),
        tools=run.tools,
        query=asking.queries[asking.query],
        graded=asking.graded,
        allowance=budget.for_tools(run, 1),
    )
    return steps.send(run, command, cut_short)


def _reword(run: Run) -> Run:
    run = streaming.withdraw(run)
    if _asking(run).findings:  # What to do next is for the planner to say.
        return run
    if not budget.left(run, "query_rewrites"):  # How a refusal comes about, so it is no warning.
        return _turn_to_tools(run)
    run, _ = budget.take(run, "query_rewrites", 1)
    asking = _asking(run)
    header = steps.header(run, "reword", "reword")
    command = RewordQuery(**header, tried=asking.queries, nearest=asking.passages)
    return steps.send(run, command, cut_short)


def _write(run: Run) -> Run:
    run = streaming.withdraw(run)
    command = WriteAnswer(
        **steps.header(run, "write", "write"),
        question=run.question,
        passages=_asking(run).passages,
        rejected=_asking(run).rejected,
        constraints=guard.of(run).constraints,
        findings=_asking(run).findings or TextParcel(content=""),
        streams=run.stream is not None,
    )
    return steps.send(run, command, cut_short)


def _judge(run: Run) -> Run:
    citations = _asking(run).citations
    assert citations
    command = JudgeAnswer(
        **steps.header(run, "judge", "judge"),
        question=run.question,
        answer=run.drafts[-1].text,
        citations=citations,
    )
    return steps.send(run, command, cut_short)


def after(run: Run, turn: Turn, **changes: Any) -> Run:
    asking = _asking(run)
    return run.but(asking=asking.but(path=[*asking.path, turn], **changes))


def _asking(run: Run) -> Asking:
    assert run.asking
    return run.asking
