"""Every stream, consumer and bucket, declared in one place."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, DiscardPolicy, RetentionPolicy, StreamInfo
from nats.js.errors import APIError, NotFoundError

from groundwire_contracts import subjects
from groundwire_contracts.errors import SettingsError
from groundwire_shared.bus.readiness import WORKERS
from groundwire_shared.settings import Settings
from groundwire_shared.settings.tools import LONGEST_CACHE_S
from groundwire_shared.telemetry import logger

REQUESTS = "GROUNDWIRE_REQUESTS"
WORK = "GROUNDWIRE_WORK"
PARCELS = "GROUNDWIRE_PARCELS"
RESULTS = "GROUNDWIRE_RESULTS"
EVENTS = "GROUNDWIRE_EVENTS"
AUDIT = "GROUNDWIRE_AUDIT"
DEAD_LETTERS = "GROUNDWIRE_DEAD_LETTERS"
ENDED = "GROUNDWIRE_ENDED"
WORK_QUEUES = (REQUESTS, WORK, ENDED)
"""The streams that delete a message once it is acknowledged."""
LARGE_ENDED = "groundwire_ended"
RUNS = "groundwire_runs"
LARGE_DEAD_LETTERS = "groundwire_dead_letters"
REVIEWS = "groundwire_reviews"
LARGE_AUDIT = "groundwire_audit"
THREADS = "groundwire_threads"
PROFILES = "groundwire_profiles"
TOOL_LIMITS = "groundwire_tool_limits"
TOOL_CACHE = "groundwire_tool_cache"

_OUTLIVE_S = 600
"""How much longer an object is kept than the later message that refers to it."""
_ALREADY_THERE = (10058, 10065)
_NO_ROOM_TO_RESERVE = (10002, 10047, 10122)
_TOO_MANY = {10026: "consumers", 10027: "streams"}
_NOT_A_CLUSTER = 10074
_TICKETS = "_tickets"
_LIVE_RUNS_NOTE = "max_live_runs="


@dataclass(frozen=True)
class Queue:
    """A durable consumer that the replicas of a service share."""

    name: str
    stream: str
    subject: str

    @property
    def stage(self) -> str:
        """Its name in the metrics, which is the same for both queues of a worker."""
        return self.name.removesuffix(_TICKETS)


REQUEST_QUEUES = (
    Queue("check_requests", REQUESTS, subjects.CHECK_REQUESTS),
    Queue("ask_requests", REQUESTS, subjects.ASK_REQUESTS),
    Queue("chat_requests", REQUESTS, subjects.CHAT_REQUESTS),
)
REPLY_QUEUE = Queue("replies", WORK, subjects.REPLIES)
DECISION_QUEUE = Queue("decisions", AUDIT, subjects.audit("*"))
HISTORY_QUEUE = Queue("history", ENDED, subjects.ended("*"))


def command_queue(service: str) -> Queue:
    return Queue(service, WORK, subjects.commands(service))


def ticket_queue(service: str) -> Queue:
    """Has a message for each command that waits for its turn. The backlog is in both queues."""
    return command_queue(service + _TICKETS)


QUEUES = (*REQUEST_QUEUES, REPLY_QUEUE, *map(command_queue, WORKERS), *map(ticket_queue, WORKERS))


def max_live_runs_of(parcels: StreamInfo) -> int | None:
    """The routers' `max_live_runs`, which they leave in that stream's description for callers."""
    number = (parcels.config.description or "").removeprefix(_LIVE_RUNS_NOTE)
    return int(number) if number.isdecimal() else None


def stream_of_objects(bucket: str) -> str:
    return f"OBJ_{bucket}"


def stream_of_keys(bucket: str) -> str:
    return f"KV_{bucket}"


async def declare_storage(js: JetStreamContext, settings: Settings, *, update: bool) -> None:
    """Creates missing streams and buckets. With `update`, also applies the settings' limits."""
    needs_sizes = await _requires_sizes(js)
    for name, create, own_limits in _storage(js, settings):
        limits = (_default_size(name, settings) if needs_sizes else {}) | own_limits
        with _limits_explained(settings):
            sized = partial(create, max_bytes=limits.get("max_bytes", -1))
            if await _created(js, name, sized) or update:
                info = await js.stream_info(name)
                wanted = replace(
                    info.config,
                    **_without_loss(limits, info),
                    num_replicas=_replica_count(info, settings),
                )
                if wanted != info.config:
                    await js.update_stream(wanted)


async def declare_queue(js: JetStreamContext, queue: Queue, settings: Settings) -> None:
    """Creates or updates a queue. Deliveries are unlimited, as the router decides when to stop."""
    config = ConsumerConfig(
        durable_name=queue.name,
        filter_subject=queue.subject,
        ack_policy=AckPolicy.EXPLICIT,
        ack_wait=settings.ack_wait_s,
        max_deliver=-1,
        max_ack_pending=-1,  # Replies that wait out a back-off must not hold up the others.
    )
    with _limits_explained(settings):
        await js.add_consumer(queue.stream, config)


@contextmanager
def _limits_explained(settings: Settings) -> Iterator[None]:
    """Raises a refusal by the server's or the account's limits as a `SettingsError`."""
    try:
        yield
    except APIError as error:
        if error.err_code == _NOT_A_CLUSTER:
            raise _needs_a_cluster() from None
        if error.err_code in _TOO_MANY:
            kind = _TOO_MANY[error.err_code]
            raise SettingsError(f"Groundwire needs more {kind} than NATS allows it.") from None
        if error.err_code not in _NO_ROOM_TO_RESERVE:
            raise
        raise SettingsError(
            f"JetStream cannot reserve {settings.max_stored_bytes:,} bytes. "
            "Lower GROUNDWIRE_MAX_STORED_BYTES, or raise the server's max_file_store "
            "or the account's limits."
        ) from None


async def _requires_sizes(js: JetStreamContext) -> bool:
    """Whether the account refuses a stream that has no size limit, as hosted accounts do."""
    account = await js.account_info()
    tiers = (account.tiers or {}).values()
    return account.limits.max_bytes_required or any(t.limits.max_bytes_required for t in tiers)


def _default_size(stream: str, settings: Settings) -> dict[str, Any]:
    """A limit for a store that otherwise has none. When it is full, it drops nothing."""
    share = 1 / 4 if stream == PARCELS else 1 / 32
    return {"max_bytes": int(share * settings.max_stored_bytes), "discard": DiscardPolicy.NEW}


def _without_loss(limits: dict[str, Any], info: StreamInfo) -> dict[str, Any]:
    """The limits, without any that is so low that the server could drop messages to meet it."""
    held = {"max_bytes": info.state.bytes, "max_msgs": info.state.messages}
    too_low = [
        name
        for name in held.keys() & limits.keys()
        if limits[name] < min(2 * held[name], getattr(info.config, name))
    ]
    if too_low:
        logger.warning("%s holds too much for a lower limit, and keeps its own.", info.config.name)
    return {name: limit for name, limit in limits.items() if name not in too_low}


def _replica_count(info: StreamInfo, settings: Settings) -> int | None:
    if "stream_replicas" not in settings.model_fields_set:
        return info.config.num_replicas
    # A single server takes the change, and then cannot open the stream at its next start.
    if settings.stream_replicas > 1 and not (info.cluster and info.cluster.name):
        raise _needs_a_cluster()
    return settings.stream_replicas


def _needs_a_cluster() -> SettingsError:
    return SettingsError("GROUNDWIRE_STREAM_REPLICAS above 1 needs a cluster; this is one server.")


async def _created(
    js: JetStreamContext, name: str, create: Callable[[], Awaitable[object]]
) -> bool:
    with suppress(NotFoundError):
        await js.stream_info(name)
        return False
    try:
        await create()
    except APIError as error:
        if error.err_code not in _ALREADY_THERE:
            raise
        # Another replica was quicker, unless someone else's stream has taken the subjects.
        await asyncio.sleep(0.2)
        try:
            await js.stream_info(name)
        except NotFoundError:
            raise error from None
        return False
    return True


_Store = tuple[str, Callable[..., Awaitable[object]], dict[str, Any]]


def _storage(js: JetStreamContext, settings: Settings) -> Iterator[_Store]:
    """Each store's name, creator and limits. Nothing that a live run needs expires."""

    def stream(name: str, *taken: str, **limits: Any) -> _Store:
        limits["subjects"] = list(taken)  # A release may add a kind of request.
        create = partial(js.add_stream, name=name, num_replicas=settings.stream_replicas, **limits)
        return name, create, limits

    def objects(bucket: str, **limits: Any) -> _Store:
        create = partial(js.create_object_store, bucket, replicas=settings.stream_replicas)
        return stream_of_objects(bucket), create, limits

    def keys(bucket: str, **limits: Any) -> _Store:
        create = partial(js.create_key_value, bucket=bucket, replicas=settings.stream_replicas)
        return stream_of_keys(bucket), create, limits

    def at_most(share: float, discard: DiscardPolicy = DiscardPolicy.NEW) -> dict[str, Any]:
        return {"max_bytes": int(share * settings.max_stored_bytes), "discard": discard}

    def kept(seconds: float) -> dict[str, Any]:
        return {"max_age": seconds, "duplicate_window": min(seconds, 120)}

    queue, keep = RetentionPolicy.WORK_QUEUE, settings.keep_results_s
    waiting = at_most(1 / 8) | {"max_msgs": settings.max_queued_requests}
    yield stream(REQUESTS, *subjects.REQUEST_KINDS, retention=queue, **waiting)
    yield objects(subjects.LARGE_REQUESTS, **at_most(1 / 8))

    # The cap on live runs bounds these three. A limit of their own could stop a run half-way.
    yield stream(WORK, subjects.commands("*"), subjects.REPLIES, retention=queue)
    note = f"{_LIVE_RUNS_NOTE}{settings.max_live_runs}"
    yield stream(PARCELS, subjects.parcels("*"), max_msgs_per_subject=1, description=note)
    yield keys(RUNS)
    yield keys(REVIEWS)
    yield stream(AUDIT, subjects.audit("*"), deny_delete=True, deny_purge=True)
    yield objects(LARGE_AUDIT)

    yield keys(PROFILES)
    yield keys(TOOL_LIMITS)
    yield keys(TOOL_CACHE, **at_most(1 / 16, DiscardPolicy.OLD), **kept(LONGEST_CACHE_S))

    yield stream(RESULTS, subjects.result("*"), **at_most(1 / 4), **kept(keep))
    yield stream(EVENTS, subjects.events("*"), **at_most(5 / 32, DiscardPolicy.OLD), **kept(keep))
    yield keys(THREADS, **at_most(1 / 32, DiscardPolicy.OLD), **kept(keep))
    yield objects(subjects.LARGE_RESULTS, **at_most(1 / 8), **kept(keep + _OUTLIVE_S))
    letters = at_most(1 / 16, DiscardPolicy.OLD)
    yield stream(DEAD_LETTERS, subjects.dead_letters("*"), **letters, **kept(keep))
    yield objects(LARGE_DEAD_LETTERS, **letters, **kept(keep + _OUTLIVE_S))

    if settings.history != "off":  # On top of `max_stored_bytes`, which the stores above use up.
        retention = kept(settings.keep_history_s)
        yield stream(ENDED, HISTORY_QUEUE.subject, retention=queue, **at_most(3 / 32), **retention)
        yield objects(LARGE_ENDED, **at_most(1 / 32), **retention)
