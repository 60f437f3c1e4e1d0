from pathlib import Path

import pytest
from support.processes import CHECKOUT

from groundwire import Client


@pytest.fixture(scope="module")
def manuals(tmp_path_factory: pytest.TempPathFactory):
    """A client whose default collection holds the example manuals."""
    with Client(home=tmp_path_factory.mktemp("manuals")) as client:
        client.ingest(CHECKOUT / "examples" / "manuals")
        yield client


@pytest.fixture
def is_a_slice():
    def check(evidence) -> bool:
        text = Path(evidence.source).read_text(encoding="utf-8")
        return text[evidence.start : evidence.end] == evidence.quote

    return check
