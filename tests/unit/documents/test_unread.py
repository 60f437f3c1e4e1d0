"""What is left unread, and what OCR read, is in the result however the file came in."""

import shutil
from functools import partial
from pathlib import Path

import pytest
from support.office_files import workbook
from support.pdf_files import PICTURE, at, pdf
from support.stand_ins import LITERAL_VERIFIER, TRUE
from support.verifying import StandIn, evidence, judged

from groundwire.bootstrap import EmbeddedRuns
from groundwire.cli.actions.check import read_sources
from groundwire.ingest import ingest
from groundwire.runner import Runner
from groundwire_services.extractor.claims import extract_claims
from groundwire_services.gateway.upload_queue import Upload
from groundwire_services.gateway.uploads import store_upload
from groundwire_services.retriever import collections
from groundwire_services.retriever.embedder import DIMENSIONS
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_services.verifier.config import VerifyConfig
from groundwire_services.verifier.verify import verify_on_chunks
from groundwire_shared.collections import versions
from groundwire_shared.collections.collection import Collection
from groundwire_shared.documents import chunk_document
from groundwire_shared.documents.pdf import ocr
from groundwire_shared.documents.pdf.glyphs import Box
from groundwire_shared.lang import in_words
from groundwire_shared.settings import Settings

PARTLY_SCANNED = pdf(at(50, 200, TRUE), PICTURE)
WARNING = (
    "a.pdf: these pages are scanned, and were not read: 2. Reading them needs the extra `ocr`."
)
RELEASED_HOME = Path(__file__).parents[2] / "integration" / "homes" / "0.1.0.tar.xz"


@pytest.fixture
def collection(monkeypatch):
    async def embed_all(texts):
        return [[1.0] * DIMENSIONS for _ in texts]

    monkeypatch.setattr(collections, "embed_all", embed_all)
    qdrant = Qdrant(Settings())
    yield Collection(partial(collections.manage, qdrant), "default")
    qdrant.close()


@pytest.fixture
def install_ocr(monkeypatch):
    """Installs a stand-in for the engine, which sees these texts at these places."""

    def install(*seen):
        parts = [ocr.Recognised(t, Box(x, y, x + 14 * len(t), y + 30), c) for t, x, y, c in seen]
        monkeypatch.setattr(ocr, "is_installed", lambda: True)
        monkeypatch.setattr(ocr, "recognise", lambda picture: parts)

    return install


def sources():
    Path("a.pdf").write_bytes(PARTLY_SCANNED)
    return read_sources([Path("a.pdf")], Settings())


async def test_a_report_names_it():
    runs = EmbeddedRuns(Settings(), stand_ins={"verifier": LITERAL_VERIFIER})
    report = await Runner(Settings(), runs).check({"answer": TRUE, "sources": sources()})
    assert (report.verdict, report.warnings) == ("grounded", [WARNING])


def test_a_check_against_a_collection_names_it(read):
    chunks = list(chunk_document(read(PARTLY_SCANNED, "a.pdf"), "a.pdf"))
    [claim] = extract_claims("The valve is red.")
    config = VerifyConfig(StandIn(), 0.5)
    finding = verify_on_chunks(claim.model_copy(update={"chunks": chunks}), config)
    assert list(map(in_words, finding.unread)) == [WARNING]


async def test_each_ingest_names_it_until_ocr_reads_it(collection, install_ocr, tmp_path):
    (tmp_path / "a.pdf").write_bytes(PARTLY_SCANNED)
    first, again = [await ingest(collection, ["a.pdf"], Settings()) for _ in range(2)]
    assert (first.added, again.unchanged) == (1, 1)
    assert first.problems == again.problems == [WARNING]
    assert (await collection.documents())[0].unread[0].where == "2"
    install_ocr(("The valve is red.", 100, 500, 0.99))
    report = await ingest(collection, ["a.pdf"], Settings())
    assert (report.replaced, report.problems) == (1, [])


async def test_an_upload_names_it(collection):
    upload = Upload("a.xlsx", workbook([TRUE], hidden="Old"), 10**6)
    report = await store_upload(collection, upload, "fr")
    assert report.added == 1
    assert report.problems == [
        "a.xlsx\xa0: ces feuilles ou diapositives masquées n’ont pas été lues\xa0: Old."
    ]


def test_evidence_from_ocr_is_marked(read, install_ocr):
    install_ocr(("The fee is $85.", 100, 500, 0.99))
    index = evidence(*sources())
    typed, true, false = judged(f"{TRUE} The fee is $85. The fee is $58.", index)
    assert [c.finding.verdict for c in (true, false)] == ["supported", "contradicted"]
    assert [c.finding.evidence[0].ocr for c in (typed, true, false)] == [False, True, True]
    [chunk] = chunk_document(read(PARTLY_SCANNED, "a.pdf"), "a.pdf")
    assert [chunk.quote(a, a + 4).ocr for a in (0, chunk.text.index("$85"))] == [False, True]


def test_a_scanned_table_and_a_smudge(read, install_ocr):
    rows = [("Tent", "Price"), ("Solo", "$140"), ("Ridge", "$260")]
    cells = [
        (t, 100 + 400 * c, 500 + 50 * r + c, 0.9)
        for r, row in enumerate(rows)
        for c, t in enumerate(row)
    ]
    install_ocr(*reversed(cells), ("S1gned", 100, 900, 0.4))
    document = read(pdf(PICTURE), "a.pdf")
    assert document.text == "| Tent | Price |\n| --- | --- |\n| Solo | $140 |\n| Ridge | $260 |\n\f"
    assert (document.ocr_pages, document.unread[0].kind) == ((1,), "illegible")


async def test_a_released_collection_opens_and_its_files_are_read_again(home, collection):
    shutil.unpack_archive(RELEASED_HOME, home, filter="data")
    data = b"# Pump\n\nThe pump is inspected every month. The filter is cleaned every week."
    [stored], _ = await collection.versions()
    assert stored.version.partition("-")[2] == versions.version_of(data).partition("-")[2]
    assert (await collection.chunk(stored, 0)).quote(0, 8).quote == "The pump"
    reports = [
        await store_upload(collection, Upload("pump.md", data, 1000), None) for _ in range(2)
    ]
    assert [(report.replaced, report.unchanged) for report in reports] == [(1, 0), (0, 1)]


async def test_an_ingest_reads_again_what_an_earlier_reader_stored(
    collection, monkeypatch, tmp_path
):
    (tmp_path / "a.md").write_text(TRUE)
    with monkeypatch.context() as earlier:
        earlier.setattr(versions, "READER_VERSION", 1)
        await ingest(collection, ["a.md"], Settings())
    assert (await ingest(collection, ["a.md"], Settings())).replaced == 1
