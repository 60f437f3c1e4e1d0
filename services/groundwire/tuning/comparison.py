"""The figures with and without a profile, on answers that it was not fitted on."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from groundwire.evaluation import metrics
from groundwire.evaluation.intervals import with_intervals
from groundwire.evaluation.metrics import Column
from groundwire.tuning.examples import Example
from groundwire.tuning.verdicts import is_flagged, risk_of
from groundwire_contracts.internal.profiles import Profile


class Change(BaseModel):
    """A measure without and with a profile, and the 95% interval of the difference."""

    before: float
    after: float
    low: float
    high: float


class Comparison:
    """Each example's risk and verdict at `balanced`, without a profile and with its own."""

    def __init__(self, examples: Sequence[Example], profiles: Sequence[Profile]) -> None:
        self._documents = [example.document for example in examples]
        self._truth = np.array([example.is_false for example in examples])
        sides = [None] * len(examples), profiles
        pairs = [list(zip(examples, side, strict=True)) for side in sides]
        self._risks = np.array([[risk_of(e, profile) for e, profile in side] for side in pairs])
        self._flagged = np.array([[is_flagged(e, "balanced", p) for e, p in s] for s in pairs])

    def figures(self, rows: Column | slice = slice(None)) -> list[dict[str, float]]:
        """The figures before, and the figures after."""
        truth = self._truth[rows]
        caught = int((truth & self._flagged[0, rows]).sum())
        return [
            {
                "auroc": metrics.auroc(truth, risk),
                "balanced_accuracy": metrics.balanced_accuracy(truth, flagged),
                "recall": metrics.recall(truth, flagged),
                "false_alarms": metrics.false_alarms(truth, flagged),
                "false_alarms_at_equal_recall": metrics.false_alarms_at(truth, risk, caught),
                "calibration_error": metrics.calibration_error(truth, risk),
            }
            for risk, flagged in zip(self._risks[:, rows], self._flagged[:, rows], strict=True)
        ]

    def changes(self) -> dict[str, Change]:
        def differences(rows: Column) -> dict[str, float]:
            before, after = self.figures(rows)
            return {name: after[name] - before[name] for name in before}

        before, after = self.figures()
        gains = with_intervals(differences, self._documents)
        return {
            name: Change(before=before[name], after=after[name], low=gain.low, high=gain.high)
            for name, gain in gains.items()
        }


def is_real_gain(changes: dict[str, Change]) -> bool:
    """Whether the verdicts are better beyond the noise, or the ranking is and they are no worse."""
    ranking, verdicts = changes["auroc"], changes["balanced_accuracy"]
    return verdicts.low > 0 or (ranking.low > 0 and verdicts.after >= verdicts.before)


def is_promising(changes: dict[str, Change]) -> bool:
    """Whether the gain would be real if the same figures came from many more labels."""
    gains = {name: change.after - change.before for name, change in changes.items()}
    return is_real_gain({n: changes[n].model_copy(update={"low": g}) for n, g in gains.items()})
