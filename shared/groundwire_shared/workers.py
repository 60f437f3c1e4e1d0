"""What a worker is: a function from one command to one reply, on the bus or embedded."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from groundwire_contracts.errors import GroundwireError
from groundwire_contracts.internal.commands import Command
from groundwire_contracts.internal.replies import AnyReply, StepFailed
from groundwire_contracts.results import Error
from groundwire_shared.parcels import ParcelStore

OwnCommand = TypeVar("OwnCommand", bound=Command)


async def _always_ready(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Worker(Generic[OwnCommand]):
    takes: type[OwnCommand]
    handle: Callable[[OwnCommand, ParcelStore], Awaitable[AnyReply]]
    get_ready: Callable[[], Awaitable[None]] = _always_ready
    """Loads all that any command could need. A replica does this before it takes work."""
    get_ready_for: Callable[[OwnCommand, ParcelStore], Awaitable[None]] = _always_ready
    """Loads what this command needs. Embedded mode does this with the clock stopped."""

    async def reply_to(self, command: OwnCommand, parcels: ParcelStore) -> AnyReply:
        """An error that names its cause is a reply. Any other is raised, and worth a retry."""
        try:
            return await self.handle(command, parcels)
        except GroundwireError as error:
            return StepFailed(**command.address, error=error.as_error())


def gave_up(command: Command, cause: str) -> StepFailed:
    error = Error(code="unavailable", message=f"The {command.service} failed ({cause}).")
    return StepFailed(**command.address, error=error)
