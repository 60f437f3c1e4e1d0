"""Two corrections to how FastStream and nats-py fetch from a queue."""

import asyncio
from typing import Any

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.js import JetStreamContext

_CLOSED_POLL_S = 0.5


def keep_from_spinning(subscriber: Any, connection: Connection) -> None:
    """FastStream fetches from a closed connection again and again, and never yields to the loop."""
    fetch = subscriber.subscription.fetch

    async def fetch_if_open(**options: Any) -> Any:
        if connection.is_closed:
            await asyncio.sleep(_CLOSED_POLL_S)
        return await fetch(**options)

    subscriber.subscription.fetch = fetch_if_open


def tell_messages_from_statuses() -> None:
    """nats-py takes a publisher's own `Status` header for the server's, and drops the message."""

    def status_of(message: Msg | None) -> str | None:
        if message is None or message.reply.startswith("$JS.ACK."):
            return None
        return (message.headers or {}).get("Status")

    JetStreamContext.is_status_msg = staticmethod(status_of)  # type: ignore[method-assign,assignment]
