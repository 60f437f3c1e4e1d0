"""A NATS operator, its accounts and their users' credentials files, as `nsc` would make them."""

import base64
import json
import os
from typing import Any

import nkeys

_UNLIMITED = {"subs": -1, "data": -1, "payload": -1}


class _Key:
    def __init__(self, role: int) -> None:
        self.seed = nkeys.encode_seed(os.urandom(32), role)
        self._pair = nkeys.from_seed(self.seed)
        self.public = self._pair.public_key.decode()

    def issue(self, subject: "_Key", kind: str, **claims: Any) -> str:
        header = {"typ": "JWT", "alg": "ed25519-nkey"}
        body = {
            "iat": 1,
            "iss": self.public,
            "sub": subject.public,
            "nats": {"type": kind, "version": 2, **claims},
        }
        signed = ".".join(_encoded(json.dumps(part).encode()) for part in (header, body))
        return f"{signed}.{_encoded(self._pair.sign(signed.encode()))}"


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Operator:
    """One account with JetStream, and the system account that JetStream needs."""

    def __init__(self) -> None:
        self._key = _Key(nkeys.PREFIX_BYTE_OPERATOR)
        self._system, self._account = (_Key(nkeys.PREFIX_BYTE_ACCOUNT) for _ in range(2))

    def server_config(self) -> dict[str, Any]:
        limits = _UNLIMITED | {"conn": -1}
        jetstream = {"mem_storage": -1, "disk_storage": -1, "streams": -1, "consumer": -1}
        accounts = {self._system: limits, self._account: limits | jetstream}
        return {
            "operator": self._key.issue(self._key, "operator"),
            "system_account": self._system.public,
            "resolver": "MEMORY",
            "resolver_preload": {
                account.public: self._key.issue(account, "account", limits=allowed)
                for account, allowed in accounts.items()
            },
        }

    def new_user(self) -> str:
        """The text of a `.creds` file."""
        user = _Key(nkeys.PREFIX_BYTE_USER)
        return (
            "-----BEGIN NATS USER JWT-----\n"
            f"{self._account.issue(user, 'user', **_UNLIMITED)}\n"
            "------END NATS USER JWT------\n\n"
            "-----BEGIN USER NKEY SEED-----\n"
            f"{user.seed.decode()}\n"
            "------END USER NKEY SEED------\n"
        )
