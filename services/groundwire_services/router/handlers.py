"""The router on the bus: requests and replies in, commands and results out."""

from functools import partial

from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from pydantic import TypeAdapter, ValidationError

from groundwire_contracts import Error
from groundwire_contracts.internal.replies import AnyReply
from groundwire_contracts.limits import describe
from groundwire_services.router.intake import Intake
from groundwire_services.router.machine import check
from groundwire_services.router.shell import Shell
from groundwire_shared.bus.consumer import Route, UnusableMessageError
from groundwire_shared.bus.service import Service
from groundwire_shared.bus.topology import REPLY_QUEUE, REQUEST_QUEUE
from groundwire_shared.settings import Settings
from groundwire_shared.telemetry import tag_run

_REPLY: TypeAdapter[AnyReply] = TypeAdapter(AnyReply)
_CONCURRENCY = 8


def router_service(connection: Connection, settings: Settings) -> Service:
    shell = Shell(connection.jetstream(), settings)
    intake = Intake(connection, shell, settings)

    async def take_reply(message: Msg) -> None:
        reply = _parse_reply(message)
        await shell.advance(reply.run_id, partial(check.on_reply, reply=reply))

    async def give_up_on_reply(message: Msg, cause: str) -> None:
        error = Error(code="unavailable", message=f"The router failed ({cause}).")
        await shell.advance(_parse_reply(message).run_id, partial(check.on_error, error=error))

    routes = [
        Route(REQUEST_QUEUE, intake.take, intake.give_up, _CONCURRENCY),
        Route(REPLY_QUEUE, take_reply, give_up_on_reply, _CONCURRENCY),
    ]
    return Service(routes, background=shell.sweep_deadlines)


def _parse_reply(message: Msg) -> AnyReply:
    try:
        reply = _REPLY.validate_json(message.data)
    except ValidationError as error:
        raise UnusableMessageError(f"not a reply: {describe(error)}") from None
    tag_run(reply.run_id)
    return reply
