"""Commands that wait for their turn at a service.

A queue can only be read in order, so such a command is kept among its run's parcels, and a *ticket*
is queued in its place. Whoever gets a ticket takes the command whose turn it is, which need not be
the one for which the ticket was written. There are never fewer tickets than commands for long.
"""

import asyncio
from contextlib import suppress
from functools import partial

import nats.errors
from nats.aio.msg import Msg
from nats.js import JetStreamContext
from nats.js.api import RawStreamMsg

from groundwire_contracts import subjects
from groundwire_contracts.requests import Priority
from groundwire_shared.bus.retry import retry_on_outage
from groundwire_shared.bus.streams import count_by_subject, last_on, own_headers, publish_once
from groundwire_shared.bus.topology import PARCELS, WORK, ticket_queue
from groundwire_shared.fairness import FairScheduler, Party
from groundwire_shared.telemetry import trace_headers

_RECOUNT_S = 5


class WaitingCommands:
    """The waiting commands of one service, as one of its replicas takes them."""

    def __init__(self, js: JetStreamContext, service: str) -> None:
        self._js, self._service, self._tickets = js, service, ticket_queue(service).subject
        self._scheduler, self._choosing = FairScheduler(), asyncio.Lock()

    async def add(self, command: Msg, party: Party) -> None:
        """Stores a command from the service's queue, which can then be acknowledged."""
        name = f"{party.priority}_{party.key}_{command.metadata.sequence.stream}"
        subject, headers = self._waiting(party.run_id, name), trace_headers()
        store = partial(publish_once, self._js, subject, command.data, subject, **headers)
        await retry_on_outage(store)
        await retry_on_outage(partial(self._js.publish, self._tickets, b""))

    async def take(self, ticket: str) -> tuple[RawStreamMsg, Party] | None:
        """The command whose turn it is, which no other ticket can then get. None if none waits."""
        async with self._choosing:  # Or the slots of one replica would race for the same one.
            while oldest := _oldest_of_each_party(await retry_on_outage(self._listed)):
                party = self._scheduler.choose(oldest)
                claim = partial(self._claim, oldest[party], self._taken(party.run_id, ticket))
                if command := await retry_on_outage(claim):
                    return command, party
        return None

    async def taken_with(self, ticket: str) -> RawStreamMsg | None:
        """The command that an earlier delivery of the ticket took, if its run is still live."""
        return await retry_on_outage(partial(last_on, self._js, PARCELS, self._taken("*", ticket)))

    async def replace_lost_tickets(self) -> None:
        """For ever. A replica may die after it has stored a command, and before its ticket."""
        while True:
            with suppress(nats.errors.Error):
                if waiting := len(await self._listed()):
                    queued = await count_by_subject(self._js, WORK, self._tickets)
                    for _ in range(waiting - sum(queued.values())):
                        await self._js.publish(self._tickets, b"")
            await asyncio.sleep(_RECOUNT_S)

    async def _claim(self, waiting: str, taken: str) -> RawStreamMsg | None:
        """Moves a command under a ticket's name. Its message id lets only one such move succeed."""
        command = await last_on(self._js, PARCELS, waiting)
        is_ours = command and await publish_once(
            self._js, taken, command.data or b"", f"taken {waiting}", **own_headers(command)
        )
        await self._js.purge_stream(PARCELS, subject=waiting)
        # An attempt that an outage cut short may have moved it already.
        return command if is_ours else await last_on(self._js, PARCELS, taken)

    async def _listed(self) -> list[str]:
        return list(await count_by_subject(self._js, PARCELS, self._waiting("*", "*")))

    def _waiting(self, run_id: str, name: str) -> str:
        return subjects.parcels(run_id, f"{self._service}_waiting.{name}")

    def _taken(self, run_id: str, ticket: str) -> str:
        return subjects.parcels(run_id, f"{self._service}_taken.{ticket}")


def _oldest_of_each_party(listed: list[str]) -> dict[Party, str]:
    """The subject of each party's oldest command, the oldest of all first."""
    oldest: dict[Party, str] = {}
    for subject in sorted(listed, key=lambda subject: int(subject.rpartition("_")[2])):
        *_, run_id, _, name = subject.split(".")
        word, key, _ = name.split("_")
        priority: Priority = "batch" if word == "batch" else "interactive"
        oldest.setdefault(Party(priority, key, run_id), subject)
    return oldest
