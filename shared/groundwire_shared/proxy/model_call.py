"""One proxied call to a model, within a budget and under a span, whichever service makes it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from opentelemetry.trace import SpanKind

from groundwire_contracts import StageUsage
from groundwire_contracts.errors import UnavailableError
from groundwire_contracts.internal.conversation import read_turns
from groundwire_contracts.internal.messages import Message
from groundwire_contracts.internal.model_reply import ModelReply
from groundwire_shared.lang import english
from groundwire_shared.llm.endpoints import Endpoint
from groundwire_shared.llm.meter import AllowanceSpentError, Meter, span_attributes
from groundwire_shared.llm.tokens import Tokens, at_most_tokens
from groundwire_shared.loose_json import Json, as_text, parsed
from groundwire_shared.proxy.apis.base import Api
from groundwire_shared.proxy.evidence import has_unseen_evidence, tool_turns
from groundwire_shared.proxy.text_parts import joined
from groundwire_shared.proxy.upstream import RelayError, Upstream, proxied_endpoint
from groundwire_shared.telemetry import Telemetry


@dataclass
class ModelCall:
    """A call, and what has come back so far."""

    api: Api
    body: Json
    sent_headers: Mapping[str, str]
    meter: Meter
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    chunks: list[Json] = field(default_factory=list)
    reply: Json = field(default_factory=dict)
    """The whole reply, once the call has succeeded."""
    error: str = ""
    """The body of the error, if it has failed."""

    async def make(
        self,
        upstream: Upstream,
        telemetry: Telemetry,
        on_chunk: Callable[[str, Json], None],
    ) -> None:
        """Makes the call. `on_chunk` gets each chunk of a stream, raw and parsed."""
        endpoint = proxied_endpoint(self.api.provider, upstream.settings)
        endpoint = replace(endpoint, model=as_text(self.body.get("model"))[:200])
        turns = read_turns([*self.api.instructions(self.body), *self.api.messages(self.body)])
        input_tokens = at_most_tokens("".join(turn.text for turn in turns))
        try:
            self.meter.affordable_output(endpoint, input_tokens, 1)
        except AllowanceSpentError as spent:
            raise UnavailableError(english("proxy.over_budget", budget=str(spent))) from None
        with telemetry.span(f"chat {endpoint.model}", kind=SpanKind.CLIENT) as span:
            try:
                await self._exchange(upstream, endpoint, on_chunk)
            except RelayError as error:
                self.status, self.error = error.status, error.as_body()
                self.headers |= error.headers
            label = StageUsage(stage="proxy", model=endpoint.name, prompt="the caller's")
            tokens = Tokens() if 400 <= self.status < 500 else self.api.tokens(self.reply)
            written = joined(self.api.text_parts(self.reply or self.api.gathered(self.chunks)))
            worst = Tokens(input_tokens, at_most_tokens(written))
            use = self.meter.charge(label, endpoint, tokens, worst)
            span.set_attributes(span_attributes(endpoint, use))
            if self.status != 200:
                span.set_attribute("error.type", str(self.status))
            elif reply_id := as_text(self.reply.get("id")):
                span.set_attribute("gen_ai.response.id", reply_id[:200])

    def to_check(self) -> ModelReply:
        """What a check needs of the reply."""
        parts, output = self.api.text_parts(self.reply), self.api.output(self.reply)
        text, (evidence, calls) = joined(parts), tool_turns(output)
        has_choices = self.body.get("n") not in (None, 1)
        return ModelReply(
            text=text,
            last_part_start=len(text) - len(joined(parts[-1:])),
            calls=calls,
            evidence=evidence,
            has_unseen_evidence=has_unseen_evidence(output),
            warnings=[Message.of("warnings.only_first_choice")] * has_choices,
            used=self.meter.used,
            usage=[use.model_dump(mode="json") for use in self.meter.usage],
        )

    async def _exchange(
        self, upstream: Upstream, endpoint: Endpoint, on_chunk: Callable[[str, Json], None]
    ) -> None:
        api, body = self.api, json.dumps(self.body).encode()
        async with upstream.send(endpoint, api.path, self.sent_headers, body) as response:
            self.headers = response.headers
            if response.status != 200:
                self.status, self.error = response.status, await response.whole()
                return
            if self.body.get("stream"):
                async for raw, chunk in response.chunks():
                    self.chunks.append(chunk)
                    on_chunk(raw, chunk)
                if not any(map(api.is_finishing, reversed(self.chunks))):
                    raise RelayError(english("proxy.broke_off"), may_retry=True)
                reply = api.gathered(self.chunks)
            else:
                reply = parsed(await response.whole())
        if not api.is_reply(reply):
            raise RelayError(english("proxy.no_completion"))
        self.reply = reply
