"""The gateway as a replica: a web server that lives as long as its connection to the bus."""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from groundwire_contracts.errors import SettingsError
from groundwire_services.gateway.app import gateway_app
from groundwire_services.gateway.keys import Keyring
from groundwire_shared.addresses import is_loopback, with_port
from groundwire_shared.bus.worker.replica import Replica
from groundwire_shared.bus.worker.service import Service
from groundwire_shared.telemetry import logger

_DRAIN_S = 5
"""How long open streams get at shutdown. They can last for days, and resume on another replica."""


class _WebServer(uvicorn.Server):
    """A uvicorn server that leaves signals to the replica, which stops the server in turn."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def gateway_service(replica: Replica) -> Service:
    host, port = replica.settings.http_host, replica.settings.http_port
    app = gateway_app(replica)
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        log_level=logging.CRITICAL,  # Its errors would quote users' text.
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_DRAIN_S,
        ws="none",
    )
    server, serving = _WebServer(config), list[asyncio.Task[None]]()

    async def listen() -> None:
        if not (is_loopback(host) or Keyring(replica.settings).is_required):
            raise SettingsError(f"To listen on {host}, beyond loopback, set GROUNDWIRE_API_KEYS.")
        listener = _bound(host, port)
        serving.append(asyncio.create_task(server.serve([listener])))
        logger.info("Listening on http://%s", with_port(host, listener.getsockname()[1]))

    async def drain() -> None:
        server.should_exit = True
        await asyncio.gather(*serving)
        await app.state.upstream.aclose()

    return Service(handlers=[], get_ready=listen, drain=drain)


def _bound(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Check GROUNDWIRE_HTTP_HOST, and --port or GROUNDWIRE_HTTP_PORT."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener
