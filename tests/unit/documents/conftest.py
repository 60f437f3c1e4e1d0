from collections.abc import Callable

import pytest

from groundwire_shared.documents import Document, read_documents
from groundwire_shared.documents.pdf import ocr


@pytest.fixture
def read() -> Callable[[str | bytes, str], Document]:
    def one_document(content: str | bytes, name: str) -> Document:
        data = content.encode() if isinstance(content, str) else content
        (document,) = read_documents(data, name, max_bytes=1_000_000)
        assert isinstance(document, Document)
        return document

    return one_document


@pytest.fixture(autouse=True)
def without_ocr(monkeypatch: pytest.MonkeyPatch) -> None:
    """Unit tests load no model, whether or not the extra is installed."""
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
