"""Runs of each flow, and scripted workers for them."""

from decimal import Decimal

from groundwire_contracts import StageUsage
from groundwire_contracts.internal import commands, replies
from groundwire_contracts.internal.agent import SkillCall, Task
from groundwire_contracts.internal.commands import (
    ConsultTools,
    FindEvidence,
    JudgeClaims,
    OpenCollection,
    VerifyClaims,
)
from groundwire_contracts.internal.parcels import (
    CitationsParcel,
    ClaimsParcel,
    FindingsParcel,
    JsonParcel,
    PassagesParcel,
    TextParcel,
)
from groundwire_contracts.internal.replies import (
    Batch,
    ClaimsJudged,
    CollectionOpened,
    EvidenceFound,
)
from groundwire_services.router.machine import dispatch
from groundwire_services.router.machine.state.check import Evidence
from groundwire_services.router.machine.state.flows import (
    AgentRun,
    ChatRun,
    StreamState,
)
from groundwire_services.router.machine.state.run import (
    ReviewState,
)
from support.asking import asked, except_for, scripted
from support.machine import NEVER, fields, started, workers


def with_collection(*evidence: str, **limits):
    given = Evidence(kinds=evidence, collection="manuals", tools=["a", "b"], sensitivity="balanced")
    return started({"evidence": given}, **limits)


def passing_on(command):
    """The sources settle one claim of two."""
    batch = Batch(claims=ClaimsParcel(ref=command.step), size=1)
    if isinstance(command, OpenCollection):
        return CollectionOpened(**command.address)
    if isinstance(command, FindEvidence | ConsultTools):
        return EvidenceFound(
            **command.address, batch=batch.model_copy(update={"size": command.count})
        )
    reply = workers(right_from_draft=0)(command)
    if isinstance(command, VerifyClaims) and command.may_pass_on:
        return reply.model_copy(update={"supported": 1, "unsettled": batch})
    return reply


STAGES = ["extract", "verify", "recall", "correct"]


def with_a_model(stages=STAGES, **limits):
    return started({"model_stages": stages}, **limits)


def unsure(command, *, judge_fails_it: bool = False):
    """The local model fails a claim of each first draft's batch, and is unsure of it."""
    if isinstance(command, JudgeClaims):
        reply = ClaimsJudged(
            **command.address,
            findings=FindingsParcel(ref="judged"),
            judged=2,
            failed=judge_fails_it,
        )
    else:
        reply = workers(right_from_draft=1, batches=2)(command)
    if isinstance(command, VerifyClaims):
        return reply.model_copy(update={"unsure": reply.failed})
    use = StageUsage(stage="s", model="m", prompt="p", model_calls=1, cost_usd=Decimal("0.1"))
    usage = {"used": {"model_calls": Decimal(1)}, "model_usage": [use]}
    return reply.model_copy(update=usage) if command.stages else reply


WHOLE = TextParcel(ref="whole")


def chat(policy: str, mode: str | None = None, on_unchecked: str = "block", **more):
    own = {"body": TextParcel(), "policy": policy, "on_unchecked": on_unchecked, "check_s": 5}
    return dispatch.start(ChatRun(**fields(), **own, **more, stream=StreamState(mode=mode)))


def forwarded(command, text=WHOLE, **more):
    raw = JsonParcel(content=[])
    return replies.ChatForwarded(**command.address, status=200, raw=raw, text=text, at=101, **more)


def proxying(**options):
    return except_for(commands.ForwardChat, *[forwarded] * 9, otherwise=scripted(**options))


def progress(command, serial: int, finished: int, **more):
    text = TextParcel(ref=f"text {serial}")
    return replies.TextProgressed(
        **command.address, progressed=serial, text=text, finished=finished, **more
    )


TEXT, PASSAGES = TextParcel(ref="text"), PassagesParcel(ref="passages")
FINDINGS = {"findings": replies.Written(answer=TEXT, citations=CitationsParcel(ref="cited"))}
WRITE = {"passages": PASSAGES, "findings": TEXT}


def agent(**limits):
    stages = ["plan", "research", "diagnose"]
    own = {"model_stages": stages, "review": ReviewState(on=["observation"])}
    return asked(own, AgentRun, **limits)


def tasks(*roles: str) -> dict:
    return {"tasks": [Task(role=role, text=TEXT) for role in roles]}


def calling(skill: str) -> dict:
    return {"call": SkillCall(skill=skill, arguments=TEXT, fingerprint=skill)}


def model(plans: list[dict], moves: list[dict], **options):
    """Every sub-agent makes the same moves, and repeats the last."""
    plans, others = list(plans), scripted(**options)

    def reply_to(command):
        to = command.address | {"used": {}}
        match command:
            case commands.ListSkills():
                return replies.SkillsListed(**to, skills=TEXT)
            case commands.PlanTasks():
                return replies.TasksPlanned(**to, **plans.pop(0) if len(plans) > 1 else plans[0])
            case commands.TakeTurn():
                return replies.TurnTaken(**to, **moves[min(len(command.log), len(moves) - 1)])
            case commands.CallSkill(call=SkillCall(skill="documents")):
                return replies.SkillCalled(**to, query=TEXT)
            case commands.CallSkill():
                return replies.SkillCalled(**to, has_loaded=not command.is_loaded)
            case commands.ReadImages():
                return replies.SkillCalled(**to, found=PASSAGES)
        return others(command)

    return reply_to


def _busy_agent():
    moves = [calling("documents"), calling("own"), calling("own"), FINDINGS]
    return agent(), model([tasks("research", "diagnosis", "perception"), WRITE], moves)


FLOWS = {
    "corrections": lambda: (
        started(rounds=1, claims=9),
        workers(right_from_draft=NEVER, batches=2),
    ),
    "evidence": lambda: (with_collection("sources", "collection", "tools"), passing_on),
    "judge": lambda: (with_a_model(), lambda command: unsure(command, judge_fails_it=True)),
    "ask": lambda: (asked(), scripted([False], right_from_draft=1)),
    "chat": lambda: (chat("correct"), proxying(right_from_draft=1)),
    "agent": _busy_agent,
}
"""For each name, a function that gives a started run and its workers."""
