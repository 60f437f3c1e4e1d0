"""`check` and `ask` as the tools of an MCP server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from groundwire.async_client import AsyncClient
from groundwire_contracts import AskResult, Report
from groundwire_contracts.errors import GroundwireError
from groundwire_shared.settings import Settings

Collection = Annotated[str | None, Field(description="A collection of ingested documents.")]


def mcp_server(settings: Settings) -> MCPServer[Any]:
    """The server. Its tools take texts and no paths, so a model cannot read files through them."""
    server = MCPServer("groundwire", version=version("groundwire"), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True))

    @asynccontextmanager
    async def connected() -> AsyncIterator[AsyncClient]:
        # One client for each call leaves the embedded index free for `groundwire ingest`.
        try:
            async with AsyncClient(**settings.given()) as client:
                yield client
        except GroundwireError as error:
            raise ToolError(str(error)) from None

    @tool
    async def check(
        answer: Annotated[str, Field(description="The text to check.")],
        sources: Annotated[
            tuple[str, ...], Field(description="The evidence itself, as prose or JSON. No paths.")
        ] = (),
        question: Annotated[str | None, Field(description="What the answer replies to.")] = None,
        collection: Collection = None,
        fix: Annotated[bool, Field(description="Also return a corrected answer.")] = False,
    ) -> Report:
        """Checks each claim of an answer against sources or a collection, and quotes the evidence.

        The verdict `unchecked` means that the answer could not be verified, not that it is right.
        """
        async with connected() as client:
            return await client.check(
                answer, sources, question=question, collection=collection, fix=fix
            )

    @tool
    async def ask(question: str, collection: Collection = None) -> AskResult:
        """Answers a question from ingested documents, with citations, or refuses.

        Show any `safety_notices` together with the answer.
        """
        async with connected() as client:
            return await client.ask(question, collection=collection)

    return server
