"""The NATS subject of each message. Subjects under `groundwire.v1` are public."""

from groundwire_contracts.base import Strict
from groundwire_contracts.requests import AnyRequest, AskRequest, ChatRequest, CheckRequest, RunId

CHECK_REQUESTS = "groundwire.v1.request.check"
ASK_REQUESTS = "groundwire.v1.request.ask"
CHAT_REQUESTS = "groundwire.internal.request.chat"
REQUEST_KINDS: dict[str, type[AnyRequest]] = {
    CHECK_REQUESTS: CheckRequest,
    ASK_REQUESTS: AskRequest,
    CHAT_REQUESTS: ChatRequest,
}
CONFLICT_HEADER = "Groundwire-Reply-To"
"""Names a subject on which the publisher is told that its `run_id` is taken."""
CALLER_HEADER = "Groundwire-Caller"
"""Internal: on a request from the gateway, its `Submitter`."""
PRIORITY_HEADER = "Groundwire-Priority"
"""The `Priority` of a request, on the bus or over HTTP. Its commands carry it too."""
KEY_HEADER = "Groundwire-Key"
"""Internal: on a command, the hash of the key that started its run."""
BULK_HEADER = "Groundwire-Bulk"
"""Internal: on a command that is one of many of its run's, or that has much text to read."""

LARGE_REQUESTS = "groundwire_requests"
LARGE_RESULTS = "groundwire_results"

REPLIES = "groundwire.internal.reply"
COLLECTION_CALLS = "groundwire.internal.upkeep"
HISTORY_CALLS = "groundwire.internal.history"


def for_request(request: AnyRequest) -> str:
    return next(subject for subject, kind in REQUEST_KINDS.items() if isinstance(request, kind))


def result(run_id: str) -> str:
    return f"groundwire.v1.result.{run_id}"


def events(run_id: str) -> str:
    return f"groundwire.v1.event.{run_id}"


def audit(review_id: str) -> str:
    return f"groundwire.internal.audit.{review_id}"


def ended(run_id: str) -> str:
    return f"groundwire.internal.ended.{run_id}"


def commands(service: str) -> str:
    return f"groundwire.internal.command.{service}"


def dead_letters(service: str) -> str:
    return f"groundwire.internal.dead.{service}"


def parcels(run_id: str, name: str = ">") -> str:
    return f"groundwire.internal.parcel.{run_id}.{name}"


def readiness(service: str) -> str:
    return f"groundwire.internal.ready.{service}"


def loaded_readiness(service: str) -> str:
    return f"groundwire.internal.ready.loaded.{service}"


def process_readiness(process: str) -> str:
    return f"groundwire.internal.ready.process.{process}"


def sole_replica(service: str) -> str:
    return f"groundwire.internal.sole.{service}"


class ObjectRef(Strict):
    """An object in a JetStream object store."""

    bucket: str
    name: str


class ByReference(Strict):
    """A reference to a request or a result that is too large for one message."""

    run_id: RunId
    ref: ObjectRef
