"""One replica of one service, as a FastStream application."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import nats.errors
from faststream import AckPolicy, FastStream
from faststream.nats import JStream, NatsBroker, NatsMessage, PullSub
from nats.aio.client import Client as Connection

from groundwire_shared.bus.connection import connect_broker, disconnect, translated_errors
from groundwire_shared.bus.consumer import Consumer, Route
from groundwire_shared.bus.readiness import answer_readiness, show_health
from groundwire_shared.bus.topology import declare_queue, declare_storage
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import Telemetry, logger


@dataclass(frozen=True)
class Service:
    routes: Sequence[Route]
    get_ready: Callable[[], Awaitable[None]] | None = None
    background: Callable[[], Coroutine[Any, Any, None]] | None = None


Assemble = Callable[[Connection, Settings], Service]


async def run_service(name: str, assemble: Assemble, url: str, settings: Settings) -> None:
    """Runs until it is cancelled, then finishes the messages that it holds."""
    broker, connection = await connect_broker(url, name, settings)
    js, app, ready = connection.jetstream(), FastStream(broker, logger=None), asyncio.Event()
    service = assemble(connection, settings)
    telemetry = Telemetry(name, with_content=settings.trace_content)
    try:
        with translated_errors():
            await answer_readiness(connection, name, ready)
            await declare_storage(js, settings)
            for route in service.routes:
                await declare_queue(js, route.queue, settings)
                _subscribe(broker, Consumer(name, route, js, settings, telemetry))
        if service.get_ready:
            await service.get_ready()
        await app.start()
        ready.set()
        logger.info("The %s is ready.", name)
        await asyncio.gather(
            show_health(connection, settings.health_file),
            service.background() if service.background else asyncio.Future(),
        )
    except asyncio.CancelledError:
        logger.info("The %s is stopping.", name)
    finally:
        for subscriber in broker.subscribers:
            subscriber.running = False  # On a closed connection it would spin, and block the loop.
        # A second signal, or a server that has gone, cuts this short: the rest is redelivered.
        with suppress(asyncio.CancelledError, nats.errors.Error, OSError, ExceptionGroup):
            if connection.is_connected:
                await app.stop()
        await disconnect(connection)


def _subscribe(broker: NatsBroker, consumer: Consumer) -> None:
    async def undecoded(message: NatsMessage) -> None:
        """FastStream would drop a body that it cannot parse. Each route parses its own."""

    async def take(message: NatsMessage) -> None:
        await consumer.take(message.raw_message)

    queue = consumer.route.queue
    # One subscriber per slot, each fetching one message: a prefetched one expires while it waits.
    for _ in range(consumer.route.concurrency):
        subscribe = broker.subscriber(
            queue.subject,
            stream=JStream(queue.stream, declare=False),
            durable=queue.name,
            pull_sub=PullSub(1),
            ack_policy=AckPolicy.MANUAL,
            no_reply=True,
            decoder=undecoded,
        )
        subscribe(take)
