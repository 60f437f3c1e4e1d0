"""A worker: a function from one command to one reply, run on the bus or embedded."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from groundwire_contracts.errors import GroundwireError, UnavailableError
from groundwire_contracts.internal.collections import Call, Outcome
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.messages import CodedError, Message, message_of
from groundwire_contracts.internal.replies import AnyReply, AttemptFailed, StepFailed
from groundwire_shared.kv import KeyValue
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import Telemetry

OwnCommand = TypeVar("OwnCommand", bound=Command)
CollectionManager = Callable[[Call], Awaitable[Outcome]]


class TryAgainError(UnavailableError):
    """A dependency of the worker is down. Unlike other known errors, this one is retried."""


async def _always_ready(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Worker(Generic[OwnCommand]):
    """A service's command handler, and its optional hooks."""

    takes: Any
    """The type of the worker's command, or a union of such types."""
    handle: Callable[[OwnCommand, ParcelStore], Awaitable[AnyReply]]
    get_ready: Callable[[], Awaitable[None]] = _always_ready
    """Loads the models that the setting `preload` names. A replica calls it before taking work."""
    get_ready_for: Callable[[OwnCommand, ParcelStore], Awaitable[None]] = _always_ready
    """Loads what this command needs. Embedded mode does this with the clock stopped."""
    manage_collections: CollectionManager | None = None
    """Handles the calls that fill, list and empty collections."""
    only_one: str | None = None
    """If set, the error message with which a second replica refuses to start."""
    share: Callable[[KeyValue], None] | None = None
    """On the bus, receives the key-value store that the service's replicas share."""
    close: Callable[[], None] | None = None
    slots: int | None = None
    """The worker's own default for the setting `concurrency`."""

    @property
    def service(self) -> str:
        kind: type[Command] = (*get_args(self.takes), self.takes)[0]
        return kind.service

    async def reply_to(
        self, command: OwnCommand, parcels: ParcelStore, telemetry: Telemetry
    ) -> AnyReply:
        """Handles a command, and turns any error into a reply. The router decides on retries."""
        try:
            return await self.handle(command, parcels)
        except TryAgainError as error:
            return AttemptFailed(**command.address, cause=message_of(error))
        except GroundwireError as error:
            coded = CodedError(code=error.code, message=message_of(error))
            return StepFailed(**command.address, error=coded)
        except Exception as error:
            telemetry.log_failure(f"Attempt {command.attempt + 1} at {command.step}", error)
            return AttemptFailed(**command.address, cause=Message(telemetry.describe(error)))
