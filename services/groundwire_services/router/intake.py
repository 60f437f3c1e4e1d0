"""Requests as they arrive from any publisher: each is started, refused, or a dead letter."""

import json
import re

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.js.errors import NotFoundError
from pydantic import ValidationError

from groundwire_contracts import Error, subjects
from groundwire_contracts.errors import ConflictError, InvalidRequestError, LimitExceededError
from groundwire_contracts.limits import describe, parse_object, rejection, validate_request
from groundwire_services.router.shell import Shell
from groundwire_shared.bus.consumer import UnusableMessageError
from groundwire_shared.bus.objects import Objects
from groundwire_shared.bus.results import message_fingerprint
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import tag_run, trace_id

# A publisher must not be able to make the router write into a stream or call the server's API.
_REPLY_SUBJECT = re.compile(r"(?!groundwire\.)[\w-]+(?:\.[\w-]+){0,15}", re.ASCII)


class Intake:
    def __init__(self, connection: Connection, shell: Shell, settings: Settings) -> None:
        self._connection, self._shell, self._settings = connection, shell, settings
        self._objects = Objects(connection.jetstream())

    async def take(self, message: Msg) -> None:
        try:
            fields = parse_object(message.data, self._settings)
            if "ref" in fields:
                await self._begin_large(fields)
            else:
                await self._begin(fields)
        except ConflictError as error:
            await self._tell_publisher(message, error.as_error())
        except InvalidRequestError as error:
            await self._refuse(message, error.as_error())

    async def give_up(self, message: Msg, cause: str) -> None:
        await self._refuse(
            message, Error(code="unavailable", message=f"The router failed ({cause}).")
        )

    async def _begin(self, fields: dict[str, object]) -> None:
        request = validate_request(fields, self._settings)
        if request.run_id is None:
            raise InvalidRequestError("A request on the bus needs a run_id.")
        tag_run(request.run_id)
        await self._shell.begin(request)

    async def _begin_large(self, fields: dict[str, object]) -> None:
        try:
            pointer = subjects.ByReference.model_validate(fields)
        except ValidationError as error:
            raise InvalidRequestError(f"Invalid reference: {describe(error)}.") from None
        if pointer.ref.bucket != subjects.LARGE_REQUESTS:
            raise InvalidRequestError(f"ref.bucket must be {subjects.LARGE_REQUESTS!r}.")
        try:
            size, limit = await self._objects.size(pointer.ref), self._settings.max_document_bytes
            if size > limit:
                raise LimitExceededError(f"The request has {size:,} bytes; the limit is {limit:,}.")
            body = await self._objects.get(pointer.ref)
        except NotFoundError:
            if await self._shell.owner_of(pointer.run_id):
                return  # A redelivery: the object went when the run began.
            raise InvalidRequestError("ref.name names no object in the bucket.") from None
        await self._begin(parse_object(body, self._settings) | {"run_id": pointer.run_id})
        await self._objects.delete(pointer.ref)

    async def _refuse(self, message: Msg, error: Error) -> None:
        result = rejection(_identity(message), error).model_copy(update={"trace_id": trace_id()})
        if result.run_id is None:
            raise UnusableMessageError(f"no usable run_id. {error.message}")
        try:
            await self._shell.refuse(result.run_id, result, message_fingerprint(message.data))
        except ConflictError as taken:
            await self._tell_publisher(message, taken.as_error())

    async def _tell_publisher(self, message: Msg, error: Error) -> None:
        """A conflict never goes to the result subject, which belongs to the first request."""
        subject = (message.headers or {}).get(subjects.CONFLICT_HEADER, "")
        if len(subject) < 256 and _REPLY_SUBJECT.fullmatch(subject):
            result = rejection(_identity(message), error)
            await self._connection.publish(subject, result.model_dump_json().encode())


def _identity(message: Msg) -> dict[str, object]:
    """As much of a bad request as can be read, however deep it is nested."""
    try:
        fields = json.loads(message.data)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}
