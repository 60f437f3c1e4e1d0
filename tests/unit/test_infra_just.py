"""The wrapper `infra/just`, on a PATH that holds only stand-ins."""

import shutil
import subprocess
from pathlib import Path

import pytest

WRAPPER = Path(__file__).parents[2] / "infra" / "just"


def run_wrapper(root: Path, programs: dict[str, str]) -> subprocess.CompletedProcess[str]:
    (root / "infra").mkdir()
    shutil.copy(WRAPPER, root / "infra")
    path = root / "some bin"
    path.mkdir()
    (path / "dirname").symlink_to(str(shutil.which("dirname")))
    for name, script in programs.items():
        (path / name).write_text(f"#!/bin/sh\n{script}\n")
        (path / name).chmod(0o755)
    command = ["../infra/just", "test", "-k", "two words"]
    return subprocess.run(
        command, cwd=path, env={"PATH": str(path)}, capture_output=True, text=True
    )


def test_arguments_reach_just_from_any_folder(tmp_path: Path) -> None:
    done = run_wrapper(tmp_path, {"uv": "", "just": 'printf "%s\\n" "${PATH%%:*}" "$@"'})
    assert done.stdout.splitlines() == [
        f"{tmp_path}/.tools/bin",
        *("--justfile", f"{tmp_path}/justfile"),
        *("test", "-k", "two words"),
    ]


@pytest.mark.parametrize(
    ("python", "advice"),
    [
        ("exit 1", "Python 3.11 or later is needed"),
        ('case "$2" in *pip) exit 1; esac', "sudo apt install python3-venv"),
    ],
)
def test_an_unfit_python_gets_advice(tmp_path: Path, python: str, advice: str) -> None:
    done = run_wrapper(tmp_path, {"python3": python})
    assert done.returncode == 2
    assert advice in done.stderr
