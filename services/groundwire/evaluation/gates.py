"""The quality gates of `--fail-under`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from groundwire.evaluation.intervals import Estimate
from groundwire_contracts.errors import InvalidRequestError


@dataclass(frozen=True)
class Gate:
    """The lowest score that a measure may have."""

    measure: str
    least: float

    def failure(self, figures: Mapping[str, Estimate]) -> str | None:
        """Why the gate fails, or None if it passes. A measure that is missing fails too."""
        figure = figures.get(self.measure)
        if figure is None:
            return f"{self.measure} could not be measured on these rows."
        if figure.value < self.least:
            return f"{self.measure} is {figure.value:.4f}, under {self.least:g}."
        return None


def parse_gate(text: str, known: Sequence[str]) -> Gate:
    """Parses MEASURE=SCORE. A bare score is for the first of the known measures."""
    measure, _, least = text.rpartition("=")
    try:
        gate = Gate(measure.strip().lower() or known[0], float(least))
    except ValueError:
        gate = None
    if not gate or gate.measure not in known or not 0 <= gate.least <= 1:
        raise InvalidRequestError(
            f"--fail-under takes MEASURE=SCORE, with a score from 0 to 1 "
            f"and one of: {', '.join(known)}."
        )
    return gate
