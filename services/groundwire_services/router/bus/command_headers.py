"""The headers from which a worker tells whose turn a command is."""

from groundwire_contracts import subjects
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_contracts.internal.parcels import Parcel
from groundwire_services.router.machine.state.run import Run
from groundwire_shared.telemetry import trace_headers

_BULK_BYTES = 100_000
"""A verifier takes about a quarter of a second to index so much evidence."""


def headers_for(command: AnyCommand, run: Run) -> dict[str, str]:
    headers = trace_headers()
    if run.priority == "batch":
        headers[subjects.PRIORITY_HEADER] = run.priority
    if run.submitter:
        headers[subjects.KEY_HEADER] = run.submitter.owner
    owners = {step.command.step: step.id.owner for step in run.pending}
    is_one_of_many = list(owners.values()).count(owners[command.step]) > 1
    size = sum(field.size for field in vars(command).values() if isinstance(field, Parcel))
    if is_one_of_many or size > _BULK_BYTES:
        headers[subjects.BULK_HEADER] = "true"
    return headers
