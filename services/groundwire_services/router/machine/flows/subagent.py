"""A sub-agent's loop, within the agent flow.

    (read the images) ─▶ turn ─▶ findings
                         ▲  ├─▶ call a skill ─▶ (search the collection) ─┐
                         │  └─▶ wait for a person ───────────────────────┤
                         └───────────────────────────────────────────────┘

It has one step under way at most. Once it has none and asks nothing, it has finished.
"""

from decimal import Decimal

from groundwire_contracts import ToolResultEvent
from groundwire_contracts.internal.agent import ASK_PERSON, SkillCall, TranscriptEntry
from groundwire_contracts.internal.commands import (
    AnyCommand,
    CallSkill,
    ReadImages,
    RetrievePassages,
    TakeTurn,
)
from groundwire_contracts.internal.parcels import PassagesParcel, TextParcel
from groundwire_contracts.internal.replies import (
    AnyReply,
    PassagesRetrieved,
    SkillCalled,
    TurnTaken,
)
from groundwire_contracts.internal.stages import Stage
from groundwire_services.router.machine import budget, outbox, steps
from groundwire_services.router.machine.state import Agency, Delegate, Run

_MOST_TURNS = 10
_REPEATED = "This very call has been made before, so it was not made again."
_UNANSWERED = "Nobody could tell."


def start(run: Run, delegate: Delegate) -> Run:
    if delegate.task.role != "perception":
        return _turn(run, delegate)
    delegate = delegate.but(log=[TranscriptEntry()])
    header = _header(run, delegate, "look", "perceive")
    command = ReadImages(**header, task=delegate.task, images=agency_of(run).images)
    return _send(run, delegate, command)


def on_reply(run: Run, reply: AnyReply) -> Run:
    delegate = _owner(run, reply.step)
    if isinstance(reply, TurnTaken):
        return _on_turn(run, delegate.but(tree=reply.tree or delegate.tree), reply)
    if isinstance(reply, PassagesRetrieved):
        return _go_on(run, delegate, found=reply.passages if reply.relevant else None)
    assert isinstance(reply, SkillCalled)
    if reply.query and run.collection:
        search = RetrievePassages(
            **_header(run, delegate, "search"),
            collection=run.collection,
            query=reply.query,
            question=reply.query,
        )
        return _send(run, delegate, search)
    if reply.has_loaded and (skill := delegate.calls[-1].skill) not in delegate.loaded:
        # It ran nothing, so to make it again is no repetition.
        delegate = delegate.but(loaded=[*delegate.loaded, skill], calls=delegate.calls[:-1])
    delegate = delegate.but(has_failed=delegate.has_failed or reply.has_failed)
    return _go_on(run, delegate, told=reply.told, found=reply.found)


def waiting(run: Run) -> Delegate | None:
    return next((d for d in run.agency.delegates if d.asks), None) if run.agency else None


def on_observation(run: Run, seen: PassagesParcel | None) -> Run:
    delegate = waiting(run)
    assert delegate
    error = None if seen else _UNANSWERED
    run = outbox.tell(run, ToolResultEvent(task=delegate.number, tool=ASK_PERSON, error=error))
    return _go_on(run, delegate.but(asks=None), told=TextParcel(content=error or ""), found=seen)


def abandon(run: Run, command: AnyCommand, reason: str) -> Run:
    """The other sub-agents go on, and the planner is told."""
    return _keep(run.with_warning(reason), _owner(run, command.step).but(has_failed=True))


def agency_of(run: Run) -> Agency:
    assert run.agency
    return run.agency


def _on_turn(run: Run, delegate: Delegate, turn: TurnTaken) -> Run:
    if delegate.must_finish or not (turn.call or turn.asks):
        has_failed = delegate.has_failed or turn.has_failed or bool(turn.call or turn.asks)
        return _keep(run, delegate.but(findings=turn.findings, has_failed=has_failed))
    delegate = delegate.but(log=[*delegate.log, TranscriptEntry(did=turn.did)])
    if turn.call:
        return _call(run, delegate, turn.call)
    return _keep(run, delegate.but(asks=turn.asks))


def _call(run: Run, delegate: Delegate, call: SkillCall) -> Run:
    if call.fingerprint in (made.fingerprint for made in delegate.calls):
        run = outbox.tell(
            run, ToolResultEvent(task=delegate.number, tool=call.skill, error=_REPEATED)
        )
        return _go_on(run, delegate.but(must_finish=True), told=TextParcel(content=_REPEATED))
    command = CallSkill(
        **_header(run, delegate, "call"),
        tools=run.tools,
        has_collection=bool(run.collection),
        task=delegate.task,
        call=call,
        is_loaded=call.skill in delegate.loaded,
        allowance={"tool_calls": min(Decimal(1), budget.left(run, "tool_calls"))},
    )
    return _send(run, delegate.but(calls=[*delegate.calls, call]), command)


def _go_on(run: Run, delegate: Delegate, **outcome: object) -> Run:
    *earlier, last = delegate.log
    return _turn(run, delegate.but(log=[*earlier, last.model_copy(update=outcome)]))


def _turn(run: Run, delegate: Delegate) -> Run:
    run, granted = budget.take(run, "agent_turns", 1)
    if not granted:
        return _keep(run, delegate.but(has_failed=True))
    # Each of the others needs one more turn to report what it has.
    is_last = budget.left(run, "agent_turns") < len(agency_of(run).delegates)
    delegate = delegate.but(
        must_finish=delegate.must_finish or is_last or len(delegate.log) + 1 >= _MOST_TURNS
    )
    diagnoses = delegate.task.role == "diagnosis"
    command = TakeTurn(
        **_header(run, delegate, "turn", "diagnose" if diagnoses else "research"),
        task=delegate.task,
        skills=agency_of(run).skills or TextParcel(content=""),
        log=delegate.log,
        tree=delegate.tree,
        givens=[run.question, agency_of(run).findings],
        must_finish=delegate.must_finish,
        may_ask=diagnoses
        and "observation" in run.reviewing.on
        and budget.left(run, "review_cycles") > 0,
    )
    return _send(run, delegate, command)


def _header(run: Run, delegate: Delegate, step: str, *stages: Stage) -> steps.Header:
    header = steps.header(run, step, *stages)
    header["step"] = f"task{delegate.number}.{len(delegate.log)}.{step}"
    return header


def _send(run: Run, delegate: Delegate, command: AnyCommand) -> Run:
    return steps.send(_keep(run, delegate), command, abandon)


def _owner(run: Run, step: str) -> Delegate:
    return next(d for d in agency_of(run).delegates if d.number == run.task_of(step))


def _keep(run: Run, changed: Delegate) -> Run:
    kept = [changed if d.number == changed.number else d for d in agency_of(run).delegates]
    return run.but(agency=agency_of(run).but(delegates=kept))
