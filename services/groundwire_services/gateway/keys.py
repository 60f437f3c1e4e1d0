"""API keys: who is calling, what they may do, and which runs are theirs."""

import hashlib
import hmac
from dataclasses import dataclass, field
from typing import Literal

from groundwire_contracts.internal.history import Submitter, Viewer
from groundwire_shared.settings import Settings

Right = Literal["review", "documents"]
_RIGHTS: tuple[Right, ...] = ("review", "documents")


@dataclass(frozen=True)
class Caller:
    """The holder of an API key, or a local caller if no keys are configured."""

    rights: frozenset[Right]
    key: bytes = field(default=b"", repr=False)

    @property
    def name(self) -> str:
        return f"key {hashlib.sha256(self.key).hexdigest()[:8]}" if self.key else "local HTTP"

    @property
    def viewer(self) -> Viewer:
        """The caller as the history knows it."""
        owner = hashlib.sha256(self.key).hexdigest()[:32] if self.key else ""
        return Viewer(name=self.name, owner=owner, sees_all="review" in self.rights)

    def as_submitter(self, run_id: str) -> Submitter | None:
        return Submitter(owner=self.viewer.owner, run_id=run_id) if self.key else None

    def bus_id(self, run_id: str) -> str:
        """The id under this caller's key, so that no other key can name or detect the run."""
        return hmac.new(self.key, run_id.encode(), "sha256").hexdigest() if self.key else run_id

    def with_caller_id(self, body: bytes, run_id: str) -> bytes:
        """The body, with the run's id on the bus replaced by the id that the caller knows."""
        return body.replace(self.bus_id(run_id).encode(), run_id.encode()) if self.key else body


class Keyring:
    """The configured API keys and their rights."""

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

    def caller_for(self, authorization: str, x_api_key: str = "") -> Caller | None:
        """The caller that either header names, or None if neither has a valid key."""
        if not self.is_required:
            return Caller(frozenset(_RIGHTS))
        scheme, _, key = authorization.partition(" ")
        keys = [key if scheme.lower() == "bearer" else "", x_api_key]
        given = [each.strip().encode("latin-1") for each in keys]
        return next(
            (c for g in given for c in self._callers if hmac.compare_digest(c.key, g)), None
        )
