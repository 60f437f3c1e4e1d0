"""Results on the bus: written once, read by anyone."""

import hashlib
import json
from dataclasses import dataclass
from datetime import datetime

from nats.js import JetStreamContext

from groundwire_contracts import AskResult, ErrorResult, Report, subjects
from groundwire_contracts.errors import ConflictError
from groundwire_contracts.internal.history import Located
from groundwire_contracts.results import ChatResult, Result
from groundwire_shared.bus.stores.objects import Objects
from groundwire_shared.bus.streams import compare_and_set, last_on
from groundwire_shared.bus.topology import EVENTS, RESULTS
from groundwire_shared.lang import english
from groundwire_shared.telemetry import trace_headers

FINGERPRINT_HEADER = "Groundwire-Request"
_DEADLINE_HEADER = "Groundwire-Deadline-Used"


def message_fingerprint(body: bytes) -> str:
    """The fingerprint for a message that could not be read as a request."""
    return hashlib.sha256(body).hexdigest()


def conflict(run_id: str) -> ConflictError:
    return ConflictError(english("errors.conflict", run_id=repr(run_id)))


@dataclass(frozen=True)
class StoredResult:
    """A result as it is stored."""

    body: bytes
    fingerprint: str | None
    """The fingerprint of the result's request."""
    deadline_used: float
    """The share of its deadline that the run took."""
    stored_at: datetime


class Results:
    """The stream of results."""

    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._objects = js, Objects(js)

    async def write_once(
        self, run_id: str, result: Result, fingerprint: str, deadline_used: float = 0
    ) -> bool:
        """Stores a result with its request's fingerprint. False if the run already has one."""
        # The server would refuse a second result, but only after plain subscribers had seen it.
        if await self.find(run_id):
            return False
        body = result.model_dump_json().encode()
        body, _ = await self._objects.fit_in_message(subjects.LARGE_RESULTS, run_id, body)
        headers = {FINGERPRINT_HEADER: fingerprint, _DEADLINE_HEADER: f"{deadline_used:.3f}"}
        subject = subjects.result(run_id)
        return await compare_and_set(self._js, subject, body, 0, **headers, **trace_headers())

    async def find(self, run_id: str) -> StoredResult | None:
        stored = await last_on(self._js, RESULTS, subjects.result(run_id))
        if stored is None:
            return None
        headers = stored.headers or {}
        deadline_used = float(headers.get(_DEADLINE_HEADER, 0))
        assert stored.time
        fingerprint = headers.get(FINGERPRINT_HEADER)
        return StoredResult(stored.data or b"", fingerprint, deadline_used, stored.time)

    async def of_ended(self, run: Located) -> StoredResult | None:
        """The result of this very run, and not of a later one that has the same id."""
        stored = await self.find(run.bus_id)
        return stored if stored and stored.stored_at <= run.ended_at else None

    async def delete(self, run_id: str, stored: StoredResult) -> None:
        """Removes a result, and the events of its run."""
        await self._js.purge_stream(EVENTS, subject=subjects.events(run_id))
        await self._js.purge_stream(RESULTS, subject=subjects.result(run_id))
        await self._objects.release(stored.body)

    async def body_of(self, stored: StoredResult) -> bytes:
        return await self._objects.resolve(stored.body)

    async def read(self, stored: StoredResult) -> Result:
        fields = json.loads(await self.body_of(stored))
        if "annotation" in fields:
            return ChatResult(**fields)
        if "error" in fields:
            return ErrorResult(**fields)
        return AskResult(**fields) if "outcome" in fields else Report(**fields)
