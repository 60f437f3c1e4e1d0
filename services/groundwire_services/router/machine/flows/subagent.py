"""A sub-agent's loop, within the agent flow.

    (read the images) ─▶ turn ─▶ findings
                         ▲  ├─▶ call a skill ─▶ (search the collection) ─┐
                         │  └─▶ wait for a person ───────────────────────┤
                         └───────────────────────────────────────────────┘

It has one step under way at most. Once it has none and asks nothing, it has finished.
"""

from decimal import Decimal

from groundwire_contracts import ToolResultEvent
from groundwire_contracts.internal.agent import (
    ASK_PERSON,
    SkillCall,
    TranscriptEntry,
)
from groundwire_contracts.internal.commands import (
    AnyCommand,
    CallSkill,
    ReadImages,
    RetrievePassages,
    TakeTurn,
)
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import PassagesParcel, TextParcel
from groundwire_contracts.internal.replies import PassagesRetrieved, SkillCalled, TurnTaken
from groundwire_contracts.internal.stages import Stage
from groundwire_services.router.machine import budget, outbox, steps
from groundwire_services.router.machine.state.flows import AgentRun, SubAgent
from groundwire_services.router.machine.state.run import Step, StepId

Reply = TurnTaken | SkillCalled | PassagesRetrieved

_MOST_TURNS = 10
# These two are for the sub-agent's model.
_REPEATED = "This very call has been made before, so it was not made again."
_UNANSWERED = "Nobody could tell."


def start(run: AgentRun, agent: SubAgent) -> AgentRun:
    if agent.task.role != "perception":
        return _take_turn(run, agent)
    agent = agent.replace(log=[TranscriptEntry()])
    header = _header(run, agent, "look", "perceive")
    return _send(run, agent, ReadImages(**header, task=agent.task, images=run.images))


def on_reply(run: AgentRun, step_id: StepId, reply: Reply) -> AgentRun:
    agent, collection = _owner(run, step_id), run.evidence.collection
    if isinstance(reply, TurnTaken):
        return _on_turn(run, agent.replace(tree=reply.tree or agent.tree), reply)
    if isinstance(reply, PassagesRetrieved):
        return _observe(run, agent, found=reply.passages if reply.relevant else None)
    if (query := reply.query) and collection:
        header = _header(run, agent, "search")
        return _send(
            run,
            agent,
            RetrievePassages(**header, collection=collection, query=query, question=query),
        )
    if reply.has_loaded and (skill := agent.calls[-1].skill) not in agent.loaded:
        # The call ran nothing, so to make it again is no repetition.
        agent = agent.replace(loaded=[*agent.loaded, skill], calls=agent.calls[:-1])
    agent = agent.replace(has_failed=agent.has_failed or reply.has_failed)
    return _observe(run, agent, feedback=reply.feedback, found=reply.found)


def waiting(run: AgentRun) -> SubAgent | None:
    """The first sub-agent that waits for a person's observation."""
    return next((agent for agent in run.subagents if agent.asks), None)


def on_observation(run: AgentRun, agent: SubAgent, seen: PassagesParcel | None) -> AgentRun:
    error = None if seen else _UNANSWERED
    run = outbox.emit(run, ToolResultEvent(task=agent.number, tool=ASK_PERSON, error=error))
    return _observe(
        run, agent.replace(asks=None), feedback=TextParcel(content=error or ""), found=seen
    )


def abandon(run: AgentRun, step: Step, reason: Message) -> AgentRun:
    """Ends one sub-agent as failed. The others go on, and the planner is told."""
    return _store(run.with_warning(reason), _owner(run, step.id).replace(has_failed=True))


def _on_turn(run: AgentRun, agent: SubAgent, turn: TurnTaken) -> AgentRun:
    if agent.must_finish or not (turn.call or turn.asks):
        has_failed = agent.has_failed or turn.has_failed or bool(turn.call or turn.asks)
        return _store(run, agent.replace(findings=turn.findings, has_failed=has_failed))
    agent = agent.replace(log=[*agent.log, TranscriptEntry(action_text=turn.action_text)])
    return _call(run, agent, turn.call) if turn.call else _store(run, agent.replace(asks=turn.asks))


def _call(run: AgentRun, agent: SubAgent, call: SkillCall) -> AgentRun:
    if call.fingerprint in (made.fingerprint for made in agent.calls):
        run = outbox.emit(run, ToolResultEvent(task=agent.number, tool=call.skill, error=_REPEATED))
        return _observe(
            run, agent.replace(must_finish=True), feedback=TextParcel(content=_REPEATED)
        )
    command = CallSkill(
        **_header(run, agent, "call"),
        tools=run.evidence.tools,
        has_collection=bool(run.evidence.collection),
        task=agent.task,
        call=call,
        is_loaded=call.skill in agent.loaded,
        allowance={"tool_calls": min(Decimal(1), budget.left(run, "tool_calls"))},
    )
    return _send(run, agent.replace(calls=[*agent.calls, call]), command)


def _observe(run: AgentRun, agent: SubAgent, **outcome: object) -> AgentRun:
    """Adds the outcome of the last action to the transcript, and takes the next turn."""
    *earlier, last = agent.log
    return _take_turn(run, agent.replace(log=[*earlier, last.model_copy(update=outcome)]))


def _take_turn(run: AgentRun, agent: SubAgent) -> AgentRun:
    run, granted = budget.take(run, "agent_turns", 1)
    if not granted:
        return _store(run, agent.replace(has_failed=True))
    # Each of the others needs one more turn to report what it has.
    is_last = (
        budget.left(run, "agent_turns") < len(run.subagents) or len(agent.log) + 1 >= _MOST_TURNS
    )
    agent, diagnoses = (
        agent.replace(must_finish=agent.must_finish or is_last),
        agent.task.role == "diagnosis",
    )
    may_pause = "observation" in run.review.on and budget.left(run, "review_cycles") > 0
    command = TakeTurn(
        **_header(run, agent, "turn", "diagnose" if diagnoses else "research"),
        task=agent.task,
        skills=run.skills or TextParcel(content=""),
        log=agent.log,
        tree=agent.tree,
        givens=[run.question, run.accepted],
        must_finish=agent.must_finish,
        may_ask=diagnoses and may_pause,
    )
    return _send(run, agent, command)


def _header(run: AgentRun, agent: SubAgent, name: str, *stages: Stage) -> steps.CommandHeader:
    return steps.header(run, name, *stages) | {
        "step": f"task{agent.number}.{len(agent.log)}.{name}"
    }


def _send(run: AgentRun, agent: SubAgent, command: AnyCommand) -> AgentRun:
    return steps.send(
        _store(run, agent), StepId(owner="subagent", task=agent.number), command, abandon
    )


def _owner(run: AgentRun, step_id: StepId) -> SubAgent:
    return next(agent for agent in run.subagents if agent.number == step_id.task)


def _store(run: AgentRun, changed: SubAgent) -> AgentRun:
    return run.replace(
        subagents=[changed if a.number == changed.number else a for a in run.subagents]
    )
