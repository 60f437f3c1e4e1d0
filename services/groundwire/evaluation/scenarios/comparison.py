"""How replayed runs differ from the stored ones."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from pydantic import BaseModel

from groundwire.evaluation.scenarios.paths import in_words
from groundwire.evaluation.scenarios.recording import ScenarioResult, TurnRun
from groundwire_contracts.internal.usage import total


def _prompts(run: TurnRun) -> str:
    return ", ".join(sorted({use.prompt for use in run.trajectory.usage.stages})) or "none"


_ASPECTS: dict[str, Callable[[TurnRun], str | None]] = {
    "verdict": lambda run: run.score.final.verdict if run.score else None,
    "route": lambda run: run.trajectory.route or "no result",
    "answer": lambda run: run.trajectory.answer,
    "path": lambda run: in_words(run.trajectory.steps),
    "prompts": _prompts,
}


class Difference(BaseModel):
    """The stored and the new value of one aspect of a turn."""

    old: str
    new: str


class TurnChange(BaseModel):
    """A turn whose new run differs from the stored one."""

    scenario: str
    turn: int
    question: str
    differences: dict[str, Difference]


class Side(BaseModel):
    """The prompts, models and cost of the stored runs, or of the new ones."""

    prompts: list[str]
    models: list[str]
    model_calls: int
    cost_usd: Decimal | None


class Comparison(BaseModel):
    """The differences between the stored runs and the new ones."""

    turns: int
    changed: dict[str, int]
    """The number of turns in which each aspect changed."""
    old: Side
    new: Side
    changes: list[TurnChange]
    """The changed turns, starting with those that were right and no longer are."""


def compare(results: Sequence[ScenarioResult]) -> Comparison | None:
    """The comparison, or None if no scenario has stored runs."""
    pairs = [
        (one.script.name, turn, old, new)
        for one in results
        for turn, (old, new) in enumerate(zip(one.script.before, one.runs, strict=False), start=1)
    ]
    if not pairs:
        return None
    changes = [
        TurnChange(scenario=name, turn=turn, question=new.request["question"], differences=found)
        for name, turn, old, new in pairs
        if (found := _differences(old, new))
    ]
    return Comparison(
        turns=len(pairs),
        changed={aspect: sum(aspect in c.differences for c in changes) for aspect in _ASPECTS},
        old=_side([old for *_, old, _ in pairs]),
        new=_side([new for *_, new in pairs]),
        changes=sorted(changes, key=_severity),
    )


def _differences(old: TurnRun, new: TurnRun) -> dict[str, Difference]:
    both = {aspect: (read(old), read(new)) for aspect, read in _ASPECTS.items()}
    return {
        aspect: Difference(old=was, new=now)
        for aspect, (was, now) in both.items()
        if was is not None and now is not None and was != now
    }


def _severity(change: TurnChange) -> tuple[bool, int]:
    verdict = change.differences.get("verdict")
    first = list(_ASPECTS).index(next(iter(change.differences)))
    return not (verdict and verdict.old == "right"), first


def _side(runs: Sequence[TurnRun]) -> Side:
    usages = [run.trajectory.usage for run in runs]
    stages, spent = [use for usage in usages for use in usage.stages], total(usages)
    return Side(
        prompts=sorted({use.prompt for use in stages}),
        models=sorted({use.model for use in stages}),
        model_calls=spent.model_calls,
        cost_usd=spent.cost_usd,
    )
