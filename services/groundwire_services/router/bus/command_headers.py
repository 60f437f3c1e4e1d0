"""The headers from which a worker tells whose turn a command is."""

from groundwire_contracts import subjects
from groundwire_contracts.internal.commands import AnyCommand
from groundwire_services.router.machine.state.run import Run
from groundwire_shared.telemetry import trace_headers


def headers_for(command: AnyCommand, run: Run) -> dict[str, str]:
    headers = trace_headers()
    if run.priority == "batch":
        headers[subjects.PRIORITY_HEADER] = run.priority
    if run.submitter:
        headers[subjects.KEY_HEADER] = run.submitter.owner
    owners = {step.command.step: step.id.owner for step in run.pending}
    if list(owners.values()).count(owners[command.step]) > 1:
        headers[subjects.ONE_OF_MANY_HEADER] = "true"
    return headers
