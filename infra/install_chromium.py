"""Make sure that there is a Chromium for the tests of the web page.

Run it with the project's Python, which has Playwright.
"""

import shutil
import sys
from pathlib import Path

from installing import InstallError, apt_install, install, run
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome")


def main() -> None:
    if not install("Chromium", is_there, from_apt, from_playwright):
        sys.exit(
            f"Install Chromium yourself, as one of {', '.join(NAMES)} on the PATH, and try again."
        )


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
    apt_install("chromium", "fonts-liberation")


def from_playwright() -> None:
    run(sys.executable, "-m", "playwright", "install", "chromium")


if __name__ == "__main__":
    main()
