"""The installer of nats-server, against a stand-in for the release page on loopback."""

import hashlib
import importlib.util
import io
import platform
import tarfile
import threading
from collections.abc import Iterator
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from types import ModuleType

import pytest

SCRIPT = Path(__file__).parents[2] / "infra" / "install_nats.py"
SERVER = b"#!/bin/sh\necho nats-server: stand-in\n"


@pytest.fixture
def release(tmp_path: Path) -> Path:
    (tmp_path / "release").mkdir()
    return tmp_path / "release"


@pytest.fixture
def release_url(release: Path) -> Iterator[str]:
    handler = partial(SimpleHTTPRequestHandler, directory=str(release))
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def installer(tmp_path: Path, release_url: str, monkeypatch: pytest.MonkeyPatch) -> ModuleType:
    """The script, on an Intel Mac that has no server."""
    spec = importlib.util.spec_from_file_location("install_nats", SCRIPT)
    assert spec and spec.loader
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    monkeypatch.setattr(script, "RELEASE_URL", release_url)
    monkeypatch.setattr(script, "TOOLS", tmp_path / "tools")
    monkeypatch.setattr(script, "SYSTEM_FOLDER", tmp_path / "sbin")
    monkeypatch.setattr(script, "is_debian", lambda: False)
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return script


def publish(release: Path, version: str, server: bytes = SERVER) -> Path:
    build = f"nats-server-{version}-darwin-amd64"
    asset = release / f"{build}.tar.gz"
    with tarfile.open(asset, "w:gz") as archive:
        member = tarfile.TarInfo(f"{build}/nats-server")
        member.size = len(server)
        archive.addfile(member, io.BytesIO(server))
    checksum = hashlib.sha256(asset.read_bytes()).hexdigest()
    (release / "SHA256SUMS").write_text(f"{'0' * 64}  {build}.zip\n{checksum}  {asset.name}\n")
    return asset


@pytest.mark.parametrize("debian_without_apt", [False, True])
def test_the_release_is_installed(
    installer: ModuleType, release: Path, monkeypatch: pytest.MonkeyPatch, debian_without_apt: bool
) -> None:
    monkeypatch.setattr(installer, "is_debian", lambda: debian_without_apt)
    publish(release, installer.VERSION)
    installer.main()
    assert [file.read_bytes() for file in installer.TOOLS.iterdir()] == [SERVER]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("altered", "but SHA256SUMS says"),
        ("unlisted", "SHA256SUMS does not list"),
        ("missing", "404"),
        ("does not run", "--version` failed"),
    ],
)
def test_a_faulty_release_installs_nothing(
    installer: ModuleType, release: Path, capsys: pytest.CaptureFixture[str], fault: str, cause: str
) -> None:
    asset = publish(release, installer.VERSION, b"#!/bin/sh\nexit 1\n")
    if fault == "altered":
        asset.write_bytes(asset.read_bytes() + b"\0")
    elif fault == "unlisted":
        (release / "SHA256SUMS").write_text("")
    elif fault == "missing":
        asset.unlink()
    with pytest.raises(SystemExit, match="Install nats-server yourself"):
        installer.main()
    assert cause in capsys.readouterr().err
    assert not (installer.TOOLS / "nats-server").exists()


@pytest.mark.parametrize("folder", ["bin", "sbin"])
def test_an_installed_server_is_enough(installer: ModuleType, tmp_path: Path, folder: str) -> None:
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "nats-server").touch(mode=0o755)
    installer.main()
    assert not installer.TOOLS.exists()
