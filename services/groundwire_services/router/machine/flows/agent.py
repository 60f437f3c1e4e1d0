"""The agent flow: plan and execute.

    plan ─┬─▶ sub-agents, side by side ─▶ the critic, on each one's findings ─▶ plan
          ├─▶ the ask flow from `write` on, with the passages that findings rest on ─▶ answer
          └─▶ the whole ask flow, for a simple question, or before a refusal

The critic is the check flow, with a sub-agent's own results as the only evidence. An answer that
fails goes back to the planner. Whenever no step is pending, `advance` reads from the state what is
due.
"""

from groundwire_contracts.internal.agent import Task, TaskResult
from groundwire_contracts.internal.commands import ListSkills, PlanTasks
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.parcels import TextParcel
from groundwire_contracts.internal.replies import SkillsListed, TasksPlanned
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import ask, check, subagent
from groundwire_services.router.machine.state.check import CheckState, Draft
from groundwire_services.router.machine.state.flows import AgentRun, AskRun, PathStep, SubAgent
from groundwire_services.router.machine.state.run import StepId

Reply = SkillsListed | TasksPlanned

_STEP_ID = StepId(owner="agent")


def advance(run: AskRun) -> AskRun:
    """Starts what is due in an agent's run that has no pending step."""
    if not isinstance(run, AgentRun) or not run.ended or run.is_stopped or run.error:
        return run
    if run.answered or run.cut_short or run.guard.concern or subagent.waiting(run):
        return run
    if run.subagents:
        return _check_findings(run)
    if run.skills is None:
        tools, has_collection = run.evidence.tools, bool(run.evidence.collection)
        command = ListSkills(
            **steps.header(run, "skills"), tools=tools, has_collection=has_collection
        )
        return steps.send(run, _STEP_ID, command, ask.cut_short)
    if run.findings and budget.left(run, "plan_rounds") > 0:
        return _plan(run.replace(findings=None), answer_failed=True)
    return _give_up(run) if run.has_searched else _search(run)


def on_reply(run: AgentRun, reply: Reply) -> AgentRun:
    if isinstance(reply, SkillsListed):
        return _plan(run.replace(skills=reply.skills))
    run = run.replace(accepted=reply.findings)
    if reply.tasks:
        return _start_subagents(run, reply.tasks)
    if run.images and not any(result.task.role == "perception" for result in run.results):
        run = run.with_warning(Message.of("warnings.images_unread"))
    if reply.passages:
        run = run.after(PathStep(name="plan", ok=True, counts=(0,)))
        return ask.write_from(run, reply.passages, reply.findings)
    return _search(run.after(PathStep(name="plan", ok=False)) if run.results else run)


def on_checked(run: AgentRun) -> AgentRun:
    """Goes on once the first sub-agent's findings have been checked."""
    return _record_result(run, run.draft)


def _search(run: AgentRun) -> AgentRun:
    """Runs the plain ask flow, since a refusal says that the question was searched for."""
    return ask.search(run.replace(has_searched=True, findings=None))


def _plan(run: AgentRun, *, answer_failed: bool = False) -> AgentRun:
    command = PlanTasks(
        **steps.header(run, "plan", "plan"),
        question=run.question,
        skills=run.skills or TextParcel(content=""),
        images=len(run.images),
        results=run.results,
        may_delegate=min(budget.left(run, name) for name in ("plan_rounds", "agent_turns")) > 0,
        answer_failed=answer_failed,
    )
    return steps.send(run, _STEP_ID, command, ask.cut_short)


def _start_subagents(run: AgentRun, tasks: list[Task]) -> AgentRun:
    run, granted = budget.take(run, "plan_rounds", 1)
    numbered = enumerate(tasks if granted else [], start=len(run.results) + 1)
    subagents = [SubAgent(number=number, task=task) for number, task in numbered]
    step = PathStep(name="plan", ok=bool(granted), counts=(len(tasks),))
    run = run.after(step, subagents=subagents)
    for each in subagents:
        run = subagent.start(run, each)
    return run


def _check_findings(run: AgentRun) -> AgentRun:
    """Checks the findings of the first sub-agent. The others follow, one at a time."""
    first = run.subagents[0]
    if not first.findings:
        return _record_result(run, Draft(text=first.task.text))
    drafts, citations = [Draft(text=first.findings.answer)], first.findings.citations
    state = CheckState(purpose="findings", task=first.number, citations=citations, drafts=drafts)
    return check.start(run.replace(epoch=run.epoch + 1), state)


def _record_result(run: AgentRun, checked: Draft) -> AgentRun:
    first, *others = run.subagents
    result = TaskResult(
        task=first.task,
        citations=first.findings.citations if first.findings else None,
        verdicts=checked.findings,
        has_failed=first.has_failed or bool(checked.abandoned),
    )
    counts = (first.number, checked.supported, checked.total - checked.supported)
    step = PathStep(name="delegate", ok=checked.supported > 0, counts=counts)
    run = run.after(step, subagents=others, results=[*run.results, result])
    return _check_findings(run) if others else _plan(run)


def _give_up(run: AgentRun) -> AgentRun:
    """Refuses. The refusal says that there is no answer only if every task could look for one."""
    if not any(result.has_failed for result in run.results):
        return run
    return run.replace(cut_short=True).with_warning(Message.of("warnings.tasks_unfinished"))
