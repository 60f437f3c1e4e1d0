"""What a command and its reply have in common."""

from decimal import Decimal
from typing import TypedDict

from groundwire_contracts.base import Relayed

Amounts = dict[str, Decimal]
"""So much of each budget, by its name in `Budget`."""


class Address(TypedDict):
    run_id: str
    step: str
    attempt: int


class Addressed(Relayed):
    run_id: str
    step: str
    """Unique within the run, and the same however often the step is tried."""
    attempt: int = 0

    @property
    def address(self) -> Address:
        """What a reply needs in order to find its way back."""
        return Address(run_id=self.run_id, step=self.step, attempt=self.attempt)
