"""What the language models cost, over the rows of an evaluation."""

from collections.abc import Sequence
from decimal import Decimal

from pydantic import BaseModel

from groundwire_contracts import AskResult, Report
from groundwire_contracts.internal.usage import total
from groundwire_shared.lang import LANGUAGES, template

_FALLBACKS = tuple(template("warnings.without_model", code).split("}")[-1] for code in LANGUAGES)
"""How the warning of a fallback ends, in each language."""


class Costs(BaseModel):
    """The use of language models over all rows."""

    cost_usd: Decimal | None
    """The total cost. Null if a price is unknown."""
    mean_model_calls: float
    mean_tokens: float
    share_judged: float
    """The share of the verified claims that went to the language-model judge."""
    rows_with_fallback: int
    """Rows in which a stage did without the model, so their scores are not the model's."""


def costs_of(results: Sequence[Report | AskResult]) -> Costs:
    usages = [result.usage for result in results]
    spent, verified = total(usages), sum(usage.claims_verified for usage in usages)
    return Costs(
        cost_usd=spent.cost_usd,
        mean_model_calls=spent.model_calls / len(usages),
        mean_tokens=(spent.input_tokens + spent.cached_tokens + spent.output_tokens) / len(usages),
        share_judged=sum(usage.claims_judged for usage in usages) / max(1, verified),
        rows_with_fallback=sum(
            any(w.endswith(_FALLBACKS) for w in result.warnings) for result in results
        ),
    )
