"""What a run did, rebuilt from its events alone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from groundwire.evaluation.scenarios.scenario import Route, Step
from groundwire_contracts import AskResult, Error, Usage

Fields = dict[str, Any]

_ROUTES: dict[str, Route] = {"answered": "answer", "refused": "refuse", "blocked": "block"}
# Under the names of a result's path. The guard and the check are no choice of the run's, and how
# often a stream is checked depends on timing.
_STAGES = {
    "resolve_question": "resolve",
    "plan_tasks": "plan",
    "retrieve_passages": "retrieve",
    "search_tools": "consult",
    "reword_query": "reword",
    "write_answer": "write",
    "judge_answer": "judge",
}


@dataclass(frozen=True)
class Trajectory:
    steps: list[Step]
    result: AskResult | None
    error: Error | None

    @property
    def route(self) -> Route | None:
        return _ROUTES[self.result.outcome] if self.result else None

    @property
    def answer(self) -> str:
        return self.result.answer if self.result else ""

    @property
    def usage(self) -> Usage:
        return self.result.usage if self.result else Usage()

    @property
    def resolved(self) -> str | None:
        """A follow-up, as it was made to stand alone."""
        path = self.result.path if self.result else []
        return next((step.query for step in path if step.name == "resolve"), None)


def trajectory_of(events: Sequence[Fields]) -> Trajectory:
    last = events[-1] if events else {"type": None}
    return Trajectory(
        steps=_steps(events),
        result=AskResult.model_validate(last["result"]) if last["type"] == "result" else None,
        error=Error.model_validate(last["error"]) if last["type"] == "error" else None,
    )


def _steps(events: Sequence[Fields]) -> list[Step]:
    """Tasks interleave, so each one's calls follow it, in the order in which they were planned."""
    calls: dict[int, list[Step]] = defaultdict(list)
    own = []
    for event in events:
        kind, task = event["type"], event.get("task")
        if kind == "tool_call" and task:
            calls[task].append(_call(event))
        elif kind in ("task", "tool_call") or (event.get("stage") in _STAGES and not task):
            own.append(event)
    steps = []
    for (kind, stage), alike in groupby(own, lambda event: (event["type"], event.get("stage"))):
        if kind == "task":
            steps += [s for task in alike for s in (Step(name=task["role"]), *calls[task["task"]])]
        elif kind == "tool_call":  # The tools of one stage are called side by side.
            steps += sorted(map(_call, alike), key=str)
        else:  # Once, however many attempts it took.
            steps.append(Step(name=_STAGES[str(stage)]))
    return steps


def _call(event: Fields) -> Step:
    """Unvalidated: a model may call a skill with no name."""
    return Step.model_construct(name=event["tool"], arguments=event["arguments"])
