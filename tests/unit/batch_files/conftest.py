from collections.abc import Callable
from pathlib import Path

import pytest

from groundwire.batch_files import Row, read_rows
from groundwire_contracts.limits import Limits


@pytest.fixture
def read(tmp_path: Path) -> Callable[[str | bytes], list[Row]]:
    """Reads content from a file whose name says nothing of its format."""

    def read_content(content: str | bytes) -> list[Row]:
        path = tmp_path / "batch"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_rows(path, Limits(max_json_depth=8), needs="answer")

    return read_content
