"""Scenarios to play, and scenarios that have been played."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from groundwire.evaluation.scenarios.scenario import Scenario
from groundwire.evaluation.scenarios.scoring import Score
from groundwire.evaluation.scenarios.trajectory import Fields, Trajectory, trajectory_of

FORMAT = 1
_OF_ONE_TURN = ("question", "run_id", "thread_id", "stream")


class Run(BaseModel):
    request: Fields
    events: list[Fields] = []
    problem: str | None = None
    """Why its events stop short of the last."""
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
    runs: list[Run]

    @model_validator(mode="after")
    def _has_every_run(self) -> Self:
        if len(self.runs) != len(self.turns):
            raise ValueError("it needs one run for each turn")
        return self


@dataclass(frozen=True)
class Script:
    name: str
    """What the report calls it."""
    scenario: Scenario
    before: list[Run] = field(default_factory=list)
    """The runs to compare with."""

    def requests(self, flags: Fields) -> list[Fields]:
        """A scenario outranks the flags. They outrank a stored run, which they are to vary."""
        stored = self.before[0].request if self.before else {}
        kept = {name: value for name, value in stored.items() if name not in _OF_ONE_TURN}
        options = kept | flags | self.scenario.options
        return [options | {"question": turn.question} for turn in self.scenario.turns]


@dataclass(frozen=True)
class Played:
    script: Script
    runs: list[Run]

    @property
    def scores(self) -> list[Score]:
        return [run.score for run in self.runs if run.score]

    def as_line(self) -> str:
        written = self.script.scenario.model_dump(exclude_unset=True)
        recording = Recording.model_validate(written | {"format": FORMAT, "runs": self.runs})
        return recording.model_dump_json(exclude_unset=True)
