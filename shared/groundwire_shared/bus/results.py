"""Results on the bus: written once, read by anyone."""

import hashlib
import json
from dataclasses import dataclass

from nats.js import JetStreamContext
from nats.js.errors import APIError, NotFoundError

from groundwire_contracts import ErrorResult, Report, subjects
from groundwire_contracts.errors import ConflictError
from groundwire_shared.bus.objects import Objects
from groundwire_shared.bus.topology import RESULTS
from groundwire_shared.telemetry import trace_headers

FINGERPRINT_HEADER = "Groundwire-Request"
_NO_SUCH_STREAM = 10059
_WRONG_LAST_SEQUENCE = 10071


def message_fingerprint(body: bytes) -> str:
    """Stands in for the request's own fingerprint when the request was refused."""
    return hashlib.sha256(body).hexdigest()


def conflict(run_id: str) -> ConflictError:
    return ConflictError(f"The run_id {run_id!r} already belongs to a different request.")


@dataclass(frozen=True)
class StoredResult:
    body: bytes
    fingerprint: str | None
    """Of the request that it answers."""


class Results:
    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._objects = js, Objects(js)

    async def write_once(self, run_id: str, result: Report | ErrorResult, answers: str) -> None:
        """The first result for a run stands. `answers` is the fingerprint of its request."""
        body = result.model_dump_json().encode()
        body = await self._objects.fit_in_message(subjects.LARGE_RESULTS, run_id, body)
        headers = trace_headers() | {
            "Nats-Expected-Last-Subject-Sequence": "0",
            FINGERPRINT_HEADER: answers,
        }
        try:
            await self._js.publish(subjects.result(run_id), body, headers=headers)
        except APIError as error:
            if error.err_code != _WRONG_LAST_SEQUENCE:
                raise

    async def find(self, run_id: str) -> StoredResult | None:
        try:
            stored = await self._js.get_last_msg(RESULTS, subjects.result(run_id))
        except NotFoundError as error:
            if error.err_code == _NO_SUCH_STREAM:
                raise
            return None
        return StoredResult(stored.data or b"", (stored.headers or {}).get(FINGERPRINT_HEADER))

    async def read(self, stored: StoredResult) -> Report | ErrorResult:
        fields = json.loads(stored.body)
        if "ref" in fields:
            fields = json.loads(await self._objects.get(subjects.ObjectRef(**fields["ref"])))
        return ErrorResult(**fields) if "error" in fields else Report(**fields)
