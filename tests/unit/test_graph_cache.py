import pytest
from huggingface_hub import constants

from groundwire_shared.models.graph_cache import kept_graph


def test_a_graph_is_built_once_for_each_version(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path))
    assert kept_graph("maker/model", "1", lambda: b"first") == b"first"
    path = kept_graph("maker/model", "1", lambda: pytest.fail("It was built again."))
    assert (tmp_path / path).read_bytes() == b"first"
    assert kept_graph("maker/model", "2", lambda: b"second") == b"second"


def test_a_cache_that_cannot_be_written_still_gives_the_graph(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "file"))
    assert kept_graph("maker/model", "1", lambda: b"graph") == b"graph"
