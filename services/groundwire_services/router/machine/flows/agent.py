"""The agent flow: plan and execute.

    plan ─┬─▶ sub-agents, side by side ─▶ the critic, on each one's findings ─▶ plan
          ├─▶ the ask flow from `write` on, with the passages that findings rest on ─▶ answer
          └─▶ the whole ask flow, for a simple question, or before a refusal

The critic is the check flow, with a sub-agent's own results as the only evidence. An answer that
fails goes back to the planner. `go_on` is called whenever no step is under way, and reads from the
state what is due.
"""

from groundwire_contracts.internal.agent import TaskResult
from groundwire_contracts.internal.commands import ListSkills, PlanTasks
from groundwire_contracts.internal.replies import SkillsListed, TasksPlanned
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.flows import ask, check, guard, subagent
from groundwire_services.router.machine.flows.subagent import agency_of
from groundwire_services.router.machine.state import Delegate, Draft, Run, Turn

_UNFINISHED = "Not every task of the agent could be finished."


def go_on(run: Run) -> Run:
    asking, agency = run.asking, run.agency
    if not (asking and agency and run.ended) or run.error or guard.of(run).concern:
        return run
    if asking.answered or asking.cut_short or subagent.waiting(run):
        return run
    if agency.delegates:
        return _criticise(run)
    if agency.skills is None:
        header, has_collection = steps.header(run, "skills"), bool(run.collection)
        listing = ListSkills(**header, tools=run.tools, has_collection=has_collection)
        return steps.send(run, listing, ask.cut_short)
    if asking.findings and budget.left(run, "plan_rounds") > 0:
        return _plan(run.but(asking=asking.but(findings=None)), answer_failed=True)
    return _give_up(run) if agency.has_searched else _search(run)


def on_reply(run: Run, reply: SkillsListed | TasksPlanned) -> Run:
    if isinstance(reply, SkillsListed):
        return _plan(_with(run, skills=reply.skills))
    agency = agency_of(run := _with(run, findings=reply.findings))
    if reply.tasks:
        return _delegate(run, reply)
    if agency.images and not any(d.task.role == "perception" for d in agency.debriefs):
        run = run.with_warning("The attached images were not read.")
    if reply.passages:
        run = ask.after(run, Turn(name="plan", ok=True, counts=(0,)))
        return ask.write_from(run, reply.passages, reply.findings)
    return _search(ask.after(run, Turn(name="plan", ok=False)) if agency.debriefs else run)


def _search(run: Run) -> Run:
    """A refusal says that the question was searched for, and a sub-agent may never have looked."""
    run = _with(run, has_searched=True)
    return ask.search(run.but(asking=run.asking and run.asking.but(findings=None)))


def _plan(run: Run, *, answer_failed: bool = False) -> Run:
    agency = agency_of(run)
    assert agency.skills
    command = PlanTasks(
        **steps.header(run, "plan", "plan"),
        question=run.question,
        skills=agency.skills,
        images=len(agency.images),
        debriefs=agency.debriefs,
        may_delegate=min(budget.left(run, name) for name in ("plan_rounds", "agent_turns")) > 0,
        answer_failed=answer_failed,
    )
    return steps.send(run, command, ask.cut_short)


def _delegate(run: Run, planned: TasksPlanned) -> Run:
    run, granted = budget.take(run, "plan_rounds", 1)
    run = ask.after(run, Turn(name="plan", ok=bool(granted), counts=(len(planned.tasks),)))
    first = len(agency_of(run).debriefs) + 1
    sent = [Delegate(number=n, task=task) for n, task in enumerate(planned.tasks, first) if granted]
    run = _with(run, delegates=sent)
    for delegate in sent:
        run = subagent.start(run, delegate)
    return run


def _criticise(run: Run) -> Run:
    """One sub-agent after the other, since a run has one draft."""
    assert run.asking
    agency = agency_of(run)
    delegate, *others = agency.delegates
    if (findings := delegate.findings) and not agency.is_criticising:
        run = run.but(asking=run.asking.but(citations=findings.citations), epoch=run.epoch + 1)
        return check.start(
            _with(run, is_criticising=True).but(drafts=[Draft(text=findings.answer)])
        )
    draft = run.drafts[-1] if findings else Draft(text=delegate.task.text)
    debrief = TaskResult(
        task=delegate.task,
        citations=findings.citations if findings else None,
        verdicts=draft.findings,
        has_failed=delegate.has_failed or bool(draft.abandoned),
    )
    counts = (delegate.number, draft.supported, draft.total - draft.supported)
    run = ask.after(run, Turn(name="delegate", ok=draft.supported > 0, counts=counts))
    run = _with(run, delegates=others, is_criticising=False, debriefs=[*agency.debriefs, debrief])
    return _criticise(run) if others else _plan(run)


def _give_up(run: Run) -> Run:
    """The refusal says that there is no answer only if every task could look for one."""
    assert run.asking
    if not any(debrief.has_failed for debrief in agency_of(run).debriefs):
        return run
    return run.but(asking=run.asking.but(cut_short=True)).with_warning(_UNFINISHED)


def _with(run: Run, **changes: object) -> Run:
    return run.but(agency=agency_of(run).but(**changes))
