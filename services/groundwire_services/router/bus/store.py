"""The state of live runs, in JetStream KV, so that any replica can take any message."""

from dataclasses import dataclass

from nats.js import JetStreamContext
from pydantic_core import from_json

from groundwire_services.router.machine.state.flows import (
    AnyRun,
)
from groundwire_services.router.machine.state.run import (
    FORMAT,
)
from groundwire_services.router.machine.state.stored import read_run
from groundwire_shared.bus.streams import append_after, count_by_subject, last_on
from groundwire_shared.bus.topology import RUNS, stream_of_keys
from groundwire_shared.bus.worker.consumer import NotNowError
from groundwire_shared.telemetry import logger

_STREAM = stream_of_keys(RUNS)
_PREFIX = f"$KV.{RUNS}."
_LEAVE_TO_NEWER_S = 2
_MOST_KEPT = 256
"""States in memory. Those of runs that other replicas end leave only by being the oldest."""


class UnreadableRunError(Exception):
    def __init__(self, fingerprint: object) -> None:
        self.fingerprint = str(fingerprint or "")


@dataclass(frozen=True)
class Stored:
    run: AnyRun
    revision: int


class RunStore:
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js
        self.last_saved: dict[str, Stored] = {}
        """Of the runs that wait for a reply. Another replica may since have replaced any."""

    async def load(self, run_id: str) -> Stored | None:
        entry = await last_on(self._js, _STREAM, _PREFIX + run_id)
        if entry is None:
            return None
        fields = {}
        try:
            fields = dict(from_json(entry.data or b""))
            if fields["format"] <= FORMAT:
                return Stored(read_run(fields), entry.seq or 0)
        except (ValueError, LookupError, TypeError):
            raise UnreadableRunError(fields.get("fingerprint")) from None
        logger.warning("Run %s is in format %s, for a newer router.", run_id, fields["format"])
        raise NotNowError(_LEAVE_TO_NEWER_S)

    async def save(self, run: AnyRun, *, over: int) -> bool:
        """Saves a run unless its stored revision is no longer `over`, which is 0 for a new run."""
        body = run.model_dump_json().encode()
        revision = await append_after(self._js, _PREFIX + run.run_id, body, over)
        if revision and run.pending:
            self.last_saved[run.run_id] = Stored(run, revision)
            if len(self.last_saved) > _MOST_KEPT:
                del self.last_saved[next(iter(self.last_saved))]
        return revision is not None

    async def forget(self, run_id: str) -> None:
        # Deleting the key would leave a marker behind for every run, for good.
        await self._js.purge_stream(_STREAM, subject=_PREFIX + run_id)

    async def count(self) -> int:
        return (await self._js.stream_info(_STREAM)).state.messages

    async def run_ids(self) -> set[str]:
        return {key.removeprefix(_PREFIX) for key in await count_by_subject(self._js, _STREAM)}
