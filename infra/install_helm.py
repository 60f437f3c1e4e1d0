"""Make sure that there is a Helm for the tests of the chart."""

import hashlib
import io
import os
import platform
import shutil
import sys
import tarfile
import urllib.request
from http.client import HTTPException
from pathlib import Path

from install_nats import ARCHITECTURES
from installing import InstallError, conda_install, install, run

RELEASE_URL = "https://get.helm.sh/helm-v4.2.0"
PREFIX = Path(__file__).resolve().parents[1] / ".tools" / "helm"


def main() -> None:
    if not install("Helm", program, from_conda, from_release, from_homebrew):
        sys.exit("Install Helm yourself, with helm on the PATH, and try again.")


def program() -> str | None:
    return shutil.which("helm", path=os.pathsep.join([*os.get_exec_path(), str(PREFIX / "bin")]))


def from_conda() -> None:
    conda_install("kubernetes-helm", PREFIX)


def from_release() -> None:
    """Helm out of its makers' release, checked against their checksum."""
    machine = platform.machine().lower()
    build = f"{platform.system().lower()}-{ARCHITECTURES.get(machine, machine)}"
    url = f"{RELEASE_URL}-{build}.tar.gz"
    archive, checksum = _download(url), _download(f"{url}.sha256sum")
    if not checksum.startswith(hashlib.sha256(archive).hexdigest().encode()):
        raise InstallError(f"{url} does not match its checksum")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        if not (
            f"{build}/helm" in files.getnames() and (helm := files.extractfile(f"{build}/helm"))
        ):
            raise InstallError(f"{url} holds no helm")
        draft = PREFIX / "bin" / "helm.partial"
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(helm.read())
    draft.chmod(0o755)
    draft.replace(draft.with_suffix(""))


def from_homebrew() -> None:
    run("brew", "install", "helm")


def _download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            return bytes(response.read())
    except (OSError, HTTPException) as error:
        raise InstallError(f"{url}: {error}") from error


if __name__ == "__main__":
    main()
