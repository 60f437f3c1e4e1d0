"""What a worker is: a function from one command to one reply, on the bus or embedded."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from groundwire_contracts.errors import GroundwireError, UnavailableError
from groundwire_contracts.internal.collections import Call, Outcome
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply, AttemptFailed, StepFailed
from groundwire_shared.kv import KeyValue
from groundwire_shared.parcels import ParcelStore
from groundwire_shared.telemetry import Telemetry

OwnCommand = TypeVar("OwnCommand", bound=Command)
KeepUp = Callable[[Call], Awaitable[Outcome]]


class TryAgainError(UnavailableError):
    """Something that the worker depends on is away. Unlike other known faults, it is retried."""


async def _always_ready(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Worker(Generic[OwnCommand]):
    takes: Any
    """The type of its command, or a union of them."""
    handle: Callable[[OwnCommand, ParcelStore], Awaitable[AnyReply]]
    get_ready: Callable[[], Awaitable[None]] = _always_ready
    """Loads all that any command could need. A replica does this before it takes work."""
    get_ready_for: Callable[[OwnCommand, ParcelStore], Awaitable[None]] = _always_ready
    """Loads what this command needs. Embedded mode does this with the clock stopped."""
    keep_up: KeepUp | None = None
    only_one: str | None = None
    """Why a second replica must not start, if it must not."""
    share: Callable[[KeyValue], None] | None = None
    """On the bus, it is handed the board that its replicas have in common."""
    close: Callable[[], None] | None = None
    slots: int | None = None
    """Its own default for the setting `concurrency`."""

    @property
    def service(self) -> str:
        kind: type[Command] = (*get_args(self.takes), self.takes)[0]
        return kind.service

    async def reply_to(
        self, command: OwnCommand, parcels: ParcelStore, telemetry: Telemetry
    ) -> AnyReply:
        """A failure is a reply too. Whether to try again is for the router to say."""
        try:
            return await self.handle(command, parcels)
        except TryAgainError as error:
            return AttemptFailed(**command.address, cause=str(error).rstrip("."))
        except GroundwireError as error:
            return StepFailed(**command.address, error=error.as_error())
        except Exception as error:
            telemetry.log_failure(f"Attempt {command.attempt + 1} at {command.step}", error)
            return AttemptFailed(**command.address, cause=telemetry.describe(error))
