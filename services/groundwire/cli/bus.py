"""Connects to the bus, for the commands that need one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from nats.js import JetStreamContext

from groundwire.local_bus import required_bus_url
from groundwire_shared.bus.connection import connect, disconnect, translated_errors
from groundwire_shared.settings import Settings

Outcome = TypeVar("Outcome")


def with_jetstream(
    settings: Settings, action: Callable[[JetStreamContext], Awaitable[Outcome]]
) -> Outcome:
    async def connected() -> Outcome:
        connection = await connect(required_bus_url(settings), settings)
        try:
            with translated_errors(settings.home):
                return await action(connection.jetstream())
        finally:
            await disconnect(connection)

    return asyncio.run(connected())
