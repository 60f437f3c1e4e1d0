"""The state of live runs, in JetStream KV, so that any replica can take any message."""

from dataclasses import dataclass

from nats.js import JetStreamContext
from nats.js.errors import KeyNotFoundError, KeyWrongLastSequenceError
from nats.js.kv import KeyValue

from groundwire_services.router.machine.state import Run
from groundwire_shared.bus.topology import RUNS

_STREAM = f"KV_{RUNS}"
_PREFIX = f"$KV.{RUNS}."


@dataclass(frozen=True)
class Stored:
    run: Run
    revision: int


class RunStore:
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js
        self._bucket: KeyValue | None = None

    async def load(self, run_id: str) -> Stored | None:
        try:
            entry = await (await self._open()).get(run_id)
        except KeyNotFoundError:
            return None
        return Stored(Run.model_validate_json(entry.value or b""), entry.revision or 0)

    async def save(self, run: Run, *, over: int) -> bool:
        """False if the stored revision is no longer `over`. A new run is saved over 0."""
        try:
            await (await self._open()).update(run.run_id, run.model_dump_json().encode(), last=over)
        except KeyWrongLastSequenceError:
            return False
        return True

    async def forget(self, run_id: str) -> None:
        # Deleting the key would leave a marker behind for every run, for good.
        await self._js.purge_stream(_STREAM, subject=_PREFIX + run_id)

    async def run_ids(self) -> list[str]:
        info = await self._js.stream_info(_STREAM, subjects_filter=_PREFIX + "*")
        return [subject.removeprefix(_PREFIX) for subject in info.state.subjects or ()]

    async def _open(self) -> KeyValue:
        self._bucket = self._bucket or await self._js.key_value(RUNS)
        return self._bucket
