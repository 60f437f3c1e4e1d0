"""`groundwire serve`, `run` and `doctor`."""

from typing import Annotated

from typer import Argument, Exit, Option


def serve(
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="For HTTP. By default 8080, or a free one if that is taken."),
    ] = None,
    nats_port: Annotated[
        int | None,
        Option(min=0, max=65535, help="For NATS. By default 4222, or a free one if that is taken."),
    ] = None,
) -> None:
    """Start NATS (unless GROUNDWIRE_NATS_URL is set) and every service, until Ctrl-C."""
    import asyncio

    from groundwire import serve as serving
    from groundwire.cli.terminal import start

    asyncio.run(serving.serve(start("serve", http_port=port), nats_port))


def run(
    service: Annotated[
        str,
        Argument(
            help="router, extractor, verifier, corrector, retriever, generator, tools, guard, "
            "gateway or history."
        ),
    ],
) -> None:
    """Run one replica of one service, against GROUNDWIRE_NATS_URL or the local `serve`."""
    import asyncio

    from groundwire.bootstrap import run_replica
    from groundwire.cli.terminal import start
    from groundwire.local_bus import required_bus_url
    from groundwire_contracts.errors import SettingsError
    from groundwire_shared.bus.readiness import SERVICES

    if service not in SERVICES:
        raise SettingsError(f"No service is called {service!r}. There are: {', '.join(SERVICES)}.")
    settings = start(service)
    replica = run_replica(service, required_bus_url(settings), settings)
    if service == "router":  # The one service whose time goes into the event loop itself.
        import uvloop

        uvloop.run(replica)
    else:
        asyncio.run(replica)


def doctor(
    call_tools: Annotated[
        bool, Option("--call-tools", help="Also make one live call to each enabled tool.")
    ] = False,
) -> None:
    """Say what is installed, cached, configured and reachable. Exits with 1 on a problem."""
    from rich.table import Table
    from rich.text import Text

    from groundwire.cli.terminal import out
    from groundwire.doctor import examine
    from groundwire_shared.printable import printable

    diagnostics = list(examine(call_tools=call_tools))
    table = Table.grid(padding=(0, 2))
    for overflow in ("ignore", "ignore", "fold"):
        table.add_column(no_wrap=overflow == "ignore", overflow=overflow)
    for status, topic, detail in diagnostics:
        colour = {"ok": "green", "note": "yellow", "problem": "red"}[status]
        table.add_row(Text(status, colour), topic, Text(printable(detail)))
    out.print(table)
    raise Exit(int(any(diagnostic.status == "problem" for diagnostic in diagnostics)))
