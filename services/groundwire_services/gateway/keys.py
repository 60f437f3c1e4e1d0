"""Who is calling, what they may do, and which runs are theirs."""

import hashlib
import hmac
from dataclasses import dataclass, field
from typing import Literal

from groundwire_shared.settings import Settings

Right = Literal["review", "documents"]
_RIGHTS: tuple[Right, ...] = ("review", "documents")


@dataclass(frozen=True)
class Caller:
    rights: frozenset[Right]
    key: bytes = field(default=b"", repr=False)

    @property
    def name(self) -> str:
        return f"key {hashlib.sha256(self.key).hexdigest()[:8]}" if self.key else "local HTTP"

    def on_the_bus(self, run_id: str) -> str:
        """No other key can name this run, or even learn that it exists."""
        return hmac.new(self.key, run_id.encode(), "sha256").hexdigest() if self.key else run_id

    def in_their_terms(self, body: bytes, run_id: str) -> bytes:
        return body.replace(self.on_the_bus(run_id).encode(), run_id.encode()) if self.key else body


class Keyring:
    def __init__(self, settings: Settings) -> None:
        by_right = {"review": settings.review_keys, "documents": settings.document_keys}
        self._callers = [
            Caller(
                frozenset(right for right in _RIGHTS if key in by_right[right]),
                key.get_secret_value().encode(),
            )
            for key in (*settings.api_keys, *settings.review_keys, *settings.document_keys)
        ]
        self.is_required = bool(self._callers)

    def caller_for(self, authorization: str) -> Caller | None:
        if not self.is_required:
            return Caller(frozenset(_RIGHTS))
        scheme, _, key = authorization.partition(" ")
        given = key.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
        return next((c for c in self._callers if hmac.compare_digest(c.key, given)), None)
