"""One replica of one service, as a FastStream application."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import nats.errors
from faststream import AckPolicy, FastStream
from faststream.nats import JStream, NatsBroker, PullSub
from faststream.nats.message import NatsBatchMessage
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg

from groundwire_contracts.errors import UnavailableError
from groundwire_shared.bus.connection import connect_broker, disconnect, translated_errors
from groundwire_shared.bus.readiness import answer_readiness, update_health_file
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.topology import declare_queue, declare_storage
from groundwire_shared.bus.upstream_patches import (
    patch_fetch_on_closed_connection,
    patch_status_header,
)
from groundwire_shared.bus.worker.consumer import Consumer, QueueHandler
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import logger

_CLOSED_POLL_S = 0.5


@dataclass(frozen=True)
class Service:
    """What a replica runs: its queues' handlers and its lifecycle hooks."""

    handlers: Sequence[QueueHandler]
    get_ready: Callable[[], Awaitable[None]] | None = None
    background_tasks: Sequence[Callable[[], Coroutine[Any, Any, None]]] = ()
    """Tasks that run for as long as the replica does."""
    close: Callable[[], None] | None = None
    drain: Callable[[], Awaitable[None]] | None = None
    """On shutdown, finishes work that did not come from a queue."""


Assemble = Callable[[Replica], Service]


async def run_service(name: str, assemble: Assemble, url: str, settings: Settings) -> None:
    """Runs a replica until it is cancelled, then finishes the messages in progress."""
    patch_status_header()
    broker, connection = await connect_broker(url, name, settings)
    app = FastStream(broker, logger=None)
    replica = Replica(name, connection, settings)
    service = assemble(replica)
    with_retries = partial(retry_on_outage, within_s=settings.service_wait_s)
    try:
        with translated_errors():
            report_ready = await answer_readiness(connection, name, settings.home)
            await with_retries(partial(_declare, replica, service))
        for handler in service.handlers:
            _subscribe(broker, Consumer(handler, replica))
        _honour_cancellation()
        if service.get_ready:
            await service.get_ready()
        with translated_errors():
            await with_retries(app.start)
        for subscriber in broker.subscribers:
            patch_fetch_on_closed_connection(subscriber, connection)
        with translated_errors():
            await report_ready()
        _honour_cancellation()
        logger.info("The %s service is ready.", name)
        background_tasks = (task() for task in service.background_tasks)
        await asyncio.gather(
            update_health_file(connection, settings.health_file),
            *background_tasks,
            _fail_when_closed(connection),
        )
    except asyncio.CancelledError:
        logger.info("The %s service is stopping.", name)
    finally:
        replica.stopping.set()
        for subscriber in broker.subscribers:
            subscriber.running = False
        # A second signal, or a server that has gone, cuts this short: the rest is redelivered.
        with suppress(asyncio.CancelledError, nats.errors.Error, OSError, ExceptionGroup):
            if service.drain:
                await service.drain()
            if connection.is_connected:
                with suppress(AttributeError):  # From nats-py, if the server goes away.
                    await app.stop()
        await disconnect(connection)
        replica.metrics.close()
        if service.close:
            service.close()


def _honour_cancellation() -> None:
    """Raises a pending cancellation, which nats-py can swallow during one of its calls."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


async def _declare(replica: Replica, service: Service) -> None:
    # Only the routers' settings count, or replicas that were set up apart would fight over them.
    await declare_storage(replica.js, replica.settings, update=replica.service == "router")
    for handler in service.handlers:
        await declare_queue(replica.js, handler.queue, replica.settings)


async def _fail_when_closed(connection: Connection) -> None:
    """Raises once the connection is closed for good, as after a password is revoked."""
    while not connection.is_closed:  # noqa: ASYNC110
        await asyncio.sleep(_CLOSED_POLL_S)
    raise UnavailableError(f"NATS has closed the connection ({connection.last_error}).")


def _subscribe(broker: NatsBroker, consumer: Consumer) -> None:
    async def undecoded(batch: NatsBatchMessage) -> Msg:
        """FastStream would drop a body that it cannot parse. Each handler parses its own."""
        return batch.raw_message[0]

    async def take(message: Msg) -> None:
        try:
            await consumer.take(message)
        except asyncio.CancelledError:
            _honour_cancellation()  # That of something it awaited must not end the subscriber.

    queue = consumer.handler.queue
    # One subscriber per slot, each fetching one message: a prefetched one expires while it waits.
    for _ in range(consumer.handler.concurrency):
        subscribe = broker.subscriber(
            queue.subject,
            stream=JStream(queue.stream, declare=False),
            durable=queue.name,
            pull_sub=PullSub(1, batch=True),  # Unbatched, each message gets a task group.
            ack_policy=AckPolicy.MANUAL,
            no_reply=True,
            decoder=undecoded,
        )
        subscribe(take)
