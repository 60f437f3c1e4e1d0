"""Granting and charging. What is left of a budget is what is neither charged nor reserved.

The allowance of each pending command is reserved, so steps that run side by side cannot spend
more together than the run has.
"""

from decimal import ROUND_DOWN, ROUND_UP, Decimal

from groundwire_contracts import Budget, BudgetSpentEvent
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.steps import Amounts
from groundwire_services.router.machine import outbox
from groundwire_services.router.machine.state.flows import ChatRun
from groundwire_services.router.machine.state.run import Ledger, Run, RunT

_NOTHING = Decimal(0)
_ENOUGH_FOR_A_STEP = {"model_calls": 50, "tokens": 500_000, "cost_usd": 2}


def grant(asked: Budget, most: Budget) -> Ledger:
    """The budgets of a new run. A request can lower the operator's, and never raise them."""
    wishes = asked.model_dump(exclude_none=True)
    limits = most.model_dump(exclude_none=True)
    granted = {name: min(limit, wishes.get(name, limit)) for name, limit in limits.items()}
    return Ledger(granted={name: Decimal(str(amount)) for name, amount in granted.items()})


def left(run: Run, name: str) -> Decimal:
    reserved = sum(command.allowance.get(name, _NOTHING) for command in run.commands)
    return run.ledger.granted.get(name, _NOTHING) - charged(run, name) - reserved


def charged(run: Run, name: str) -> Decimal:
    return run.ledger.charged.get(name, _NOTHING)


def shortfall(run: Run, wanted: Amounts) -> str | None:
    """The first budget that cannot give this much."""
    return next((name for name, amount in wanted.items() if amount > left(run, name)), None)


def for_a_model(run: Run) -> Amounts:
    """A step's allowance for a model: half of a large budget, as a lost attempt is charged all."""
    available = {name: max(_NOTHING, left(run, name)) for name in _ENOUGH_FOR_A_STEP}
    most = {n: min(a, max(Decimal(_ENOUGH_FOR_A_STEP[n]), a // 2)) for n, a in available.items()}
    return {name: min(amount, _share(run, name)) for name, amount in most.items()}


def charge(run: RunT, used: Amounts) -> RunT:
    totals = {name: charged(run, name) + amount for name, amount in used.items()}
    return run.replace(ledger=run.ledger.replace(charged=run.ledger.charged | totals))


def take(run: RunT, name: str, wanted: int) -> tuple[RunT, int]:
    """Charges as many as are left, and returns that number. Flows count their rounds with it."""
    given = min(wanted, int(left(run, name)))
    run = charge(run, {name: Decimal(given)})
    return (run if given == wanted else mark_spent(run, name)), given


def mark_spent(run: RunT, name: str) -> RunT:
    if name not in run.ledger.spent:
        run = outbox.emit(run, BudgetSpentEvent(budget=name))
    ledger = run.ledger.replace(spent=sorted({*run.ledger.spent, name}))
    return run.replace(ledger=ledger).with_warning(why_spent(run, name))


def why_spent(run: Run, name: str) -> Message:
    granted = run.ledger.granted.get(name, _NOTHING)
    if name == "deadline_s" and isinstance(run, ChatRun) and run.ends_with_its_check:
        granted = Decimal(str(run.check_s))
    amount = float(granted) if granted % 1 else int(granted)
    if name == "deadline_s":
        return Message.of("warnings.deadline_passed", seconds=amount)
    return Message.of("warnings.budget_spent", budget=name, amount=amount)


def for_tools(run: Run, topics: int) -> Amounts:
    """A step's allowance for tools: one call of each tool about each topic, or what is left."""
    return {"tool_calls": min(Decimal(topics * len(run.evidence.tools)), left(run, "tool_calls"))}


def _share(run: Run, name: str) -> Decimal:
    """One task's share of a budget, so that the first sub-agent leaves some for the others."""
    holding = sum(name in command.allowance for command in run.commands)
    shares = max(1, run.parallel_tasks - holding)
    available = max(_NOTHING, left(run, name))
    if name == "cost_usd":
        return (available / shares).quantize(Decimal("1e-9"), ROUND_DOWN)
    return (available / shares).to_integral_value(ROUND_UP)
