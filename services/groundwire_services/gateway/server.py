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

_CANCEL_AGAIN_S = 1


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
        timeout_graceful_shutdown=replica.settings.http_drain_s,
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
        try:
            await asyncio.gather(*serving)  # When the time is up, uvicorn cancels the open calls.
        finally:
            await _end_calls(server.server_state.tasks)
            await app.state.upstream.aclose()

    return Service(handlers=[], get_ready=listen, drain=drain)


async def _end_calls(calls: set[asyncio.Task[None]]) -> None:
    """Cancels the calls, and waits until each has told its caller. nats-py can swallow a cancel."""
    for call in calls:
        if not call.cancelling():
            call.cancel()
    while calls:
        for call in (await asyncio.wait(calls, timeout=_CANCEL_AGAIN_S))[1]:
            call.cancel()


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
