"""Calls to one endpoint, with retries, a circuit breaker, metering and tracing."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from importlib import import_module

from opentelemetry.trace import SpanKind

from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.messages import message_of
from groundwire_contracts.results import StageUsage
from groundwire_shared.back_off import back_off_s
from groundwire_shared.circuit_breaker import OPEN_S, CircuitBreaker
from groundwire_shared.lang import english
from groundwire_shared.llm.calls import CallFailedError, Completion, ModelCall
from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.meter import SHORTEST_REPLY, Meter, span_attributes
from groundwire_shared.llm.tokens import Tokens, at_most_tokens
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry

_IMAGE_TOKENS = 1600

_breakers: defaultdict[Endpoint, CircuitBreaker] = defaultdict(CircuitBreaker)


@dataclass
class RetryingClient:
    """Sends one prompt's calls to one endpoint, and retries transient failures."""

    endpoint: Endpoint
    usage_label: StageUsage
    """The stage, model and prompt under which the calls are reported."""
    command: Command
    meter: Meter
    settings: Settings
    retries_used: int = 0

    async def send(self, call: ModelCall) -> Completion:
        # Importing pydantic-ai takes seconds, and must not block the event loop.
        await asyncio.to_thread(import_module, "groundwire_shared.llm.transport")
        failures = 0
        while True:
            await self._wait_for_circuit()
            try:
                return await self._once(call)
            except CallFailedError as failure:
                if not self._will_retry(failure, failures):
                    raise
            failures += 1

    def take_retry(self) -> bool:
        """Uses up one retry. False if none was left."""
        self.retries_used += 1
        return self.retries_used <= self.command.call_retries

    async def _once(self, call: ModelCall) -> Completion:
        from groundwire_shared.llm.transport import exchange

        endpoint = self.endpoint
        input_tokens = at_most_tokens(call.text) + _IMAGE_TOKENS * bool(call.image)
        room = min(self.settings.llm_output_tokens, endpoint.context_tokens - input_tokens)
        if room < min(self.settings.llm_output_tokens, SHORTEST_REPLY):
            raise CallFailedError(english("causes.prompt_over_limit"), "rejected")
        call = replace(
            call, output_tokens=self.meter.affordable_output(endpoint, input_tokens, room)
        )
        telemetry, tokens = Telemetry(self.command.service, self.settings), None
        with telemetry.span(f"chat {endpoint.model}", kind=SpanKind.CLIENT) as span:
            telemetry.record_content("prompt.text", lambda: call.text)
            try:
                completion = await exchange(
                    endpoint, call, self._timeout_s(), self.settings.llm_temperature
                )
                tokens = completion.tokens
                telemetry.record_content("reply", lambda: completion.text)
                return completion
            except CallFailedError as failure:
                tokens = None if failure.kind in ("lost", "dropped") else Tokens()
                raise
            finally:
                use = self.meter.charge(
                    self.usage_label, endpoint, tokens, Tokens(input_tokens, call.output_tokens)
                )
                span.set_attributes(span_attributes(endpoint, use))

    def _will_retry(self, failure: CallFailedError, failures: int) -> bool:
        was_hurried = failure.kind == "lost" and self._timeout_s() < self.settings.llm_timeout_s
        if failure.kind == "rejected" or was_hurried:  # Neither says that the endpoint is down.
            return False
        retries = failure.kind in ("transient", "dropped") and self.take_retry()
        pause = failure.retry_after_s or (back_off_s(failures) if retries else OPEN_S)
        until, is_down = time.monotonic() + pause, not retries and failure.retry_after_s is None
        breaker = _breakers[self.endpoint]
        _breakers[self.endpoint] = breaker.paused(until, message_of(failure), is_down=is_down)
        return retries

    async def _wait_for_circuit(self) -> None:
        while (breaker := _breakers[self.endpoint]).rest_until > (now := time.monotonic()):
            if breaker.rejects(now, self._timeout_s()):
                raise CallFailedError(english("general.text", text=breaker.cause), "rejected")
            await asyncio.sleep(breaker.rest_until - now)

    def _timeout_s(self) -> float:
        """A call's time-out. Half of the run's remaining time is kept for the local fallback."""
        deadline = self.command.deadline
        share = max(0.01, (deadline - time.time()) / 2) if deadline else self.settings.llm_timeout_s
        return min(self.settings.llm_timeout_s, share)
