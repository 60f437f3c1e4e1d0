"""What the installers of the tests' programs share."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path


class InstallError(Exception):
    """One way of getting a program failed. The message says why."""


def install(name: str, is_there: Callable[[], object], *sources: Callable[[], None]) -> bool:
    """Tries each source until the program is there, and returns whether it is."""
    if is_there():
        return True
    for source in sources:
        try:
            source()
            if not is_there():
                raise InstallError("what was installed does not run")
        except (InstallError, OSError) as error:
            print(f"Could not get {name}: {error}", file=sys.stderr)
        else:
            print(f"Installed {name}", file=sys.stderr)
            return True
    return False


def apt_install(*packages: str) -> None:
    if not shutil.which("apt-get"):
        raise InstallError("this machine has no apt-get")
    # With -n, sudo fails where it would ask for a password.
    as_root = () if os.geteuid() == 0 else ("sudo", "-n")
    apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def conda_install(package: str, prefix: Path) -> None:
    if not (conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)):
        raise InstallError("this machine has no conda")
    channel = ("--override-channels", "--channel", "conda-forge")
    run(conda, "create", "--yes", "--prefix", str(prefix), *channel, package)


def run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = done.stderr.strip() or done.stdout.strip()
        raise InstallError(f"`{' '.join(command)}` failed: {cause}")
