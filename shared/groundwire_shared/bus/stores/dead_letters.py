"""Messages that no retry could help, kept so that an operator can send them again."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from nats.js import JetStreamContext
from nats.js.api import RawStreamMsg
from nats.js.errors import DigestMismatchError, ObjectNotFoundError

from groundwire_contracts import subjects
from groundwire_contracts.base import Tolerant
from groundwire_contracts.errors import InvalidRequestError
from groundwire_shared.bus.client.requests import submit
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.streams import first_from, largest_message, publish_once
from groundwire_shared.bus.topology import DEAD_LETTERS, LARGE_DEAD_LETTERS

_INFO_HEADER = "Groundwire-Dead-Letter"


class DeadLetterInfo(Tolerant):
    """The metadata of a dead letter."""

    format: int = 1
    service: str
    cause: str
    subject: str
    """The subject to which a replay is published."""
    run_id: str | None = None
    """Set if the body is the request of a run, which has ended."""
    trace_id: str | None = None
    ref: subjects.ObjectRef | None = None
    """The object that holds the body, if the body is large."""


@dataclass(frozen=True)
class DeadLetter:
    """A stored dead letter."""

    number: int
    time: datetime | None
    info: DeadLetterInfo
    body: bytes

    @property
    def replay_run_id(self) -> str | None:
        """A new `run_id` for a replay, since the old one already has its result."""
        return self.info.run_id and f"{self.info.run_id[:40]}-replay-{self.number}"


class DeadLetters:
    """The stream of dead letters."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._objects = js, Objects(js)

    async def add(self, info: DeadLetterInfo, body: bytes, *, once: str) -> bool:
        """Stores a dead letter. False if one with the same `once` was stored recently."""
        if len(body) > largest_message(self._js):
            ref = await self._objects.put(LARGE_DEAD_LETTERS, body)
            info, body = info.model_copy(update={"ref": ref}), b""
        headers = {_INFO_HEADER: json.dumps(info.model_dump())}
        subject = subjects.dead_letters(info.service)
        return await publish_once(self._js, subject, body, once, **headers)

    async def all(self) -> AsyncIterator[DeadLetter]:
        """The letters stored before this call, so that a replay that fails is not seen again."""
        number, last = 0, (await self._js.stream_info(DEAD_LETTERS)).state.last_seq
        while stored := await first_from(self._js, DEAD_LETTERS, number + 1):
            letter = _letter(stored)
            if (number := letter.number) > last:
                return
            yield letter

    async def get(self, number: int) -> DeadLetter:
        stored = await first_from(self._js, DEAD_LETTERS, number)
        if stored is None or stored.seq != number:
            raise InvalidRequestError(f"There is no dead letter {number}.")
        return _letter(stored)

    async def body_of(self, letter: DeadLetter) -> bytes:
        try:
            return await self._objects.get(letter.info.ref) if letter.info.ref else letter.body
        except (ObjectNotFoundError, DigestMismatchError):
            gone = f"The body of dead letter {letter.number} has made way for newer ones."
            raise InvalidRequestError(gone) from None

    async def replay(self, letter: DeadLetter) -> None:
        """Publishes a letter's message again, and removes the letter once that is accepted."""
        body = await self.body_of(letter)
        if not body:
            raise InvalidRequestError(f"Dead letter {letter.number} holds no message to send.")
        if run_id := letter.replay_run_id:
            as_batch = {subjects.PRIORITY_HEADER: "batch"}  # No caller waits for it.
            again = json.dumps(json.loads(body) | {"run_id": run_id}).encode()
            await submit(self._js, letter.info.subject, run_id, again, **as_batch)
        else:
            await self._js.publish(letter.info.subject, body)
        await self._js.delete_msg(DEAD_LETTERS, letter.number)


def _letter(stored: RawStreamMsg) -> DeadLetter:
    info = DeadLetterInfo.model_validate_json((stored.headers or {})[_INFO_HEADER])
    return DeadLetter(stored.seq or 0, stored.time, info, stored.data or b"")
