"""`groundwire mcp`."""


def mcp() -> None:
    """Offer `check` and `ask` as MCP tools, over stdin and stdout."""
    from importlib.util import find_spec

    from groundwire.cli.terminal import start
    from groundwire_contracts.errors import SettingsError

    if not find_spec("mcp"):
        raise SettingsError("This command needs Groundwire's `mcp` extra.")
    from groundwire.integrations.mcp import mcp_server

    mcp_server(start()).run()
