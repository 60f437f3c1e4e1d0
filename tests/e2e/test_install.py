"""Groundwire as a user gets it: installed outside the checkout, with no server."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
UV = shutil.which("uv") or CHECKOUT / ".tools" / "bin" / "uv"
MAX_BYTES = 600_000_000


def run(*command: str | Path, folder: Path, status: int = 0) -> str:
    """Run with none of the developer's settings, and no way to import from the checkout."""
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("GROUNDWIRE_") and name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    variables["GROUNDWIRE_HOME"] = str(folder / "home")
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def install_wheel_with_pip(venv: Path) -> None:
    folder = venv.parent
    run(UV, "build", "--wheel", "--out-dir", folder, CHECKOUT, folder=folder)
    [wheel] = folder.glob("*.whl")
    # Seeded by uv, because Debian's Python may lack ensurepip.
    run(UV, "venv", "--seed", "--python", sys.executable, venv, folder=folder)
    # pip would take most of a minute to unpack these.
    run(UV, "pip", "install", "--python", venv, "-r", CHECKOUT / "pyproject.toml", folder=folder)
    run(venv / "bin" / "pip", "install", "--no-compile", wheel, folder=folder)


def install_git_url_with_uv(venv: Path) -> None:
    """This installs the last commit, whatever the working tree holds."""
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this copy is not a git repository")
    run(UV, "venv", "--python", sys.executable, venv, folder=venv.parent)
    run(UV, "pip", "install", "--python", venv, f"git+{CHECKOUT.as_uri()}", folder=venv.parent)


@pytest.fixture(scope="module", params=[install_wheel_with_pip, install_git_url_with_uv])
def venv(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Path]:
    venv = tmp_path_factory.mktemp("install") / "venv"
    request.param(venv)
    yield venv
    shutil.rmtree(venv)  # pytest would keep three runs' worth


def test_the_install_is_small_and_has_no_torch(venv: Path) -> None:
    [packages] = venv.glob("lib/python*/site-packages")
    assert (packages / "groundwire" / "py.typed").exists()
    assert not (packages / "torch").exists()
    assert sum(file.lstat().st_size for file in venv.rglob("*")) < MAX_BYTES


def test_check_corrects_an_answer_with_no_server(venv: Path, tmp_path: Path) -> None:
    source = tmp_path / "source.txt"
    source.write_text("The hotel has 40 rooms.")
    check = ("check", "--text", "The hotel has 400 rooms.", "--source", source, "--fix", "--json")
    report = json.loads(run(venv / "bin" / "groundwire", *check, folder=tmp_path, status=1))
    assert report["verdict"] == "hallucinated"
    assert report["correction"]["text"] == "The hotel has 40 rooms."
