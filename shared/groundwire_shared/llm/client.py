"""The client through which a worker asks language models."""

from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypedDict, TypeVar

from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.internal.stages import Stage
from groundwire_contracts.internal.steps import Amounts
from groundwire_contracts.results import StageUsage
from groundwire_shared.lang import english
from groundwire_shared.llm.calls import CallFailedError, Listener, ModelCall
from groundwire_shared.llm.endpoints import Endpoint, endpoint_of
from groundwire_shared.llm.meter import AllowanceSpentError, Meter
from groundwire_shared.llm.prompt_cache import should_cache
from groundwire_shared.llm.retrying import RetryingClient
from groundwire_shared.llm.tokens import at_most_tokens
from groundwire_shared.prompts.overrides import as_configured
from groundwire_shared.prompts.prompt import Given, Prompt, Wanted
from groundwire_shared.prompts.replies import UnreadableReplyError, complaint, read_reply
from groundwire_shared.prompts.tags import Data, render
from groundwire_shared.settings import Settings

Item = TypeVar("Item", bound=Data)

_MOST_CORRECTIONS = 2
"""How often an invalid reply is sent back. A model seldom gets it right after that."""
_ITEMS_AT_ONCE = 24
_INPUT_SHARE = 0.5
"""The share of the context for the prompt. The rest is for the reply and for correcting it."""


class CallUsage(TypedDict):
    """What a command's calls used and reported, as keyword arguments for its reply."""

    used: Amounts
    model_usage: list[StageUsage]
    warnings: list[Message]
    short_of: list[str]


@dataclass(frozen=True)
class Answer(Generic[Wanted]):
    """A parsed reply, and the name of the model that gave it."""

    reply: Wanted
    model: str


class Chat:
    """One command's calls to language models, with fallback, validation and a budget."""

    def __init__(self, command: Command, settings: Settings) -> None:
        self._command, self._settings = command, settings
        self._meter = Meter(command.allowance, settings)
        self._warnings: dict[Message, None] = {}
        self._short_of: set[str] = set()

    def may(self, stage: Stage) -> bool:
        """Whether the command may use a language model for this stage."""
        return stage in self._command.stages

    async def ask(
        self,
        prompt: Prompt[Given, Wanted],
        given: Given,
        faults_of: Callable[[Wanted], list[str]] = lambda _: [],
        *,
        more_follow: bool = False,
        listener: Listener | None = None,
        image: str | None = None,
    ) -> Answer[Wanted] | None:
        """The model's reply, or None with a warning if no model gave a readable one.

        A reply in which `faults_of` finds faults is sent back for correction. If faults remain, the
        reply is still returned, so that the caller can use its valid parts.
        """
        prompt = as_configured(prompt, self._settings)
        if not self._endpoints(prompt):
            self._warn(Message.of("warnings.no_model", service=self._command.service))
        call = ModelCall(
            prompt.system,
            (prompt.user(given),),
            prompt.name,
            prompt.schema,
            listener=listener,
            image=image,
        )
        for endpoint in self._endpoints(prompt):
            try:
                marks = should_cache(endpoint, prompt.system, more_follow=more_follow)
                reply = await self._ask_until_valid(
                    endpoint, prompt, replace(call, marks_cache=marks), faults_of
                )
                return Answer(reply, endpoint.name)
            except (CallFailedError, UnreadableReplyError) as failure:
                self._warn(
                    Message.of(
                        "warnings.model_failed",
                        model=endpoint.name,
                        stage=prompt.name,
                        cause=message_of(failure),
                    )
                )
            except AllowanceSpentError as spent:
                self._short_of.add(str(spent))
                break
        self._warn(Message.of("warnings.without_model", stage=prompt.name))
        return None

    async def ask_in_batches(
        self,
        prompt: Prompt[Given, Wanted],
        items: Sequence[Item],
        given_for: Callable[[list[Item]], Given],
        faults_of: Callable[[Wanted, Given], list[str]],
    ) -> AsyncIterator[tuple[Given, Answer[Wanted]]]:
        """Asks about the items in batches, and yields each batch that gets an answer."""
        batches = self.in_batches(prompt, items)
        for batch in batches:
            given = given_for(batch)
            faults = partial(lambda asked, reply: faults_of(reply, asked), given)
            if answer := await self.ask(
                prompt, given, faults, more_follow=batch is not batches[-1]
            ):
                yield given, answer

    def in_batches(self, prompt: Prompt[Any, Any], items: Iterable[Item]) -> list[list[Item]]:
        """Splits the items into batches that fit the smallest context of the prompt's models."""
        context = min((e.context_tokens for e in self._endpoints(prompt)), default=0)
        fixed = at_most_tokens(as_configured(prompt, self._settings).system)
        return list(_packed(items, int(_INPUT_SHARE * context) - fixed))

    def usage(self) -> CallUsage:
        return CallUsage(
            used=self._meter.used if self._command.stages else {},
            model_usage=self._meter.usage,
            warnings=list(self._warnings),
            short_of=sorted(self._short_of),
        )

    async def _ask_until_valid(
        self,
        endpoint: Endpoint,
        prompt: Prompt[Given, Wanted],
        call: ModelCall,
        faults_of: Callable[[Wanted], list[str]],
    ) -> Wanted:
        label = StageUsage(stage=prompt.name, model=endpoint.name, prompt=prompt.reference)
        client = RetryingClient(endpoint, label, self._command, self._meter, self._settings)
        flawed = None
        for _ in range(1 + _MOST_CORRECTIONS):
            try:
                completion = await client.send(call)
            except CallFailedError:
                if flawed is None:
                    raise
                break
            except AllowanceSpentError as spent:
                if flawed is None:
                    raise
                self._short_of.add(str(spent))
                break
            if completion.ending != "complete":
                raise CallFailedError(
                    english(
                        "causes.reply_refused"
                        if completion.ending == "refused"
                        else "causes.reply_cut_off"
                    ),
                    "rejected",
                )
            try:
                reply = read_reply(completion.text, prompt.wants)
                if not (faults := faults_of(reply)):
                    return reply
                flawed = reply
            except UnreadableReplyError as error:
                faults = error.faults
            if not client.take_retry():
                break
            call = replace(
                call, turns=(call.turns[0], completion.text or "(nothing)", complaint(faults))
            )
        if flawed is None:
            raise UnreadableReplyError([])
        self._warn(Message.of("warnings.partly_invalid", model=endpoint.name, stage=prompt.name))
        return flawed

    def _endpoints(self, prompt: Prompt[Any, Any]) -> list[Endpoint]:
        return [
            endpoint_of(name, self._settings)
            for name in self._settings.models_for(prompt.task_class)
        ]

    def _warn(self, warning: Message) -> None:
        self._warnings[warning] = None


def _packed(items: Iterable[Item], room: int) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        own = at_most_tokens(render(item))
        if batch and (size + own > room or len(batch) == _ITEMS_AT_ONCE):
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += own
    yield from [batch] if batch else []
