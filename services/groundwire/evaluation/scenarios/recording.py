"""Scenarios that are ready to run, their results, and the format in which those are saved."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from groundwire.evaluation.scenarios.scenario import Scenario
from groundwire.evaluation.scenarios.scoring import Score
from groundwire.evaluation.scenarios.trajectory import Fields, Trajectory, trajectory_of

FORMAT = 1
_OF_ONE_TURN = ("question", "run_id", "thread_id", "stream")


class TurnRun(BaseModel):
    """The request, events and score of one turn."""

    request: Fields
    events: list[Fields] = []
    problem: str | None = None
    """Why the events end early, if they do."""
    score: Score | None = None

    @cached_property
    def trajectory(self) -> Trajectory:
        return trajectory_of(self.events)

    @model_validator(mode="after")
    def _can_be_rebuilt(self) -> Self:
        try:
            trajectory_of(self.events)
        except (KeyError, TypeError, ValueError):
            raise ValueError("its events are not those of a question") from None
        return self


class Recording(Scenario):
    """A line of the file that `--save` writes."""

    format: Literal[1]
    runs: list[TurnRun]

    @model_validator(mode="after")
    def _has_every_run(self) -> Self:
        if len(self.runs) != len(self.turns):
            raise ValueError("it needs one run for each turn")
        return self


@dataclass(frozen=True)
class Script:
    """A scenario to run, with any stored runs to compare it with."""

    name: str
    """The scenario's name in the report."""
    scenario: Scenario
    before: list[TurnRun] = field(default_factory=list)

    def requests(self, flags: Fields) -> list[Fields]:
        """Each turn's request. The scenario overrides the flags, which override a stored run."""
        stored = self.before[0].request if self.before else {}
        kept = {name: value for name, value in stored.items() if name not in _OF_ONE_TURN}
        options = kept | flags | self.scenario.options
        return [options | {"question": turn.question} for turn in self.scenario.turns]


@dataclass(frozen=True)
class ScenarioResult:
    """A scenario with the run of each of its turns."""

    script: Script
    runs: list[TurnRun]

    @property
    def scores(self) -> list[Score]:
        return [run.score for run in self.runs if run.score]

    def as_line(self) -> str:
        written = self.script.scenario.model_dump(exclude_unset=True)
        recording = Recording.model_validate(written | {"format": FORMAT, "runs": self.runs})
        return recording.model_dump_json(exclude_unset=True)
