"""How replayed runs differ from the stored ones."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from pydantic import BaseModel

from groundwire.evaluation.scenarios.paths import in_words
from groundwire.evaluation.scenarios.recording import Played, Run
from groundwire_contracts.internal.usage import total


def _prompts(run: Run) -> str:
    return ", ".join(sorted({use.prompt for use in run.trajectory.usage.stages})) or "none"


_ASPECTS: dict[str, Callable[[Run], str | None]] = {
    "verdict": lambda run: run.score.final.verdict if run.score else None,
    "route": lambda run: run.trajectory.route or "no result",
    "answer": lambda run: run.trajectory.answer,
    "path": lambda run: in_words(run.trajectory.steps),
    "prompts": _prompts,
}


class Difference(BaseModel):
    old: str
    new: str


class Change(BaseModel):
    scenario: str
    turn: int
    question: str
    differences: dict[str, Difference]


class Side(BaseModel):
    prompts: list[str]
    models: list[str]
    model_calls: int
    cost_usd: Decimal | None


class Comparison(BaseModel):
    turns: int
    changed: dict[str, int]
    """For each aspect, in how many turns."""
    old: Side
    new: Side
    changes: list[Change]
    """First those that were right and no longer are."""


def compare(played: Sequence[Played]) -> Comparison | None:
    pairs = [
        (one.script.name, turn, old, new)
        for one in played
        for turn, (old, new) in enumerate(zip(one.script.before, one.runs, strict=False), start=1)
    ]
    if not pairs:
        return None
    changes = [
        Change(scenario=name, turn=turn, question=new.request["question"], differences=found)
        for name, turn, old, new in pairs
        if (found := _differences(old, new))
    ]
    return Comparison(
        turns=len(pairs),
        changed={aspect: sum(aspect in c.differences for c in changes) for aspect in _ASPECTS},
        old=_side([old for *_, old, _ in pairs]),
        new=_side([new for *_, new in pairs]),
        changes=sorted(changes, key=_gravity),
    )


def _differences(old: Run, new: Run) -> dict[str, Difference]:
    both = {aspect: (read(old), read(new)) for aspect, read in _ASPECTS.items()}
    return {
        aspect: Difference(old=was, new=now)
        for aspect, (was, now) in both.items()
        if was is not None and now is not None and was != now
    }


def _gravity(change: Change) -> tuple[bool, int]:
    verdict = change.differences.get("verdict")
    first = list(_ASPECTS).index(next(iter(change.differences)))
    return not (verdict and verdict.old == "right"), first


def _side(runs: Sequence[Run]) -> Side:
    usages = [run.trajectory.usage for run in runs]
    stages, spent = [use for usage in usages for use in usage.stages], total(usages)
    return Side(
        prompts=sorted({use.prompt for use in stages}),
        models=sorted({use.model for use in stages}),
        model_calls=spent.model_calls,
        cost_usd=spent.cost_usd,
    )
