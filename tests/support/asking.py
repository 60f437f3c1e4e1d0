"""The ask flow, driven by hand."""

from collections.abc import Iterable

from groundwire_contracts.internal import commands, replies
from groundwire_contracts.internal.parcels import (
    ChunksParcel,
    CitationsParcel,
    EvidenceParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.state.check import Evidence
from groundwire_services.router.machine.state.flows import (
    AskRun,
)
from groundwire_services.router.machine.state.run import (
    Run,
)
from support.machine import Workers, fields, workers


def asked(changes: dict | None = None, flow=AskRun, **budget) -> Run:
    own = {
        "queries": [TextParcel(ref="question")],
        "evidence": Evidence(collection="manuals", sensitivity="balanced"),
    }
    return dispatch.start(flow(**fields(**budget) | own | (changes or {})))


def scripted(script: Iterable[bool] = (), *, right_from_draft: int = 0) -> Workers:
    """Each step of the ask flow takes the script's next outcome, and succeeds once that is over."""
    outcomes, checkers = iter(script), workers(right_from_draft=right_from_draft)

    def reply_to(command):
        if isinstance(command, commands.CheckCommand):
            return checkers(command)
        if isinstance(command, commands.GuardCommand):
            return allowing(command)
        ok, step, to = next(outcomes, True), command.step, command.address
        match command:
            case commands.RetrievePassages() | commands.GradePassages():
                found = PassagesParcel(ref=step)
                return replies.PassagesRetrieved(**to, graded=[step], relevant=ok, passages=found)
            case commands.RewordQuery():
                return replies.QueryReworded(**to, query=TextParcel(ref=step) if ok else None)
            case commands.WriteAnswer():
                cited = CitationsParcel(ref=step)
                written = replies.Written(answer=TextParcel(ref=step), citations=cited)
                return replies.AnswerWritten(**to, written=written if ok else None)
        return replies.AnswerJudged(**to, answers_it=ok)

    return reply_to


def path(run: Run) -> str:
    return " ".join(turn.name + "-" * (not turn.ok) for turn in run.path)


def of_kind(done: list, kind: type) -> list:
    return [command for command in done if isinstance(command, kind)]


def allowing(command):
    if isinstance(command, commands.FindWarnings):
        return replies.WarningsFound(**command.address, chunks=ChunksParcel(ref="warnings"))
    if isinstance(command, commands.InspectAnswer):
        return replies.AnswerInspected(**command.address, notices=EvidenceParcel(ref="notices"))
    return replies.QuestionScreened(**command.address)


def except_for(kind: type, *own, otherwise: Workers | None = None) -> Workers:
    """Each command of this kind takes the next of `own`: a function, or changes to its reply."""
    usual, waiting = otherwise or scripted(), list(own)

    def reply_to(command):
        if not (isinstance(command, kind) and waiting):
            return usual(command)
        reply = waiting.pop(0)
        return reply(command) if callable(reply) else usual(command).model_copy(update=reply)

    return reply_to
