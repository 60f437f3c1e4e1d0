"""`groundwire mcp` as a child process, with the official client."""

import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import mcp
from support.hotel import FALSE, TRUE, example

from groundwire import Client


@asynccontextmanager
async def connected():
    config = json.loads(example("MCP"))["mcpServers"]["groundwire"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    async with mcp.Client(
        mcp.StdioServerParameters(**config, env=os.environ | {"PATH": path})
    ) as c:
        yield c


async def test_a_model_can_check_and_ask(tmp_path):
    (tmp_path / "hotel.txt").write_text(TRUE)
    async with connected() as server:
        tools = (await server.list_tools()).tools
        assert {t.name: t.input_schema["required"] for t in tools} == {
            "check": ["answer"],
            "ask": ["question"],
        }

        checked = await server.call_tool("check", {"answer": FALSE, "sources": [TRUE], "fix": True})
        report = checked.structured_content
        assert (report["verdict"], report["correction"]["text"]) == ("hallucinated", TRUE)

        question = {"question": "How many rooms does the hotel have?", "collection": "hotels"}
        missing = await server.call_tool("ask", question)
        assert missing.is_error and "hotels" in missing.content[0].text

        with Client() as client:  # The server does not keep the index locked.
            client.ingest("hotel.txt", collection="hotels")
        answer = (await server.call_tool("ask", question)).structured_content
        assert (answer["outcome"], answer["citations"][0]["quote"]) == ("answered", TRUE)


async def test_bad_input_gets_an_error_that_the_model_can_read():
    async with connected() as server:
        empty = await server.call_tool("check", {"answer": " "})
        assert empty.is_error and "nothing to check" in empty.content[0].text
        assert (await server.call_tool("check", {"answer": TRUE, "sources": 7})).is_error
        alone = await server.call_tool("check", {"answer": TRUE})
        assert alone.structured_content["verdict"] == "unchecked"
