"""Put `nats-server` into `.tools/bin/`, unless this machine already has one.

It needs no root and nothing but the standard library.
"""

import hashlib
import io
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError

VERSION = "v2.11.17"
RELEASE_URL = f"https://github.com/nats-io/nats-server/releases/download/{VERSION}"
TOOLS = Path(__file__).resolve().parent.parent / ".tools" / "bin"
# Debian installs the server here, which is not on an ordinary user's PATH.
SYSTEM_FOLDER = Path("/usr/sbin")
ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


class InstallError(Exception):
    """One way of getting the server failed. The message says why."""


def main() -> None:
    folders = [str(TOOLS), *os.get_exec_path(), str(SYSTEM_FOLDER)]
    if shutil.which("nats-server", path=os.pathsep.join(folders)):
        return
    sources = [from_debian, from_release] if is_debian() else [from_release]
    for source in sources:
        try:
            version = install(source())
        except (InstallError, OSError) as error:
            print(f"Could not get nats-server: {error}", file=sys.stderr)
        else:
            print(f"Installed {version} in {TOOLS}", file=sys.stderr)
            return
    sys.exit(
        "Install nats-server yourself and try again: `brew install nats-server`, "
        "`sudo apt install nats-server`, or see https://nats.io/download/"
    )


def is_debian() -> bool:
    """True also for Ubuntu and other derivatives."""
    return Path("/etc/debian_version").exists()


def from_debian() -> bytes:
    """The server out of the distribution's package, whose signature apt checks."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            run("apt-get", "download", "nats-server", folder=folder)
        except InstallError:
            # The system's package lists are missing or stale, and only root may refresh them.
            (folder / "lists" / "partial").mkdir(parents=True)
            apt = (
                "apt-get",
                "-o",
                f"Dir::State::Lists={folder}/lists",
                "-o",
                f"Dir::Cache={folder}",
            )
            run(*apt, "update", folder=folder)
            run(*apt, "download", "nats-server", folder=folder)
        run("dpkg", "-x", *map(str, folder.glob("*.deb")), "package", folder=folder)
        for server in folder.glob("package/usr/*bin/nats-server"):
            return server.read_bytes()
    raise InstallError("the distribution's package holds no server")


def from_release() -> bytes:
    """The server out of its makers' release, checked against their list of checksums."""
    machine = platform.machine().lower()
    build = (
        f"nats-server-{VERSION}-{platform.system().lower()}-{ARCHITECTURES.get(machine, machine)}"
    )
    asset = f"{build}.tar.gz"
    expected = published_checksum(asset)
    archive = download(asset)
    if (seen := hashlib.sha256(archive).hexdigest()) != expected:
        raise InstallError(f"{asset} has the checksum {seen}, but SHA256SUMS says {expected}")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if member.name == f"{build}/nats-server" and (server := files.extractfile(member)):
                return server.read()
    raise InstallError(f"{asset} holds no server")


def published_checksum(asset: str) -> str:
    for line in download("SHA256SUMS").decode(errors="replace").splitlines():
        checksum, _, name = line.partition("  ")
        if name == asset:
            return checksum
    raise InstallError(f"SHA256SUMS does not list {asset}")


def download(asset: str) -> bytes:
    url = f"{RELEASE_URL}/{asset}"
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            return bytes(response.read())
    except HTTPError as error:
        error.close()
        raise InstallError(f"{url}: {error}") from error
    except (OSError, HTTPException) as error:
        raise InstallError(f"{url}: {error}") from error


def install(server: bytes) -> str:
    """Return the server's version. It gets its name only once it has been seen to run."""
    TOOLS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=TOOLS) as scratch:
        candidate = Path(scratch) / "nats-server"
        candidate.write_bytes(server)
        candidate.chmod(0o755)
        version = run(str(candidate), "--version", folder=TOOLS)
        candidate.replace(TOOLS / "nats-server")
    return version


def run(*command: str, folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise InstallError(f"`{' '.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout.strip()


if __name__ == "__main__":
    main()
