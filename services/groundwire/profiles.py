"""Opens the store of profiles that the settings lead to: the bus's, or the home's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from groundwire.local_bus import required_bus_url
from groundwire_contracts.internal.profiles import Profile
from groundwire_shared.bus.connection import connect, disconnect, translated_errors
from groundwire_shared.bus.stores.profiles import BusProfiles, are_on_the_bus
from groundwire_shared.profiles.store import Profiles
from groundwire_shared.settings import Settings


@asynccontextmanager
async def open_profiles(settings: Settings) -> AsyncIterator[Profiles]:
    if not are_on_the_bus(settings):
        yield Profiles(settings)
        return
    connection = await connect(required_bus_url(settings), settings)
    try:
        with translated_errors():
            yield BusProfiles(connection.jetstream(), settings)
    finally:
        await disconnect(connection)


async def find_profile(name: str, settings: Settings) -> Profile:
    async with open_profiles(settings) as profiles:
        return await profiles.get(name)
