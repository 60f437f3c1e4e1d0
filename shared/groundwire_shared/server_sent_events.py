"""Parses a stream of server-sent events."""

from collections.abc import AsyncIterator


async def event_data(parts: AsyncIterator[bytes]) -> AsyncIterator[str]:
    """The data of each complete event, on one line."""
    # Not httpx's `aiter_lines`, which also breaks at U+2028: JSON allows that inside a string.
    rest, data = b"", []
    async for part in parts:
        *lines, rest = (rest + part).split(b"\n")
        for line in (line.decode(errors="replace").rstrip("\r") for line in lines):
            if line.startswith("data:"):
                data.append(line.removeprefix("data:").strip())
            elif data and not line:
                yield " ".join(data)
                data = []
