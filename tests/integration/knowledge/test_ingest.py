"""Ingest, on the real embedder and the embedded index."""

import json
import os
from pathlib import Path

import pytest
from qdrant_client import QdrantClient

from groundwire import Client, InvalidRequestError, SettingsError, UnknownCollectionError
from groundwire_contracts.errors import UnavailableError
from groundwire_services.retriever import bm25, catalog, manifest
from groundwire_services.retriever.embedder import embedder
from groundwire_services.retriever.index import Index
from groundwire_services.retriever.qdrant import Qdrant
from groundwire_shared.settings import Settings


@pytest.fixture
def client():
    with Client() as client:
        yield client


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def rows(**texts: str) -> str:
    return "\n".join(json.dumps({"id": name, "text": text}) for name, text in texts.items())


def sections(word: str, count: int) -> str:
    return "\n\n".join(f"## Part {n}\n\nValve {n} is {word}." for n in range(count))


def counts(report) -> tuple[int, ...]:
    return report.added, report.replaced, report.unchanged, report.removed


def names(client: Client) -> list[str]:
    return [document.name for document in client.documents()]


def searchable() -> tuple[list[str], int]:
    """The texts that a search can find, and how many points are stored."""
    qdrant = Qdrant(Settings())
    try:
        with qdrant.session() as store:
            collection = catalog.Catalog(store).open("default")
            hits = Index(store, collection).search("valve", embedder()("valve"), 100)
            return sorted(hit.text.strip() for hit in hits), store.count(collection.chunks).count
    finally:
        qdrant.close()


def test_unchanged_files_are_skipped_changed_ones_replaced_and_lost_ones_pruned(client) -> None:
    for name in "abc":
        write(f"docs/{name}.md", f"Valve {name} is red.")
    write("other/d.md", "Valve d is red.")
    assert counts(client.ingest(["docs", "other"])) == (4, 0, 0, 0)
    write("docs/a.md", "Valve a is blue.")
    Path("docs/b.md").unlink()
    assert counts(client.ingest("docs")) == (0, 1, 1, 0)
    assert counts(client.ingest("docs", prune=True)) == (0, 0, 2, 1)
    assert searchable() == (["Valve a is blue.", "Valve c is red.", "Valve d is red."], 3)


def test_pruning_reaches_a_renamed_folder_but_not_what_came_from_elsewhere(
    client, monkeypatch
) -> None:
    write("here/old/a.md", "Valve a is red.")
    write("elsewhere/b.md", "Valve b is red.")
    monkeypatch.chdir("here")
    client.ingest(["old", "../elsewhere"])
    Path("old").rename("new")
    Path("../elsewhere/b.md").unlink()
    assert counts(client.ingest("new", prune=True)) == (1, 0, 0, 1)
    assert searchable()[0] == ["Valve a is red.", "Valve b is red."]


def test_another_file_of_the_same_name_replaces_nothing(client, monkeypatch, tmp_path) -> None:
    for folder in ("pump", "boiler"):
        write(f"{tmp_path}/{folder}/manual.md", f"The {folder} has a valve.")
        monkeypatch.chdir(tmp_path / folder)
        assert client.ingest(".").added == 1
        Path("manual.md").unlink()
    assert client.ingest(".").problems == ["There are no files to ingest."]


def test_a_missing_folder_prunes_nothing(client) -> None:
    write("docs/a.md", "Valve a is red.")
    client.ingest("docs")
    Path("docs").rename("unmounted")
    assert client.ingest("docs", prune=True).problems == ["docs does not exist"]
    assert names(client) == ["docs/a.md"]


def test_a_file_is_one_document_from_whichever_folder_it_is_ingested(client, monkeypatch) -> None:
    write("one/manual.md", "Valve 1 is red.")
    write("two/manual.md", "Valve 2 is red.")
    top = Path.cwd()
    for folder in ("one", "two"):
        monkeypatch.chdir(top / folder)
        assert client.ingest("manual.md").added == 1
    monkeypatch.chdir(top)
    assert counts(client.ingest(["one", "two", "one/manual.md"])) == (0, 0, 2, 0)
    Path("one").rename("moved")
    monkeypatch.chdir("moved")
    assert counts(client.ingest(".", prune=True)) == (0, 1, 0, 0)
    assert searchable() == (["Valve 1 is red.", "Valve 2 is red."], 2)


def test_each_row_of_json_lines_is_a_document(client) -> None:
    write("faq.jsonl", rows(a="Valve a is red.", b="Valve b is red.", c="Valve c is red."))
    client.ingest("faq.jsonl")
    write("faq.jsonl", rows(a="Valve a is blue.", b="Valve b is red.") + '\n{"id": "c", "te')
    report = client.ingest("faq.jsonl")
    assert (counts(report), len(report.problems)) == ((0, 1, 1, 0), 1), "a damaged row stays"
    write("faq.jsonl", rows(a="Valve a is blue.", b="Valve b is red."))
    assert counts(client.ingest("faq.jsonl")) == (0, 0, 2, 1)
    assert names(client) == ["faq.jsonl#a", "faq.jsonl#b"]
    assert client.delete_documents("faq.jsonl") == 2
    assert searchable() == ([], 0)


def test_a_bad_file_is_named_keeps_its_old_version_and_stops_no_other(tmp_path) -> None:
    write("docs/a.md", "Valve a is red.")
    with Client(max_document_bytes=100) as client:
        client.ingest("docs")
        write("docs/a.md", "x" * 101)
        for name in ("b.pdf", "c.png", "d.md", ".hidden.md", "images/e.png"):
            write(f"docs/{name}", "Valve d is red.")
        os.mkfifo("docs/pipe.md")
        Path("docs/loop").symlink_to(tmp_path / "docs")
        report = client.ingest("docs", prune=True, exclude="images")
    causes = [
        "a.md holds 101 bytes",
        "b.pdf is corrupt",
        "c.png is unsupported",
        "pipe.md is unsup",
    ]
    assert len(report.problems) == len(causes)
    assert all(map(str.startswith, report.problems, (f"docs/{cause}" for cause in causes)))
    assert searchable()[0] == ["Valve a is red.", "Valve d is red."]


@pytest.mark.parametrize("writes", range(7))
def test_an_interrupted_ingest_shows_one_whole_version(client, monkeypatch, writes: int) -> None:
    write("a.md", sections("red", 3))
    client.ingest("a.md")
    write("a.md", sections("blue", 26))
    left = iter(range(writes))

    def mortal(write_to_qdrant):
        def call(*arguments):
            if next(left, None) is None:
                raise OSError("the power went")
            return write_to_qdrant(*arguments)

        return call

    with monkeypatch.context() as patch, pytest.raises(UnavailableError, match="the power went"):
        patch.setattr(QdrantClient, "upsert", mortal(QdrantClient.upsert))
        patch.setattr(QdrantClient, "delete", mortal(QdrantClient.delete))
        client.ingest("a.md")
    colours = [text.split()[-1] for text in searchable()[0]]
    assert colours == (["red."] * 3 if writes < 5 else ["blue."] * 26)

    monkeypatch.setattr(manifest, "_ABANDONED_AFTER_S", -1)
    write("a.md", sections("green", 1))
    client.ingest("a.md")
    assert searchable() == (["Valve 0 is green."], 1), "what the interruption left is cleared"


def test_listing_and_deleting(client) -> None:
    write("a.md", "# Valves\n\n" + sections("red", 2))
    for name in ("Docs", "docs"):
        client.ingest("a.md", collection=name)
    [document] = client.documents(collection="docs")
    assert (document.name, document.title, document.chunks) == ("a.md", "Valves", 2)
    with pytest.raises(
        InvalidRequestError, match=r"no document called 'b.md'. Did you mean 'a.md'"
    ):
        client.delete_documents(["a.md", "b.md"], collection="docs")
    with pytest.raises(InvalidRequestError, match="name must be a letter or digit"):
        client.delete_collection("../docs")
    client.delete_collection("Docs")
    assert [(c.name, c.documents, c.chunks) for c in client.collections()] == [("docs", 1, 2)]
    with pytest.raises(UnknownCollectionError, match=r"no collection 'Docs'. There are: docs\."):
        client.delete_collection("Docs")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [("FORMAT", 2, "is in format 2"), ("EMBEDDER", "other@1", "was embedded with other@1")],
)
def test_a_mismatch_is_refused_but_can_be_deleted(client, monkeypatch, name, value, cause) -> None:
    write("a.md", "Valve a is red.")
    with monkeypatch.context() as patch:
        patch.setattr(catalog, name, value)
        client.ingest("a.md")
    for call in (lambda: client.ingest("a.md"), lambda: client.ask("Which valve is red?")):
        with pytest.raises(SettingsError, match=cause):
            call()
    assert client.collections()[0].documents is None
    client.delete_collection("default")
    assert client.ingest("a.md").added == 1


def test_what_format_1_stores_does_not_drift() -> None:
    """If the stemmer or the ids change, stored collections stop matching: that is a new format."""
    assert catalog.Collection("docs").chunks == "groundwire_docs_46b42b"
    assert manifest.chunk_id("a.md", "1-f", 0) == "f660315d-02bc-5fec-ba2d-e171fbab68f7"
    assert bm25.of_chunk("Tightening the températures, 4.5").indices == [
        1327761706,
        1596453599,
        1444942485,
    ]
