"""What a command and its reply have in common."""

from decimal import Decimal
from typing import TypedDict

from groundwire_contracts.base import Relayed

Amounts = dict[str, Decimal]
"""An amount for each budget, keyed by the field's name in `Budget`."""


class Address(TypedDict):
    """The fields of `Addressed`, as keyword arguments for a reply."""

    run_id: str
    step: str
    attempt: int


class Addressed(Relayed):
    """A message that belongs to one attempt at one step of a run."""

    run_id: str
    step: str
    """Unique within the run, and the same however often the step is tried."""
    attempt: int = 0

    @property
    def address(self) -> Address:
        """The fields that a reply copies from its command."""
        return Address(run_id=self.run_id, step=self.step, attempt=self.attempt)
