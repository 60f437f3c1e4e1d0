"""The token, credentials file and certificates that the settings name, read and checked.

Errors name the variable and never its value, which may be a secret pasted in place of a path.
"""

import base64
import os
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from groundwire_contracts.errors import SettingsError
from groundwire_shared.settings import Settings

_SERVES_OWN_BUS = re.compile(r"nats://groundwire:[^@]+@127\.0\.0\.1:\d+")
_JWT = re.compile(rb"BEGIN NATS USER JWT-+\s+([\w-]+\.[\w-]+\.[\w-]+)\s")
_SEED = re.compile(rb"BEGIN USER NKEY SEED-+\s+(SU[A-Z2-7]{56})\s")


class CredentialsFile:
    """A `.creds` file. nats-py's own reader never returns from one that lacks its JWT."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._read()

    def sign(self, nonce: str) -> bytes:
        """Signs the server's nonce. The file is read again, so renewing it needs no restart."""
        import nkeys  # Loads libsodium, which nothing else needs.

        with suppress(SettingsError):  # During a renewal, the old content may still be valid.
            self._read()
        return base64.b64encode(nkeys.from_seed(self._seed).sign(nonce.encode()))

    def jwt(self) -> bytes:
        return self._jwt

    def _read(self) -> None:
        with _reading("CREDENTIALS"):
            content = self._path.read_bytes()
        jwt, seed = _JWT.search(content), _SEED.search(content)
        if not (jwt and seed):
            raise SettingsError(
                "GROUNDWIRE_NATS_CREDENTIALS is not a NATS credentials file: "
                f"it holds no whole user {'seed' if jwt else 'JWT'}."
            )
        self._jwt: bytes = jwt[1]
        self._seed: bytes = seed[1]


@dataclass(frozen=True, repr=False)
class Credentials:
    """What a connection needs in order to authenticate."""

    token: str | None = None
    file: CredentialsFile | None = None
    tls: ssl.SSLContext | None = None
    """If set, a server that offers no TLS is refused before anything is sent to it."""


def is_serves_own_bus(url: str) -> bool:
    """Whether the address is of the kind that `groundwire serve` gives the server it starts."""
    return bool(_SERVES_OWN_BUS.fullmatch(url))


def credentials_for(url: str, settings: Settings) -> Credentials:
    """Reads and checks the credentials that the settings give for a server."""
    # The bus of `groundwire serve` has its own password and no TLS, so the settings do not apply.
    if is_serves_own_bus(url):
        return Credentials()
    ways = {
        "GROUNDWIRE_NATS_URL": "@" in url,
        "GROUNDWIRE_NATS_TOKEN": settings.nats_token,
        "GROUNDWIRE_NATS_CREDENTIALS": settings.nats_credentials,
    }
    if len(given := [name for name, value in ways.items() if value]) > 1:
        raise SettingsError(f"{' and '.join(given)} each hold a way to sign in. Keep only one.")
    token, path = settings.nats_token, _expanded(settings.nats_credentials)
    return Credentials(
        token=token.get_secret_value().strip() if token else None,
        file=CredentialsFile(path) if path else None,
        tls=_tls(url, settings),
    )


def _tls(url: str, settings: Settings) -> ssl.SSLContext | None:
    ca, cert, key = map(
        _expanded, (settings.nats_tls_ca, settings.nats_tls_cert, settings.nats_tls_key)
    )
    if not (ca or cert or key or re.search(r"(?i)(^|,)\s*tls://", url)):
        return None
    with _reading("TLS_CA", expected="a PEM certificate"):
        context = ssl.create_default_context(cafile=ca)
    if cert and key:
        _load_client_certificate(context, cert, key)
    elif cert or key:
        given, missing = ("CERT", "KEY") if cert else ("KEY", "CERT")
        raise SettingsError(
            f"GROUNDWIRE_NATS_TLS_{given} is set, so GROUNDWIRE_NATS_TLS_{missing} is needed too."
        )
    return context


def _load_client_certificate(context: ssl.SSLContext, cert: Path, key: Path) -> None:
    def no_prompt() -> NoReturn:
        raise SettingsError("GROUNDWIRE_NATS_TLS_KEY is encrypted. Give a key with no passphrase.")

    # Loaded alone first, because OpenSSL does not say which file of a pair is at fault.
    with _reading("TLS_CERT", expected="a PEM certificate"):
        ssl.create_default_context(cafile=cert)
    with _reading("TLS_KEY", expected="the PEM private key of GROUNDWIRE_NATS_TLS_CERT"):
        context.load_cert_chain(cert, key, password=no_prompt)


@contextmanager
def _reading(setting: str, expected: str = "") -> Iterator[None]:
    try:
        yield
    except ssl.SSLError:
        raise SettingsError(f"GROUNDWIRE_NATS_{setting} does not hold {expected}.") from None
    except OSError as error:
        raise SettingsError(
            f"The file that GROUNDWIRE_NATS_{setting} names cannot be read: {error.strerror}."
        ) from None


def _expanded(path: Path | None) -> Path | None:
    # Unlike Path's, this does not raise for a user without a home.
    return path and Path(os.path.expanduser(path))  # noqa: PTH111
