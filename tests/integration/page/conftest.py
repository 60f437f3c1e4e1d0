"""Real Chromium on a real gateway. Any console error or foreign request fails the test."""

import re
import runpy
from collections.abc import AsyncIterator
from functools import partial

import pytest
from playwright.async_api import ConsoleMessage, Locator, Page, async_playwright, expect
from support.processes import CHECKOUT
from support.waiting import HANG_S, eventually

expect.set_options(timeout=HANG_S * 1000)


@pytest.fixture(scope="session")
def chromium() -> str | None:
    """None stands for Playwright's own."""
    return runpy.run_path(str(CHECKOUT / "infra" / "install_chromium.py"))["on_the_path"]()


@pytest.fixture
async def visit(bus, chromium) -> AsyncIterator:
    """Gives a new browser's tab on a gateway's page. Without `url`, it starts that gateway."""
    faults: list[str] = []

    def on_console(message: ConsoleMessage) -> None:
        # Chromium logs each refusal by the API, and each outage, which some tests provoke.
        is_refusal = re.search(r"status of (4\d\d|503)|net::ERR_", message.text)
        is_of_the_api = re.search("/(v1|page)/", message.location["url"])
        if message.type == "error" and not (is_refusal and is_of_the_api):
            faults.append(message.text)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)

        async def start(view="check", *, width=1280, locale="en-GB", url=None, **settings) -> Page:
            url = url or await bus.start_gateway(**settings)
            page = await browser.new_page(
                locale=locale,
                viewport={"width": width, "height": 800},
                permissions=["clipboard-read", "clipboard-write"],
            )
            page.set_default_timeout(HANG_S * 1000)
            page.on("console", on_console)
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("request", lambda r: r.url.startswith(f"{url}/") or faults.append(r.url))
            await page.goto(f"{url}/#{view}")
            return page

        yield start
        await browser.close()
    assert not faults


@pytest.fixture
def check():
    async def submit(page: Page, answer: str, *sources: str) -> None:
        await page.get_by_label("Answer to check").fill(answer)
        for number, source in enumerate(sources, start=1):
            if number > 1:
                await page.get_by_role("button", name="Add a source").click()
            await page.get_by_role("textbox", name=f"Source {number}").fill(source)
        await page.get_by_role("button", name="Check the answer").click()

    return submit


@pytest.fixture
def fits():
    async def has_no_sideways_scroll(page: Page) -> bool:
        return await page.locator("html").evaluate("e => e.scrollWidth <= e.clientWidth")

    return has_no_sideways_scroll


@pytest.fixture
def colleague(visit):
    async def open_the_copied_link(page: Page, within: Locator) -> Page:
        await within.get_by_role("button", name="Copy the link").click()
        link = await eventually(partial(page.evaluate, "navigator.clipboard.readText()"))
        url, view = link.split("/#")
        return await visit(view, url=url)

    return open_the_copied_link
