"""What the integrations share: a check of a model's reply, and what a policy makes of it."""

import asyncio
import uuid
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, TypedDict, Unpack, get_args

from pydantic_core import to_json

from groundwire.client import Client
from groundwire.loop_thread import outcome_of
from groundwire.options import Sources
from groundwire_contracts import Budget, CheckRequest, Report
from groundwire_contracts.errors import InvalidRequestError, LimitExceededError, UnavailableError
from groundwire_contracts.internal.messages import Message, message_of
from groundwire_contracts.languages import Language
from groundwire_contracts.limits import Limits, validate_request
from groundwire_contracts.requests import OnUnchecked, Policy, Sensitivity
from groundwire_contracts.results import Annotation
from groundwire_shared.lang import in_words
from groundwire_shared.telemetry import logger
from groundwire_shared.text.language import language_of

Messages = Sequence[Mapping[str, Any]]


class Options(TypedDict, total=False):
    """The options that every integration takes."""

    client: Client
    on_unchecked: OnUnchecked
    sources: Sources
    collection: str
    tools: Sequence[str]
    sensitivity: Sensitivity
    profile: str
    budget: Budget | Mapping[str, float | Decimal]
    language: Language
    tags: Mapping[str, str]


@dataclass(frozen=True)
class Decision:
    """What a policy makes of a reply."""

    annotation: Annotation
    report: Report
    text: str
    """The reply, its correction, or a refusal."""

    @property
    def is_blocked(self) -> bool:
        return self.annotation.action == "blocked"


class Checker:
    """Checks replies under one policy, with the proxy's defaults."""

    def __init__(self, policy: Policy, **options: Unpack[Options]) -> None:
        may_block = policy != "annotate"
        self.policy, self._given = policy, options.pop("client", None)
        self._on_unchecked = options.pop("on_unchecked", "block" if may_block else "pass")
        self._options = ({"sensitivity": "cautious"} if may_block else {}) | dict(options)
        # A misspelt option should stop the application as it starts, and not at its first reply.
        _require_one_of("The policy", policy, get_args(Policy))
        _require_one_of("on_unchecked", self._on_unchecked, get_args(OnUnchecked))
        for name in options:
            _require_one_of("An option", name, list(Options.__annotations__))
        validate_request(CheckRequest, {"answer": "Hello.", **options}, Limits())

    def decide(self, reply: str, messages: Messages, *, editable: bool = True) -> Decision:
        """Checks the reply. Under `correct`, a false one that is not `editable` is blocked."""
        check = self._start(reply, messages, editable)
        with suppress(UnavailableError, LimitExceededError):
            outcome_of(check)
        return self._decision(reply, check)

    async def adecide(self, reply: str, messages: Messages, *, editable: bool = True) -> Decision:
        """The asynchronous form of `decide`."""
        check = self._start(reply, messages, editable)
        with suppress(UnavailableError, LimitExceededError):
            await asyncio.wrap_future(check)
        return self._decision(reply, check)

    @cached_property
    def _client(self) -> Client:
        """Made on first use, since a server may fork its workers after building its agents."""
        return self._given or Client()

    def _start(self, reply: str, messages: Messages, editable: bool) -> Future[Report]:
        fix = self.policy == "correct" and editable
        return self._client._start_check(
            {"answer": reply, "messages": messages, "fix": fix, **self._options}
        )

    def _decision(self, reply: str, check: Future[Report]) -> Decision:
        blocks = self.policy != "annotate"
        blocks_unchecked = blocks and self._on_unchecked == "block"
        language = str(self._options.get("language", ""))
        try:
            report = check.result()
        except (UnavailableError, LimitExceededError) as error:
            if blocks_unchecked:
                raise
            logger.warning("A reply passed unchecked: %s", error)
            report = _unchecked(error, language or language_of(reply))
        annotation = Annotation(
            run_id=report.run_id,
            tags=report.tags,
            policy=self.policy,
            action="passed",
            verdict=report.verdict,
            report=report,
            warnings=report.warnings,
            usage=report.usage,
        )
        verdict = (report.correction or report).verdict
        if (blocks and verdict == "hallucinated") or (blocks_unchecked and verdict == "unchecked"):
            action = "blocked"
            reply = in_words(Message.of("refusals.unverified"), language or language_of(reply))
        elif report.correction and report.correction.edits:
            action, reply = "corrected", report.correction.text
        else:
            action = "passed"
        return Decision(annotation.model_copy(update={"action": action}), report, reply)


def as_text(output: object) -> str:
    """An agent's output or a tool's result as text: a string as it is, and the rest as JSON."""
    return output if isinstance(output, str) else to_json(output, fallback=str).decode()


def _unchecked(error: Exception, language: str) -> Report:
    warning = Message.of("proxy.unchecked", cause=message_of(error))
    return Report(
        run_id=uuid.uuid4().hex,
        verdict="unchecked",
        risk=None,
        trust=None,
        faithfulness=None,
        claims=[],
        warnings=[in_words(warning, language)],
    )


def _require_one_of(what: str, value: object, allowed: Sequence[str]) -> None:
    if value not in allowed:
        raise InvalidRequestError(f"{what} must be one of {', '.join(allowed)}, not {value!r}.")
