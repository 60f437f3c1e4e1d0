"""Make sure that there is a PostgreSQL server for the tests of the history."""

import os
import shutil
import sys
from pathlib import Path

from installing import apt_install, conda_install, install, run

PREFIX = Path(__file__).resolve().parents[1] / ".tools" / "postgres"
# Debian and Homebrew keep the server's programs off the PATH.
_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def main() -> None:
    if not install("PostgreSQL", programs, from_apt, from_conda, from_homebrew):
        sys.exit("Install PostgreSQL yourself, with initdb on the PATH, and try again.")


def programs() -> Path | None:
    """The folder that has `initdb` and `postgres`."""
    on_the_path = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    elsewhere = [folder for pattern in _FOLDERS for folder in sorted(Path("/").glob(pattern))]
    return next(filter(_runs, [*on_the_path, *elsewhere, PREFIX / "bin"]), None)


def from_apt() -> None:
    apt_install("postgresql")


def from_conda() -> None:
    conda_install("postgresql", PREFIX)


def from_homebrew() -> None:
    run("brew", "install", "postgresql@17")


def _runs(folder: Path) -> bool:
    return os.access(folder / "initdb", os.X_OK) and os.access(folder / "postgres", os.X_OK)


if __name__ == "__main__":
    main()
