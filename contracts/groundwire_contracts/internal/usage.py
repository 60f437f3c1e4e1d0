"""Adding up the usage of language models."""

from collections.abc import Iterable
from decimal import Decimal

from groundwire_contracts.results import ModelUse, StageUsage

MODEL_BUDGETS = ("model_calls", "tokens", "cost_usd")


def total(uses: Iterable[ModelUse]) -> ModelUse:
    """The sum of the uses. One unknown cost makes the total cost unknown."""
    uses = list(uses)
    costs = [use.cost_usd for use in uses if use.cost_usd is not None]
    return ModelUse(
        model_calls=sum(use.model_calls for use in uses),
        input_tokens=sum(use.input_tokens for use in uses),
        cached_tokens=sum(use.cached_tokens for use in uses),
        output_tokens=sum(use.output_tokens for use in uses),
        cost_usd=sum(costs, Decimal(0)) if len(costs) == len(uses) else None,
    )


def by_stage(uses: Iterable[StageUsage]) -> list[StageUsage]:
    """One total for each stage, model and prompt, in the order of their first use."""
    groups: dict[tuple[str, str, str], list[StageUsage]] = {}
    for use in uses:
        groups.setdefault((use.stage, use.model, use.prompt), []).append(use)
    return [group[0].model_copy(update=dict(total(group))) for group in groups.values()]
