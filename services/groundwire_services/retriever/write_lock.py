"""The lock that lets one process at a time change a collection on a Qdrant server.

A change is several requests, and one that deletes a version's chunks must not meet one that writes
them again. The lock expires, so a holder that dies frees it, and a holder that stalls has to stop.
"""

import random
import time
import uuid
from contextlib import suppress

from qdrant_client import QdrantClient
from qdrant_client.http.exceptions import ApiException

from groundwire_contracts.base import Tolerant
from groundwire_services.retriever.records import Records
from groundwire_shared.lang import english
from groundwire_shared.workers import TryAgainError

REQUEST_WAIT_S = 30
"""The time-out of a request to Qdrant. None may start with less than this left of the lock."""

_LOCKS = "groundwire_locks"
_HELD_S = 60
_RENEW_AFTER_S = 10
_LONGEST_WAIT_S = 2 * _HELD_S
_POLL_S = 0.1


class _Lease(Tolerant):
    """The stored state of a lock."""

    revision: str = ""
    """New with each write, so that a write can depend on the state that was read."""
    expires_at: float = 0


class WriteLock:
    """A context manager that holds the lock of one collection."""

    def __init__(self, client: QdrantClient, collection: str) -> None:
        self._leases, self._collection = Records(client, _LOCKS, _Lease), collection
        self._held = _Lease()

    def __enter__(self) -> None:
        self._leases.create()
        give_up_at = time.time() + _LONGEST_WAIT_S
        while (seen := self._read()).expires_at > time.time() or not self._take_from(seen):
            if time.time() > give_up_at:
                raise self._taken()
            time.sleep(_POLL_S * random.uniform(0.5, 1.5))

    def __exit__(self, *_: object) -> None:
        with suppress(ApiException):  # It will expire.
            self._replace(self._held, expires_at=0)

    def keep(self) -> None:
        """Renews the lock if that is due. Raises if it would not outlast one more request."""
        is_due = self._left_s() < _HELD_S - _RENEW_AFTER_S
        if (is_due and not self._take_from(self._held)) or self._left_s() < REQUEST_WAIT_S:
            raise self._taken()

    def _left_s(self) -> float:
        return self._held.expires_at - time.time()

    def _take_from(self, seen: _Lease) -> bool:
        wanted = self._replace(seen, expires_at=time.time() + _HELD_S)
        # Qdrant does not say whether a condition held.
        if is_taken := self._read().revision == wanted.revision:
            self._held = wanted
        return is_taken

    def _replace(self, seen: _Lease, *, expires_at: float) -> _Lease:
        lease = _Lease(revision=uuid.uuid4().hex, expires_at=expires_at)
        self._leases.put_if(self._collection, lease, field="revision", equals=seen.revision)
        return lease

    def _read(self) -> _Lease:
        return self._leases.get([self._collection]).get(self._collection, _Lease())

    def _taken(self) -> TryAgainError:
        return TryAgainError(english("errors.collection_locked", name=repr(self._collection)))
