"""Keeps one command's calls to language models within its allowance."""

from decimal import Decimal

from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.internal.usage import MODEL_BUDGETS, by_stage
from groundwire_contracts.results import StageUsage
from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.tokens import Tokens, price_of
from groundwire_shared.settings.llm import LlmOptions

SHORTEST_REPLY = 256
_NANODOLLAR = Decimal("1e-9")


class AllowanceSpentError(Exception):
    """A call would exceed the allowance. The message is the budget's name."""


class Meter:
    """Counts the calls, tokens and cost of one command."""

    def __init__(self, allowance: Amounts, options: LlmOptions) -> None:
        self._allowance, self._options = allowance, options
        self.used: Amounts = dict.fromkeys(MODEL_BUDGETS, Decimal(0))
        self.usage: list[StageUsage] = []

    def affordable_output(self, endpoint: Endpoint, input_tokens: int, wanted: int) -> int:
        """The longest reply, in tokens, that the rest of the allowance can pay for."""
        if self._left("model_calls") < 1:
            raise AllowanceSpentError("model_calls")
        least = min(wanted, SHORTEST_REPLY)
        cap = min(wanted, int(self._left("tokens")) - input_tokens)
        if cap < least:
            raise AllowanceSpentError("tokens")
        while not self._can_pay(endpoint, Tokens(input_tokens, cap)):
            if (cap := cap // 2) < least:
                raise AllowanceSpentError("cost_usd")
        return cap

    def charge(
        self, label: StageUsage, endpoint: Endpoint, tokens: Tokens | None, worst: Tokens
    ) -> StageUsage:
        """Records a call. If its tokens are unknown, `worst` is charged and no cost is reported."""
        charged, counted = tokens or worst, tokens or Tokens()
        price = price_of(charged, endpoint, self._options) if charged.input else Decimal(0)
        cost = None if price is None else price.quantize(_NANODOLLAR)
        self.used["model_calls"] += 1
        self.used["tokens"] += charged.input + charged.output
        self.used["cost_usd"] += cost or 0
        counts = {
            "model_calls": 1,
            "input_tokens": counted.input - counted.cache_read,
            "cached_tokens": counted.cache_read,
            "output_tokens": counted.output,
            "cost_usd": cost if tokens else None,
        }
        self.usage = by_stage([*self.usage, label := label.model_copy(update=counts)])
        return label

    def _can_pay(self, endpoint: Endpoint, tokens: Tokens) -> bool:
        price = price_of(tokens, endpoint, self._options)
        return self._left("cost_usd") > 0 if price is None else price <= self._left("cost_usd")

    def _left(self, name: str) -> Decimal:
        return self._allowance.get(name, Decimal(0)) - self.used[name]


def span_attributes(endpoint: Endpoint, use: StageUsage) -> dict[str, str | int]:
    """A call and what it used, in OpenTelemetry's conventions."""
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": endpoint.provider_name,
        "gen_ai.request.model": endpoint.model,
        "gen_ai.usage.input_tokens": use.input_tokens + use.cached_tokens,
        "gen_ai.usage.cache_read.input_tokens": use.cached_tokens,
        "gen_ai.usage.output_tokens": use.output_tokens,
        "groundwire.prompt": use.prompt,
        "groundwire.cost_usd": "unknown" if use.cost_usd is None else f"{use.cost_usd:f}",
    }
