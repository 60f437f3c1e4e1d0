"""What a run did, rebuilt from its events alone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from groundwire.evaluation.scenarios.scenario import PathEntry, Route
from groundwire_contracts import AskResult, Error, Usage

Fields = dict[str, Any]

_ROUTES: dict[str, Route] = {"answered": "answer", "refused": "refuse", "blocked": "block"}
# Each stage's name in a result's path. The guard and the check are left out: a run does not choose
# them, and how often a stream is checked depends on timing.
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
    """The steps that a run took, and its result or error."""

    steps: list[PathEntry]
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
        """A follow-up question as it was rewritten to stand alone, or None."""
        path = self.result.path if self.result else []
        return next((step.query for step in path if step.name == "resolve"), None)


def trajectory_of(events: Sequence[Fields]) -> Trajectory:
    last = events[-1] if events else {"type": None}
    return Trajectory(
        steps=_steps(events),
        result=AskResult.model_validate(last["result"]) if last["type"] == "result" else None,
        error=Error.model_validate(last["error"]) if last["type"] == "error" else None,
    )


def _steps(events: Sequence[Fields]) -> list[PathEntry]:
    """The run's steps. Tasks interleave, so each task's calls are listed right after the task."""
    calls: dict[int, list[PathEntry]] = defaultdict(list)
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
            for planned in alike:
                steps += [PathEntry(name=planned["role"]), *calls[planned["task"]]]
        elif kind == "tool_call":  # The tools of one stage are called side by side.
            steps += sorted(map(_call, alike), key=str)
        else:  # Once, however many attempts it took.
            steps.append(PathEntry(name=_STAGES[str(stage)]))
    return steps


def _call(event: Fields) -> PathEntry:
    """A tool call as a step. It is not validated, because a model may give an empty name."""
    return PathEntry.model_construct(name=event["tool"], arguments=event["arguments"])
