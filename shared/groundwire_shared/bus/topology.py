"""Every stream, consumer and bucket, declared in one place."""

from dataclasses import dataclass

from nats.js import JetStreamContext
from nats.js.api import AckPolicy, ConsumerConfig, DiscardPolicy, RetentionPolicy, StreamConfig
from nats.js.errors import BucketNotFoundError, NotFoundError

from groundwire_contracts import subjects
from groundwire_shared.settings import Settings

REQUESTS = "GROUNDWIRE_REQUESTS"
WORK = "GROUNDWIRE_WORK"
RESULTS = "GROUNDWIRE_RESULTS"
DEAD_LETTERS = "GROUNDWIRE_DEAD_LETTERS"
RUNS = "groundwire_runs"
PARCELS = "groundwire_parcels"

_DEAD_LETTER_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Queue:
    """A durable consumer that the replicas of a service share."""

    name: str
    stream: str
    subject: str


REQUEST_QUEUE = Queue("check_requests", REQUESTS, subjects.CHECK_REQUESTS)
REPLY_QUEUE = Queue("replies", WORK, subjects.REPLIES)


def command_queue(service: str) -> Queue:
    return Queue(service, WORK, subjects.commands(service))


async def declare_storage(js: JetStreamContext, settings: Settings) -> None:
    """Creates what is missing. Waiting work has no age limit: that would delete it unread."""
    queue = RetentionPolicy.WORK_QUEUE
    keep = settings.keep_results_s
    for stream in (
        StreamConfig(
            REQUESTS,
            subjects=["groundwire.v1.request.*"],
            retention=queue,
            discard=DiscardPolicy.NEW,
        ),
        StreamConfig(WORK, subjects=[subjects.commands("*"), subjects.REPLIES], retention=queue),
        StreamConfig(RESULTS, subjects=[subjects.result("*")], max_age=keep),
        StreamConfig(
            DEAD_LETTERS, subjects=[subjects.dead_letters("*")], max_bytes=_DEAD_LETTER_BYTES
        ),
    ):
        try:
            await js.stream_info(str(stream.name))
        except NotFoundError:
            await js.add_stream(stream)
    try:
        await js.key_value(RUNS)
    except BucketNotFoundError:
        await js.create_key_value(bucket=RUNS)
    ages = {
        subjects.LARGE_REQUESTS: None,
        subjects.LARGE_RESULTS: keep,
        PARCELS: keep + settings.deadline_s,
    }
    for bucket, age in ages.items():
        try:
            await js.object_store(bucket)
        except BucketNotFoundError:
            await js.create_object_store(bucket, ttl=age)


async def declare_queue(js: JetStreamContext, queue: Queue, settings: Settings) -> None:
    """Creates or updates it. The server never gives up on a message: `Consumer` decides that."""
    config = ConsumerConfig(
        durable_name=queue.name,
        filter_subject=queue.subject,
        ack_policy=AckPolicy.EXPLICIT,
        ack_wait=settings.ack_wait_s,
        max_deliver=-1,
    )
    await js.add_consumer(queue.stream, config)
