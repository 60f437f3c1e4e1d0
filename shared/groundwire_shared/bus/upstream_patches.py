"""Monkey-patches for three bugs in FastStream and nats-py. `pyproject.toml` caps both versions."""

import asyncio
from typing import Any

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.js import JetStreamContext

_CLOSED_POLL_S = 0.5
_CANCEL_AGAIN_S = 0.05


def patch_fetch_on_closed_connection(subscriber: Any, connection: Connection) -> None:
    """Stops FastStream from busy-looping on a closed connection, which blocks the event loop."""
    fetch = subscriber.subscription.fetch

    async def fetch_if_open(**options: Any) -> Any:
        if connection.is_closed:
            await asyncio.sleep(_CLOSED_POLL_S)
        return await fetch(**options)

    subscriber.subscription.fetch = fetch_if_open


def patch_status_header() -> None:
    """Stops nats-py from dropping a message whose publisher set a `Status` header."""

    def status_of(message: Msg | None) -> str | None:
        if message is None or message.reply.startswith("$JS.ACK."):
            return None
        return (message.headers or {}).get("Status")

    JetStreamContext.is_status_msg = staticmethod(status_of)  # type: ignore[method-assign,assignment]


async def stop_reconnecting(connection: Connection) -> None:
    """Ends nats-py's reconnection task, which can outlive `close` and keep a process from exiting.

    Python 3.11's `wait_for` loses a cancellation that arrives as a connection is being refused.
    """
    while (task := connection._reconnection_task) and task.cancel():
        await asyncio.wait([task], timeout=_CANCEL_AGAIN_S)
