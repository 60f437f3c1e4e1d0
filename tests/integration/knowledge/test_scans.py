"""Scanned pages, on the real OCR models."""

import io

import pypdfium2
import pytest
from support.pdf_files import PICTURE, at, pdf

from groundwire import Client
from groundwire_services.gateway import uploads
from groundwire_services.gateway.upload_queue import Upload
from groundwire_shared.documents import source_text

LINES = ("The pump is inspected every 500 hours.", "Le délai de réponse est de 30 jours.")


def scan(angle: int = 0) -> bytes:
    with pypdfium2.PdfDocument(pdf(at(50, 200, LINES[0]) + at(50, 240, LINES[1]))) as document:
        picture = document[0].render(scale=3).to_pil().convert("L")
    picture.rotate(angle, expand=True).save(file := io.BytesIO(), "PDF", resolution=216)
    return file.getvalue()


@pytest.mark.parametrize("angle", [0, 90, 270])
def test_a_scan_is_read(angle: int) -> None:
    (document,) = source_text(scan(angle), "a.pdf", max_bytes=10**7)
    assert (document.ocr_pages, document.unread) == ((1,), ())
    assert all(line in document.text for line in LINES)


def test_a_page_with_nothing_legible_is_named() -> None:
    (document,) = source_text(pdf(at(50, 200, "Text."), PICTURE), "a.pdf", max_bytes=10**7)
    assert [(part.kind, part.where) for part in document.unread] == [("illegible", "2")]


async def test_ocr_runs_within_the_limits_of_an_upload() -> None:
    parsed = await uploads._parsed("chunks", Upload("a.pdf", scan(), 10**7))
    assert parsed.documents[0].chunks[0].ocr_pages == (1,)


def test_a_citation_from_a_scan_is_marked(tmp_path) -> None:
    (tmp_path / "a.pdf").write_bytes(scan())
    with Client() as client:
        assert client.ingest("a.pdf").problems == []
        result = client.ask("How often is the pump inspected?")
    assert result.citations[0].ocr
    assert any("OCR" in warning for warning in result.check.warnings)
