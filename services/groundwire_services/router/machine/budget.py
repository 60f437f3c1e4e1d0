"""A request can lower the operator's budgets, never raise them."""

from groundwire_contracts.requests import Budget
from groundwire_services.router.machine.state import Allowance


def grant(asked: Budget, most: Allowance) -> Allowance:
    granted = most.model_dump()
    for name, wish in asked.model_dump(exclude_none=True).items():
        # A budget that the operator left open, as for an embedded batch, stays open.
        if granted[name] is not None:
            granted[name] = min(wish, granted[name])
    return Allowance(**granted)
