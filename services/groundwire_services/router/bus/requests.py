"""Requests as they arrive from any publisher: each is started, refused, or a dead letter."""

import json
import re
from functools import partial

from nats.aio.msg import Msg
from nats.js.errors import ObjectNotFoundError
from pydantic import ValidationError

from groundwire_contracts import Error, ErrorResult, subjects
from groundwire_contracts.errors import (
    ConflictError,
    InvalidRequestError,
    LimitExceededError,
    UnavailableError,
)
from groundwire_contracts.internal.history import Submitter
from groundwire_contracts.internal.messages import Worded
from groundwire_contracts.limits import (
    describe,
    parse_object,
    priority_of,
    rejection,
    validate_request,
)
from groundwire_services.router.bus.driver import RunDriver
from groundwire_services.router.output.language import language_of_request
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.dead_letters import DeadLetterInfo
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.stores.results import message_fingerprint
from groundwire_shared.bus.worker.consumer import UnusableMessageError, identity_of
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.lang import english, error_in_words
from groundwire_shared.telemetry import in_conversation, tag_run, trace_id

# A publisher must not be able to make the router write into a stream or call the server's API.
_REPLY_SUBJECT = re.compile(r"(?!groundwire\.)[\w-]+(?:\.[\w-]+){0,15}", re.ASCII)
_MOST_DELIVERIES = 25
"""Past this, it is the request itself that kills each router which takes it."""


class RequestConsumer:
    def __init__(self, replica: Replica, driver: RunDriver) -> None:
        self._replica, self._driver, self._settings = replica, driver, replica.settings
        self._objects = Objects(replica.js)

    async def take(self, message: Msg) -> None:
        if message.metadata.num_delivered > _MOST_DELIVERIES:
            await self.give_up(message, english("causes.stopped_each_time"))
        else:
            await retry_on_outage(partial(self._take, message))

    async def give_up(self, message: Msg, cause: str) -> None:
        why = cause.message if isinstance(cause, Worded) and cause.message else cause
        error = UnavailableError(
            english("warnings.service_failed", service="router", cause=why)
        ).as_error()
        run_id = rejection(_identity(message.data), error).run_id
        note = DeadLetterInfo(service="router", cause=cause, subject=message.subject, run_id=run_id)
        await self._replica.dead_letter(note, message.data, once=identity_of(message))
        # A conflict here means that its run began after all, and will have a result.
        await retry_on_outage(partial(self._refuse, message, message.data, error))

    async def _take(self, message: Msg) -> None:
        body, pointer = message.data, None
        try:
            fields = parse_object(body, self._settings)
            if "ref" in fields:
                pointer = _pointer(fields)
                if (large := await self._fetch(pointer)) is None:
                    return
                body = large
                fields = parse_object(body, self._settings) | {"run_id": pointer.run_id}
            await self._begin(message, fields)
        except ConflictError as error:
            await self._tell_publisher(message, error.as_error())
        except InvalidRequestError as error:
            if taken := await self._refuse(message, body, error.as_error()):
                await self._tell_publisher(message, taken.as_error())
        if pointer:
            await self._objects.delete(pointer.ref)

    async def _begin(self, message: Msg, fields: dict[str, object]) -> None:
        request = validate_request(subjects.REQUEST_KINDS[message.subject], fields, self._settings)
        priority = priority_of((message.headers or {}).get(subjects.PRIORITY_HEADER))
        if request.run_id is None:
            raise InvalidRequestError("A request on the bus needs a run_id.")
        tag_run(request.run_id)
        with in_conversation(request.thread_id):
            await self._driver.begin(request, _submitter(message), priority)

    async def _fetch(self, pointer: subjects.ByReference) -> bytes | None:
        """None for a redelivery, whose object went when the request was first dealt with."""
        try:
            size, limit = await self._objects.size(pointer.ref), self._settings.max_document_bytes
            if size > limit:
                raise LimitExceededError(
                    english("errors.request_too_large", size=size, limit=limit)
                )
            return await self._objects.get(pointer.ref)
        except ObjectNotFoundError:
            if await self._driver.owner_of(pointer.run_id):
                return None
            raise InvalidRequestError("ref.name names no object in the bucket.") from None

    async def _refuse(self, message: Msg, body: bytes, error: Error) -> ConflictError | None:
        """Returns the conflict, if the `run_id` belongs to another request."""
        identity = _identity(body) | _identity(message.data)
        result = _worded_rejection(identity, error).model_copy(update={"trace_id": trace_id()})
        if result.run_id is None:
            raise UnusableMessageError(f"no usable run_id. {error.message}")
        try:
            await self._driver.refuse(result.run_id, result, message_fingerprint(body))
        except ConflictError as taken:
            return taken
        return None

    async def _tell_publisher(self, message: Msg, error: Error) -> None:
        """A conflict never goes to the result subject, which belongs to the first request."""
        subject = (message.headers or {}).get(subjects.CONFLICT_HEADER, "")
        if len(subject) < 256 and _REPLY_SUBJECT.fullmatch(subject):
            result = _worded_rejection(_identity(message.data), error)
            await self._replica.connection.publish(subject, result.model_dump_json().encode())


def _submitter(message: Msg) -> Submitter | None:
    try:
        return Submitter.model_validate_json(
            (message.headers or {}).get(subjects.CALLER_HEADER, "")
        )
    except ValidationError:
        return None


def _worded_rejection(fields: dict[str, object], error: Error) -> ErrorResult:
    return rejection(fields, error_in_words(error, language_of_request(fields)))


def _pointer(fields: dict[str, object]) -> subjects.ByReference:
    try:
        pointer = subjects.ByReference.model_validate(fields)
    except ValidationError as error:
        raise InvalidRequestError(f"Invalid reference: {describe(error)}.") from None
    if pointer.ref.bucket != subjects.LARGE_REQUESTS:
        raise InvalidRequestError(f"ref.bucket must be {subjects.LARGE_REQUESTS!r}.")
    return pointer


def _identity(body: bytes) -> dict[str, object]:
    """As much of a bad request as can be read, however deep it is nested."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}
