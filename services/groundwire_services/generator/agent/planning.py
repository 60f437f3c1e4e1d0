"""The planner's turn. It sees each task's findings, and why the critic rejected the others."""

from dataclasses import dataclass
from functools import partial

from groundwire_contracts import Event, ReasoningDeltaEvent, TaskEvent
from groundwire_contracts.internal.agent import Task, TaskResult
from groundwire_contracts.internal.chunks import Chunk, Passage, ungraded
from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.internal.commands import PlanTasks
from groundwire_contracts.internal.parcels import PassagesParcel, TextParcel
from groundwire_contracts.internal.replies import TasksPlanned
from groundwire_shared.lang import in_words
from groundwire_shared.llm.client import Chat
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.prompts import agent as prompts

_LONGEST_TASK = 2000
_MOST_REJECTED = 8
_LONGEST_REJECTED = 400


@dataclass(frozen=True)
class _Accepted:
    """A finished task as the planner sees it, and the passages behind its supported findings."""

    done: prompts.Done
    passages: list[Passage]


async def plan_tasks(command: PlanTasks, parcels: ParcelStore, chat: Chat) -> TasksPlanned:
    accepted = [await _accepted(result, parcels) for result in command.results]
    done = [each.done for each in accepted]
    plan = await _ask(command, done, parcels, chat) if command.may_delegate else None
    pack = partial(parcels.pack, command.run_id)
    thinking = plan.thinking if plan else ""
    events: list[Event] = [ReasoningDeltaEvent(text=thinking)] if thinking else []
    assignments, tasks = _valid_tasks(plan, command, done) if plan else [], []
    for number, assignment in enumerate(assignments, len(done) + 1):
        events.append(TaskEvent(task=number, role=assignment.role, text=assignment.task))
        text = await pack(TextParcel(content=assignment.task), one_of_many=True)
        tasks.append(Task(role=assignment.role, text=text))
    # Of two copies of a result, the one that carries its operands is kept.
    found = [passage for each in accepted for passage in each.passages]
    carrying = {passage.key: passage for passage in found if passage.operands}
    passages = list(({passage.key: passage for passage in found} | carrying).values())
    passages.sort(key=lambda passage: passage.is_calculated)
    may_write = passages and not (tasks or command.answer_failed)
    findings = TextParcel(content="\n".join(line for each in done for line in each.finding))
    usage = chat.usage()
    usage["short_of"] += ["plan_rounds"] * (not (command.may_delegate or passages))
    return TasksPlanned(
        **command.address,
        **usage,
        events=await parcels.pack_events(command.run_id, events),
        tasks=tasks,
        passages=await pack(PassagesParcel(content=passages)) if may_write else None,
        findings=await pack(findings, one_of_many=True),
    )


async def _ask(
    command: PlanTasks, done: list[prompts.Done], parcels: ParcelStore, chat: Chat
) -> prompts.Plan | None:
    has_unread_images = bool(command.images) and all(task.role != "perception" for task in done)

    def faults_of(plan: prompts.Plan) -> list[str]:
        if plan.action != "delegate":
            return ["Delegate the reading of the images first."] * has_unread_images
        count_fits = 0 < len(plan.tasks) <= prompts.MOST_TASKS
        faults = [fault for task in plan.tasks if (fault := _fault(task, command, done))]
        return faults + [f"Give from 1 to {prompts.MOST_TASKS} tasks."] * (not count_fits)

    notes = [f"Attached images: {command.images}."]
    notes += ["These findings gave no answer that passed its check."] * command.answer_failed
    question, skills = await parcels.open(command.question), await parcels.open(command.skills)
    given = prompts.ToPlan(question=question, skills=skills, done=done, note=notes)
    answer = await chat.ask(prompts.PLAN, given, faults_of)
    return answer.reply if answer else None


def _valid_tasks(
    plan: prompts.Plan, command: PlanTasks, done: list[prompts.Done]
) -> list[prompts.Assignment]:
    tasks = dict.fromkeys(plan.tasks) if plan.action == "delegate" else {}
    return [task for task in tasks if not _fault(task, command, done)][: prompts.MOST_TASKS]


def _fault(task: prompts.Assignment, command: PlanTasks, done: list[prompts.Done]) -> str | None:
    if not 0 < len(task.task.strip()) <= _LONGEST_TASK:
        return "A task must be one to a few sentences."
    if task.role == "perception" and not command.images:
        return "No image is attached."
    if any((task.role, task.task) == (old.role, old.task) for old in done):
        return "A task that is done must not be given again."
    return None


async def _accepted(result: TaskResult, parcels: ParcelStore) -> _Accepted:
    claims = await parcels.open_findings(result.verdicts)
    passed = [claim for claim in claims if claim.finding.verdict == "supported"]
    citations = await parcels.open(result.citations) if result.citations else []
    notes = ["It could not be finished."] * result.has_failed
    failed = [claim for claim in claims if claim.finding.verdict != "supported"]
    notes += ["More findings were rejected than are listed."] * (len(failed) > _MOST_REJECTED)
    done = prompts.Done(
        role=result.task.role,
        task=await parcels.open(result.task.text),
        finding=[claim.statement.standalone or claim.statement.text for claim in passed],
        rejected=[_rejected(claim) for claim in failed[:_MOST_REJECTED]],
        note=" ".join(notes),
    )
    cited = [citation.passage for citation in citations]
    used = [p for p in cited if any(_rests_on(c, own) for own in p.with_operands for c in passed)]
    # The writer needs a result's operands too, to say what it means and to cite them.
    known = {passage.key for passage in used}
    operands = {chunk.key: chunk for p in used for chunk in p.operands if chunk.key not in known}
    return _Accepted(done, [*used, *map(ungraded, operands.values())])


def _rejected(claim: JudgedClaim) -> prompts.Rejected:
    text = claim.statement.standalone or claim.statement.text
    return prompts.Rejected(
        claim=text[:_LONGEST_REJECTED], reason=in_words(claim.finding.reason)[:_LONGEST_REJECTED]
    )


def _rests_on(claim: JudgedClaim, passage: Chunk) -> bool:
    return any(
        quote.source == passage.source and quote.start - passage.start in range(len(passage.text))
        for quote in claim.finding.evidence
    )
