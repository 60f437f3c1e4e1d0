"""Reading and writing single messages of a stream, always through its leader."""

import asyncio
import uuid
from collections.abc import Sequence

from nats.js import JetStreamContext
from nats.js.api import PubAck, RawStreamMsg
from nats.js.errors import APIError, NotFoundError

from groundwire_shared.bus.retry import is_in_flight

Outgoing = tuple[bytes, dict[str, str]]
"""A message's body and headers."""

_ID = "Nats-Msg-Id"
_AFTER_ID = "Nats-Expected-Last-Msg-Id"
_AFTER_REVISION = "Nats-Expected-Last-Subject-Sequence"
_NO_SUCH_MESSAGE = 10037
_WRONG_PREDECESSOR = (10070, 10071)
_IN_FLIGHT_PAUSES_S = [0.002 * 2**doublings for doublings in range(11)]
"""Replication takes milliseconds. These add up to four seconds, after which it is an outage."""
_LARGEST_MESSAGE = 900_000


def largest_message(js: JetStreamContext) -> int:
    """The largest body in bytes. Past `max_payload` with its headers, the server hangs up."""
    return min(_LARGEST_MESSAGE, js._nc.max_payload * 7 // 8)


async def last_on(js: JetStreamContext, stream: str, subject: str) -> RawStreamMsg | None:
    """The last message on a subject."""
    try:
        return await js.get_last_msg(stream, subject)
    except NotFoundError as error:
        return _none_if_no_message(error)


async def first_from(
    js: JetStreamContext, stream: str, sequence: int, subject: str = ">"
) -> RawStreamMsg | None:
    """The first message on a subject at or after a sequence number."""
    try:
        return await js.get_msg(stream, sequence, subject=subject, next=True)
    except NotFoundError as error:
        return _none_if_no_message(error)


async def compare_and_set(
    js: JetStreamContext, subject: str, body: bytes, revision: int, **headers: str
) -> bool:
    """Publishes if the subject's last message is `revision`, or 0 for none. Returns success."""
    return await append_after(js, subject, body, revision, **headers) is not None


async def append_after(
    js: JetStreamContext, subject: str, body: bytes, revision: int, **headers: str
) -> int | None:
    """Like `compare_and_set`, but returns the new revision, or None."""
    return await _publish_if(js, subject, body, headers | {_AFTER_REVISION: str(revision)})


async def append_all_after(
    js: JetStreamContext, subject: str, messages: Sequence[Outgoing], revision: int
) -> int | None:
    """Like `append_after` for several messages, in one round trip. On None, some may be stored.

    The server takes each only straight after the one before, so only the last needs an answer. Give
    a replicated stream one at a time: a node that has just caught up could judge that differently.
    """
    *earlier, (last_body, last_headers) = messages
    condition, batch = {_AFTER_REVISION: str(revision)}, uuid.uuid4().hex
    for number, (body, headers) in enumerate(earlier):
        name = f"{batch}.{number}"
        await js._nc.publish(subject, body, headers=headers | condition | {_ID: name})
        condition = {_AFTER_ID: name}
    return await _publish_if(js, subject, last_body, last_headers | condition)


async def publish_once(
    js: JetStreamContext, subject: str, body: bytes, once: str, **headers: str
) -> bool:
    """Publishes unless a message with the id `once` was stored recently. Returns whether it did."""
    return not (await _publish(js, subject, body, headers | {_ID: once})).duplicate


def own_headers(message: RawStreamMsg) -> dict[str, str]:
    """The headers for a copy of a message: all but those that NATS itself acts on."""
    return {name: text for name, text in (message.headers or {}).items() if name[:5] != "Nats-"}


async def count_by_subject(js: JetStreamContext, stream: str, like: str = ">") -> dict[str, int]:
    return dict((await js.stream_info(stream, subjects_filter=like)).state.subjects or {})


async def _publish_if(
    js: JetStreamContext, subject: str, body: bytes, headers: dict[str, str]
) -> int | None:
    """The message's sequence, or None if the condition in its headers does not hold."""
    try:
        return (await _publish(js, subject, body, headers)).seq
    except APIError as error:
        if error.err_code not in _WRONG_PREDECESSOR:
            raise
        return None


async def _publish(
    js: JetStreamContext, subject: str, body: bytes, headers: dict[str, str]
) -> PubAck:
    """Publishes with a condition, once the server can tell whether the condition holds."""
    for pause_s in _IN_FLIGHT_PAUSES_S:
        try:
            return await js.publish(subject, body, headers=headers)
        except APIError as error:
            if not is_in_flight(error):
                raise
        await asyncio.sleep(pause_s)
    return await js.publish(subject, body, headers=headers)


def _none_if_no_message(error: NotFoundError) -> RawStreamMsg | None:
    """None for a missing message. A missing stream raises, since it may be recovering."""
    if error.err_code != _NO_SUCH_MESSAGE:
        raise error
    return None
