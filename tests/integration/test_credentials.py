"""Tokens, credentials files and TLS on a real server: a check gets through, or one clear error."""

import asyncio
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
import trustme
from cryptography.hazmat.primitives import serialization
from support.bus import Bus
from support.network import PASSWORD, NatsServer, closed_port, silent_port
from support.operator_mode import Operator
from support.processes import Running, groundwire, no_models
from support.stand_ins import TRUE
from support.waiting import eventually

from groundwire import AsyncClient
from groundwire_contracts.errors import GroundwireError, SettingsError, UnavailableError
from groundwire_shared.bus.connection import connect, connect_broker, disconnect
from groundwire_shared.settings import Settings

TOKEN = {"authorization": {"token": PASSWORD}}


async def verdict(url: str, **settings: Any) -> str:
    """Every service and the client sign in with these settings."""
    bus = Bus(url, await connect(url, Settings(**settings)))
    try:
        await bus.start_all(**settings)
        async with AsyncClient(nats_url=url, **settings) as client:
            return (await client.check(TRUE, [TRUE])).verdict
    finally:
        await bus.stop()
        await disconnect(bus.connection)


async def refusal(url: str, kind: type[GroundwireError] = UnavailableError, **settings: Any) -> str:
    """What a client is told. A service must be refused too."""
    with pytest.raises(kind) as service:
        await connect_broker(url, "router", Settings(**settings))
    async with AsyncClient(nats_url=url, **settings) as client:
        with pytest.raises(kind) as raised:
            await client.check(TRUE, [TRUE])
    for message in (str(service.value), str(raised.value)):
        assert not re.search(rf"{PASSWORD}|\n|[\w+/]{{40}}", message)
    return str(raised.value)


async def bad_setting(**settings: Any) -> str:
    return await refusal(f"nats://127.0.0.1:{closed_port()}", SettingsError, **settings)


def saved(name: str, content: str | bytes) -> Path:
    path = Path(name).absolute()
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def pair(ca: trustme.CA, name: str) -> tuple[Path, Path]:
    issued = ca.issue_cert(name)
    return (
        saved(f"{name}.pem", issued.cert_chain_pems[0].bytes()),
        saved(f"{name}.key", issued.private_key_pem.bytes()),
    )


def client_certificate(ca: trustme.CA, name: str = "client") -> dict[str, Path]:
    return dict(zip(("nats_tls_cert", "nats_tls_key"), pair(ca, name), strict=True))


def tls_server(ca: trustme.CA, *, name: str = "127.0.0.1", mutual: bool = False, **config: Any):
    cert, key = pair(ca, name)
    tls = {
        "cert_file": str(cert),
        "key_file": str(key),
        "ca_file": str(trusting(ca)),
        "timeout": 60,
    }
    return NatsServer(Path("server").absolute(), tls=tls | {"verify": mutual}, **config)


def trusting(ca: trustme.CA) -> Path:
    return saved("ca.pem", ca.cert_pem.bytes())


def tls_url(server: NatsServer) -> str:
    return server.url.replace("nats://", "tls://")


@pytest.fixture
def ca() -> trustme.CA:
    return trustme.CA()


@pytest.fixture
def operator() -> Operator:
    return Operator()


@pytest.fixture
def operated(operator: Operator, tmp_path: Path) -> Iterator[NatsServer]:
    with NatsServer(tmp_path / "server", **operator.server_config()) as server:
        yield server


async def test_a_token(tmp_path: Path) -> None:
    with NatsServer(tmp_path / "server", **TOKEN) as server:
        assert await verdict(server.url, nats_token=f"{PASSWORD}\n") == "grounded"
        assert "the token " in await refusal(server.url, nats_token=f"{PASSWORD}x")
        assert "GROUNDWIRE_NATS_TOKEN" in await refusal(server.url)


async def test_a_credentials_file(operator: Operator, operated: NatsServer) -> None:
    from_windows = saved("user.creds", operator.new_user().replace("\n", "\r\n"))
    assert await verdict(operated.url, nats_credentials=from_windows) == "grounded"
    stranger = saved("stranger.creds", Operator().new_user())
    assert "the credentials file " in await refusal(operated.url, nats_credentials=stranger)


async def test_a_reconnection_reads_the_credentials_file_again(
    operator: Operator, operated: NatsServer
) -> None:
    file = saved("user.creds", operator.new_user())
    connection = await connect(operated.url, Settings(nats_credentials=file))

    async def signed_in_after_restart() -> None:
        before = connection.stats["reconnects"]
        operated.kill()
        await asyncio.to_thread(operated.start)

        async def back() -> bool:
            return connection.stats["reconnects"] > before and connection.is_connected

        await eventually(back)

    file.unlink()
    await signed_in_after_restart()
    successor = Operator()
    operated.config = successor.server_config()
    saved(file.name, successor.new_user())
    await signed_in_after_restart()
    await disconnect(connection)


async def test_tls(ca: trustme.CA) -> None:
    with tls_server(ca, **TOKEN) as server:
        trust = {"nats_tls_ca": trusting(ca), "nats_token": PASSWORD}
        assert await verdict(tls_url(server), **trust) == "grounded"
        other = saved("other.pem", trustme.CA().cert_pem.bytes())
        assert "not trusted" in await refusal(tls_url(server), **trust | {"nats_tls_ca": other})


async def test_tls_trusts_the_systems_authorities_by_default(
    ca: trustme.CA, monkeypatch: pytest.MonkeyPatch
) -> None:
    with tls_server(ca) as server:
        assert "not trusted" in await refusal(tls_url(server))
        monkeypatch.setenv("SSL_CERT_FILE", str(trusting(ca)))
        assert await verdict(tls_url(server)) == "grounded"


async def test_a_certificate_for_another_host(ca: trustme.CA) -> None:
    with tls_server(ca, name="elsewhere.invalid") as server:
        assert "mismatch" in await refusal(tls_url(server), nats_tls_ca=trusting(ca))


async def test_tls_is_never_given_up(ca: trustme.CA, nats_server: NatsServer) -> None:
    assert "offers no TLS" in await refusal(tls_url(nats_server))
    assert "offers no TLS" in await refusal(nats_server.url, nats_tls_ca=trusting(ca))


async def test_mutual_tls(ca: trustme.CA, operator: Operator) -> None:
    with tls_server(ca, mutual=True, **operator.server_config()) as server:
        url = tls_url(server)
        user = {"nats_tls_ca": trusting(ca), "nats_credentials": saved("u", operator.new_user())}
        assert await verdict(url, **user, **client_certificate(ca)) == "grounded"
        assert "client certificate" in await refusal(url, **user)
        stranger = client_certificate(trustme.CA())
        assert "client certificate" in await refusal(url, **user, **stranger)


@pytest.mark.parametrize("name", ["credentials", "tls_ca", "tls_cert", "tls_key"])
async def test_a_file_that_cannot_be_used(name: str, ca: trustme.CA, tmp_path: Path) -> None:
    pasted_in_place_of_a_path = Path(PASSWORD)
    causes = {
        pasted_in_place_of_a_path: "No such file",
        tmp_path: "cannot be read|does not hold",
        saved("empty", ""): "does not hold|is not a",
        saved("garbled", b"\xff\x00" + PASSWORD.encode()): "does not hold|is not a",
    }
    for path, cause in causes.items():
        message = await bad_setting(**client_certificate(ca) | {f"nats_{name}": path})
        assert re.findall(r"GROUNDWIRE_\w+", message)[0] == f"GROUNDWIRE_NATS_{name.upper()}"
        assert re.search(cause, message)


async def test_a_credentials_file_that_is_cut_short(operator: Operator) -> None:
    cut = saved("user.creds", operator.new_user()[:-40])
    assert "no whole user seed" in await bad_setting(nats_credentials=cut)


async def test_a_certificate_and_its_key_go_together(ca: trustme.CA) -> None:
    cert, key = pair(ca, "client")
    assert "TLS_KEY is needed" in await bad_setting(nats_tls_cert=cert)
    assert "TLS_CERT is needed" in await bad_setting(nats_tls_key=key)
    _, other = pair(ca, "other")
    assert "private key of" in await bad_setting(nats_tls_cert=cert, nats_tls_key=other)


async def test_an_encrypted_key_is_refused_with_no_prompt(ca: trustme.CA) -> None:
    cert, key = pair(ca, "client")
    locked = serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"passphrase"),
    )
    assert "encrypted" in await bad_setting(nats_tls_cert=cert, nats_tls_key=saved("k", locked))


async def test_two_ways_to_sign_in() -> None:
    assert "only one" in await bad_setting(nats_token=PASSWORD, nats_credentials="user.creds")
    url = f"nats://me:{PASSWORD}@127.0.0.1:{closed_port()}"
    assert "only one" in await refusal(url, SettingsError, nats_token=PASSWORD)


def test_serves_own_bus_ignores_settings_meant_for_another(ca: trustme.CA, tmp_path: Path) -> None:
    elsewhere = {"GROUNDWIRE_NATS_TOKEN": PASSWORD, "GROUNDWIRE_NATS_TLS_CA": trusting(ca)}
    with (
        silent_port() as stalled_hub,
        Running(
            "serve",
            "--port",
            "0",
            "--nats-port",
            "0",
            GROUNDWIRE_PRELOAD="answering",
            **elsewhere,
            **no_models(tmp_path, stalled_hub),
        ) as serve,
    ):
        serve.wait_for("The router service is ready")
        said = groundwire("doctor", **elsewhere, COLUMNS=200).stdout
    assert "with JetStream" in said
    assert "the retriever is not ready" in said, "doctor does not wait for its download"
