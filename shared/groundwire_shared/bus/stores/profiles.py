"""Profiles on the bus."""

from nats.js import JetStreamContext

from groundwire_shared.bus.credentials import is_serves_own_bus
from groundwire_shared.bus.streams import count_by_subject, last_on
from groundwire_shared.bus.topology import PROFILES, stream_of_keys
from groundwire_shared.profiles.store import Profiles
from groundwire_shared.settings import Settings

_STREAM, _PREFIX = stream_of_keys(PROFILES), f"$KV.{PROFILES}."


def are_on_the_bus(settings: Settings) -> bool:
    """Whether the bus holds the profiles, and not the home.

    Those of `groundwire serve` stay in its home, so that they are the same whether or not it runs.
    """
    return bool(settings.nats_url and not is_serves_own_bus(settings.nats_url.get_secret_value()))


class BusProfiles(Profiles):
    """Profiles in JetStream KV, which all routers share."""

    def __init__(self, js: JetStreamContext, settings: Settings) -> None:
        super().__init__(settings)
        self._js = js

    async def _keys(self) -> set[str]:
        return {key.removeprefix(_PREFIX) for key in await count_by_subject(self._js, _STREAM)}

    async def _read(self, name: str) -> bytes | None:
        entry = await last_on(self._js, _STREAM, _PREFIX + name)
        return entry.data if entry else None

    async def _write(self, name: str, stored: bytes) -> None:
        await self._js.publish(_PREFIX + name, stored)

    async def _remove(self, name: str) -> None:
        await self._js.purge_stream(_STREAM, subject=_PREFIX + name)
