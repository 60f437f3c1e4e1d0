"""The ask flow: corrective retrieval.

                    ┌─ failed ─┐
                    ▼          │
    retrieve ─▶ write ─▶ the check flow ─▶ judge ─▶ answer
     ▲   │        │                          │
     │   ▼        ▼                          ▼
     └─ reword ◀── nothing relevant, nothing to write, or no answer to the question
         │
         └─▶ refuse, when the rewordings are spent

A follow-up is first made to stand alone, and its conversation only steers the search. The guard
then screens the question, and it inspects the answer last.
With tools, a question that the collection cannot answer goes round again with them in its place.
Nothing is written without a relevant passage, and nothing is judged unless every claim of it is
supported. A refusal is worded when the result is assembled, and the guard only adds its notices.
"""

from typing import assert_never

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
from groundwire_contracts.internal.messages import Message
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
from groundwire_services.router.machine.state.check import CheckState, Draft
from groundwire_services.router.machine.state.flows import AskT, PathStep
from groundwire_services.router.machine.state.run import Step, StepId


def start(run: AskT) -> AskT:
    if not run.history:
        return guard.screen(run)
    header = steps.header(run, "resolve", "resolve")
    return _send(run, ResolveQuestion(**header, question=run.question, history=run.history))


def on_screened(run: AskT) -> AskT:
    if run.guard.concern or run.guard.has_failed:
        return _stopped_by_guard(run)
    return run if run.flow == "agent" else search(run)


def search(run: AskT) -> AskT:
    """Searches for the newest query: in the collection first, and then in the tools."""
    if run.in_tools:
        return _search_tools(run)
    if not (collection := run.evidence.collection):
        return _turn_to_tools(run)
    command = RetrievePassages(
        **steps.header(run, "retrieve", "grade"),
        collection=collection,
        query=run.queries[-1],
        question=run.question,
        graded=run.graded,
        history=run.history if any(step.name == "resolve" for step in run.path) else None,
    )
    return _send(run, command)


def write_from(run: AskT, passages: PassagesParcel, findings: TextParcel) -> AskT:
    """Writes an answer from what the agent found."""
    return _write(run.replace(passages=passages, findings=findings))


def on_reply(run: AskT, reply: AskReply) -> AskT:
    match reply:
        case QuestionResolved(question=question):
            if question:
                step = PathStep(name="resolve", ok=True, query=0)
                run = run.after(step, question=question, queries=[question])
            return guard.screen(run)
        case PassagesRetrieved(relevant=relevant, graded=graded, passages=passages):
            counts, nearest = (relevant, len(graded)), run.nearest or passages
            step = PathStep(name="retrieve", ok=relevant > 0, query=run.query, counts=counts)
            run = run.after(step, passages=passages, nearest=nearest, graded=[*run.graded, *graded])
            return _write(run) if relevant else _reword(run)
        case ToolsSearched(found=found):
            step = PathStep(name="consult", ok=found > 0, query=run.query, counts=(found,))
            run = run.after(step, cut_short=run.cut_short or reply.is_partial)
            if found:
                return _grade(run, reply.chunks)
            return run if reply.is_partial else _reword(run)
        case QueryReworded(query=query):
            if query is None:
                return _turn_to_tools(run.after(PathStep(name="reword", ok=False)))
            step = PathStep(name="reword", ok=True, query=len(run.queries))
            return search(run.after(step, queries=[*run.queries, query], query=step.query))
        case AnswerWritten(written=written):
            if written is None:
                return _reword(run.after(PathStep(name="write", ok=False)))
            run = run.after(PathStep(name="write", ok=True), citations=written.citations)
            whole = CheckState(
                fix=True, citations=run.citations, drafts=[Draft(text=written.answer)]
            )
            return streaming.check_whole(run, whole)
        case AnswerJudged(answers_it=answers_it):
            run = run.after(PathStep(name="judge", ok=answers_it), confidence=reply.confidence)
            return guard.inspect(run) if answers_it else _reword(run)
    assert_never(reply)


def on_checked(run: AskT) -> AskT:
    """Goes on once the answer's check has ended, with its corrections."""
    draft = run.draft
    has_passed = not (draft.failed or draft.unchecked)
    if run.review.has_edited:  # A person's answer goes out with whatever verdict it gets.
        return guard.inspect(run.after(PathStep(name="check", ok=has_passed)))
    is_quoted = not draft.is_correction and "write" not in run.model_stages
    is_grounded = has_passed and not draft.abandoned and (draft.total > 0 or is_quoted)
    run = run.after(PathStep(name="check", ok=is_grounded))
    if is_grounded:
        return _judge(run)
    if draft.abandoned or run.failure:
        return run.replace(cut_short=True)
    run, may_write_again = budget.take(_rejecting_answer(run), "correction_rounds", 1)
    return _write(run) if may_write_again else _reword(run)


def on_inspected(run: AskT) -> AskT:
    if run.guard.is_for_refusal:
        return run
    if not (run.guard.concern or run.guard.has_failed):
        return run.replace(answered=True)
    run, goes_again = (run, False) if run.review.has_edited else guard.try_adjusting(run)
    if not goes_again:
        return _stopped_by_guard(run)
    return _write(_rejecting_answer(run.after(PathStep(name="guard", ok=False))))


def with_more_evidence(run: AskT, chunks: ChunksParcel) -> AskT:
    """Tries again with a reviewer's evidence."""
    return _grade(run.replace(answered=False, cut_short=False), chunks)


def cut_short(run: AskT, _: Step, reason: Message) -> AskT:
    """Gives up, with a refusal that says that the search did not finish."""
    return run.with_warning(reason).replace(cut_short=True, answered=False)


def _rejecting_answer(run: AskT) -> AskT:
    return run.replace(rejected=[*run.rejected, run.citations])


def _stopped_by_guard(run: AskT) -> AskT:
    step = PathStep(name="guard", ok=False)
    return run.after(step, answered=False, cut_short=run.guard.has_failed)


def _grade(run: AskT, chunks: ChunksParcel) -> AskT:
    header = steps.header(run, "grade", "grade")
    return _send(run, GradePassages(**header, question=run.question, chunks=chunks))


def _turn_to_tools(run: AskT) -> AskT:
    """Searches the tools for the question as it was asked, or refuses if none are left."""
    if run.evidence.tools and not run.in_tools:
        return _search_tools(run.replace(in_tools=True, query=0))
    return guard.warn_with_refusal(run, [run.nearest, run.passages]) if run.nearest else run


def _search_tools(run: AskT) -> AskT:
    command = SearchTools(
        **steps.header(run, "consult"),
        tools=run.evidence.tools,
        query=run.queries[run.query],
        graded=run.graded,
        allowance=budget.for_tools(run, 1),
    )
    return _send(run, command)


def _reword(run: AskT) -> AskT:
    run = streaming.withdraw(run)
    if run.findings:  # The planner decides what to do next.
        return run
    if not budget.left(run, "query_rewrites"):  # Every refusal spends them, so it is no warning.
        return _turn_to_tools(run)
    run, _ = budget.take(run, "query_rewrites", 1)
    header = steps.header(run, "reword", "reword")
    return _send(run, RewordQuery(**header, tried=run.queries, nearest=run.passages))


def _write(run: AskT) -> AskT:
    run = streaming.withdraw(run)
    command = WriteAnswer(
        **steps.header(run, "write", "write"),
        question=run.question,
        passages=run.passages,
        rejected=run.rejected,
        constraints=run.guard.constraints,
        findings=run.findings or TextParcel(content=""),
        streams=run.stream.mode is not None,
    )
    return _send(run, command)


def _judge(run: AskT) -> AskT:
    assert run.citations
    header, answer = steps.header(run, "judge", "judge"), run.draft.text
    return _send(
        run, JudgeAnswer(**header, question=run.question, answer=answer, citations=run.citations)
    )


def _send(run: AskT, command: AnyCommand) -> AskT:
    return steps.send(run, StepId(owner="ask"), command, cut_short)
