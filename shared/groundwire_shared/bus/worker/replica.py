"""What every part of one running service shares."""

import asyncio
from functools import partial

from nats.aio.client import Client as Connection

from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.stores.dead_letters import DeadLetterInfo, DeadLetters
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, logger, trace_id
from groundwire_shared.telemetry.metrics import Metrics


class Replica:
    """One process of a service: its connection, settings and telemetry."""

    def __init__(self, service: str, connection: Connection, settings: Settings) -> None:
        self.service, self.connection, self.settings = service, connection, settings
        self.js = connection.jetstream()
        self.telemetry, self.metrics = Telemetry(service, settings), Metrics(service, settings)
        self.stopping = asyncio.Event()

    async def dead_letter(self, info: DeadLetterInfo, body: bytes, *, once: str) -> None:
        """Stores a message as a dead letter, and logs and counts it."""
        info = info.model_copy(update={"cause": info.cause[:500], "trace_id": trace_id()})
        if await retry_on_outage(partial(DeadLetters(self.js).add, info, body, once=once)):
            logger.warning("A dead letter from the %s: %s", info.service, info.cause)
            self.metrics.dead_letters.add(1, {"stage": info.service})
