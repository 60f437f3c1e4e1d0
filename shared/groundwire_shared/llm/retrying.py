"""The line to one endpoint: each call metered and traced, and made again while that may help."""

import asyncio
import time
from dataclasses import dataclass, replace
from importlib import import_module

from opentelemetry.trace import SpanKind

from groundwire_contracts.internal.commands import Command
from groundwire_contracts.results import StageUsage
from groundwire_shared.back_off import back_off_s
from groundwire_shared.llm import cooldown
from groundwire_shared.llm.calls import Call, CallFailedError, Completion
from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.meter import SHORTEST_REPLY, Meter
from groundwire_shared.llm.tokens import Tokens, at_most_tokens
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry

_IMAGE_TOKENS = 1600
_REST_S = 30
"""After an outage or an exhausted quota, so that a batch does not wait it out row by row."""


@dataclass
class RetryingClient:
    endpoint: Endpoint
    account: StageUsage
    """Under which its calls are reported."""
    command: Command
    meter: Meter
    settings: Settings
    retries_left: int

    async def send(self, call: Call) -> Completion:
        await asyncio.to_thread(
            import_module, "groundwire_shared.llm.transport"
        )  # It takes seconds.
        failures = 0
        while True:
            await self._wait_our_turn()
            try:
                return await self._once(call)
            except CallFailedError as failure:
                if not self._will_retry(failure, failures):
                    raise
            failures += 1

    def take_retry(self) -> bool:
        self.retries_left -= 1
        return self.retries_left >= 0

    async def _once(self, call: Call) -> Completion:
        from groundwire_shared.llm.transport import exchange

        endpoint, asked = (
            self.endpoint,
            at_most_tokens(call.text) + _IMAGE_TOKENS * bool(call.image),
        )
        room = min(self.settings.llm_output_tokens, endpoint.context_tokens - asked)
        if room < min(self.settings.llm_output_tokens, SHORTEST_REPLY):
            raise CallFailedError("the prompt passes GROUNDWIRE_LLM_CONTEXT_TOKENS", "rejected")
        call = replace(call, output_tokens=self.meter.affordable_output(endpoint, asked, room))
        telemetry, tokens = Telemetry(self.command.service, self.settings), None
        with telemetry.span(f"chat {endpoint.model}", kind=SpanKind.CLIENT) as span:
            telemetry.record_content("prompt.text", lambda: call.text)
            try:
                said = await exchange(
                    endpoint, call, self._patience(), self.settings.llm_temperature
                )
                tokens = said.tokens
                telemetry.record_content("reply", lambda: said.text)
                return said
            except CallFailedError as failure:
                tokens = None if failure.kind in ("lost", "dropped") else Tokens()
                raise
            finally:
                use = self.meter.charge(
                    self.account, endpoint, tokens, Tokens(asked, call.output_tokens)
                )
                span.set_attributes(_attributes(endpoint, use))

    def _will_retry(self, failure: CallFailedError, failures: int) -> bool:
        was_hurried = failure.kind == "lost" and self._patience() < self.settings.llm_timeout_s
        if failure.kind == "rejected" or was_hurried:  # One run's deadline is no outage.
            return False
        retries = failure.kind in ("passing", "dropped") and self.take_retry()
        pause = failure.retry_after_s or (back_off_s(failures) if retries else _REST_S)
        is_brief = retries or failure.retry_after_s is not None
        cooldown.leave_alone(self.endpoint, pause, str(failure), is_worth_waiting=is_brief)
        return retries

    async def _wait_our_turn(self) -> None:
        while rest := cooldown.rest_of(self.endpoint):
            if not rest.is_worth_waiting or rest.seconds_left > self._patience():
                raise CallFailedError(rest.cause, "rejected")
            await asyncio.sleep(rest.seconds_left)

    def _patience(self) -> float:
        """Half of the run's time is kept for the local result."""
        deadline = self.command.deadline
        share = max(0.01, (deadline - time.time()) / 2) if deadline else self.settings.llm_timeout_s
        return min(self.settings.llm_timeout_s, share)


def _attributes(endpoint: Endpoint, use: StageUsage) -> dict[str, str | int]:
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": endpoint.provider,
        "gen_ai.request.model": endpoint.model,
        "gen_ai.usage.input_tokens": use.input_tokens + use.cached_tokens,
        "gen_ai.usage.cache_read.input_tokens": use.cached_tokens,
        "gen_ai.usage.output_tokens": use.output_tokens,
        "groundwire.prompt": use.prompt,
        "groundwire.cost_usd": "unknown" if use.cost_usd is None else f"{use.cost_usd:f}",
    }
