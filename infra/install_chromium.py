"""Make sure that there is a Chromium for the tests of the web page.

Run it with the project's Python, which has Playwright.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


class InstallError(Exception):
    """One way of getting the browser failed. The message says why."""


def main() -> None:
    if is_there():
        return
    for source in (from_apt, from_playwright):
        try:
            source()
            if not is_there():
                raise InstallError("what was installed does not run")
        except (InstallError, OSError) as error:
            print(f"Could not get Chromium: {error}", file=sys.stderr)
        else:
            print("Installed Chromium", file=sys.stderr)
            return
    sys.exit(f"Install Chromium yourself, as one of {', '.join(NAMES)} on the PATH, and try again.")


def is_there() -> bool:
    return bool(on_the_path()) or playwright_has_one()


def on_the_path() -> str | None:
    """The tests launch this one, or else Playwright's own."""
    return next((path for path in map(shutil.which, NAMES) if path and runs(path)), None)


def playwright_has_one() -> bool:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return Path(path).exists() and runs(path)


def runs(browser: str) -> bool:
    """Ubuntu's package may be a stub that only asks for a snap."""
    try:
        run(browser, "--version")
    except (InstallError, OSError):
        return False
    return True


def from_apt() -> None:
    if not shutil.which("apt-get"):
        raise InstallError("this machine has no apt-get")
    # With -n, sudo fails where it would ask for a password.
    as_root = () if os.geteuid() == 0 else ("sudo", "-n")
    apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    run(*apt, "update")
    run(*apt, "install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation")


def from_playwright() -> None:
    run(sys.executable, "-m", "playwright", "install", "chromium")


def run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = done.stderr.strip() or done.stdout.strip()
        raise InstallError(f"`{' '.join(command)}` failed: {cause}")


if __name__ == "__main__":
    main()
