import asyncio
import csv
import re
from urllib.parse import urljoin, urlsplit

from playwright.async_api import Page, expect
from support.history import ago, ended
from support.stand_ins import FALSE, TRUE

from groundwire_contracts import subjects
from groundwire_contracts.results import Annotation, CheckedArgument, CheckedCall
from groundwire_shared.bus import topology
from groundwire_shared.history.no_text import without_text


async def recorded(bus, *runs) -> None:
    for run in runs:
        await bus.js.publish(subjects.ended(run.bus_id), run.model_dump_json().encode())
    await bus.emptied(topology.ENDED)


async def marks_on(page: Page, run_id: str) -> list[tuple]:
    record = await (await page.request.get(urljoin(page.url, f"/v1/runs/{run_id}/record"))).json()
    return [(mark["claim"], mark["hallucinated"]) for mark in record["feedback"]]


async def test_rates_filters_and_feedback(bus, visit, fits):
    await bus.start("history")
    shop, earlier, busiest = {"app": "<b>shop"}, ago(days=3), ago(days=5)
    await recorded(
        bus,
        *(ended(f"fine{number}", at=busiest) for number in range(57)),
        ended("old", "It **was** so.", kinds=("outdated",), at=ago(days=10)),
        ended("false", TRUE, FALSE, kinds=(None, "wrong_value"), tags=shop, at=earlier),
        without_text(ended("secret", FALSE, kinds=("wrong_value",))),
    )
    page = await visit("history", width=360)
    runs, rate = page.locator("#runs a"), page.locator(".tile").first
    await expect(rate).to_have_text("Not grounded5%3 of 60 checked")
    await expect(page.locator("#kinds a")).to_have_text(["Wrong value 2", "Out of date 1"])
    await expect(page.locator(".period")).to_have_count(30)
    heights = "bars => bars.map((bar) => bar.style.getPropertyValue('--share'))"
    assert await page.locator(".rate .bar").evaluate_all(heights) == ["1", "0", "1", "1"]
    await expect(runs).to_have_count(50)
    await page.get_by_role("button", name="Show older ones").click()
    await expect(runs).to_have_count(60)
    assert await fits(page)

    await page.locator(".period:has(.bar)").first.click()
    await expect(runs).to_contain_text(["It was so."])
    await expect(runs).to_have_count(1)
    await page.get_by_label("Period").select_option("7")
    await expect(rate).to_contain_text("2 of 59")
    await page.get_by_role("link", name="Wrong value 2").click()
    await expect(runs).to_contain_text(["The text was not stored", FALSE])
    await page.get_by_label("Tag").fill("app:<b>shop")
    await page.keyboard.press("Enter")
    await page.reload()
    await expect(page.get_by_label("Kind of fault")).to_have_value("wrong_value")
    await expect(runs).to_have_count(1)
    assert await page.locator("main b").count() == 0

    await runs.click()
    whole, claim = page.locator("#run > .feedback"), page.locator(".detail .feedback")
    await claim.get_by_role("button", name="Right").click()
    await expect(claim).to_contain_text("Marked as right")
    await whole.get_by_role("button", name="Wrong").click()
    await expect(whole).to_contain_text("Marked as wrong")
    assert await marks_on(page, "false") == [(1, False), (None, True)]
    await page.reload()
    await claim.get_by_role("button", name="Right", pressed=True).click()
    await expect(claim).not_to_contain_text("Marked")
    assert await marks_on(page, "false") == [(None, True)]
    await claim.get_by_role("button", name="Right").click()
    await expect(claim).to_contain_text("Marked as right")
    await page.request.delete(urljoin(page.url, "/v1/runs/false/feedback?claim=1"))
    await claim.get_by_role("button", name="Right", pressed=True).click()
    await expect(claim).not_to_contain_text("Marked")
    await expect(claim.get_by_role("alert", include_hidden=True)).to_be_empty()

    await page.go_back()
    await expect(runs).to_contain_text(["Marked as wrong"])
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Export the feedback").click()
    [row] = csv.DictReader((await (await download.value).path()).read_text().splitlines())
    assert row["answer"] == f"{TRUE} {FALSE}"

    await runs.click()
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Delete this run").click()
    await expect(page.locator("#run-status")).to_contain_text("was deleted")
    await page.reload()
    await expect(page.locator("#run-status")).to_contain_text("was not found")
    await page.goto(urljoin(page.url, "#history?q=nowhere"))
    await expect(page.locator("#runs")).to_have_text("No run matches these filters.")

    await page.get_by_role("button", name="Export the feedback").click()
    await expect(page.locator("#runs-problem")).to_contain_text("no feedback to export")

    await page.goto(urljoin(page.url, "#history?verdict=grounded&verdict=hallucinated&days=7"))
    await expect(runs).to_have_count(50)
    await expect(page.locator("#runs-problem")).to_be_empty()
    await page.get_by_label("Period").select_option("1")
    await expect(runs).to_have_text([re.compile("not stored")])
    await expect(page.locator("[name=verdict] :checked")).to_have_text("Grounded, Not grounded")
    await page.goto(urljoin(page.url, "#history?kind=outdated&kind=wrong_value"))
    await expect(runs).to_have_count(2)
    assert await fits(page)
    await page.get_by_role("link", name="Wrong value 1").click()
    await expect(runs).to_have_text([re.compile("It was so")])

    await page.goto(urljoin(page.url, "#history?tag=app:shop&tag=app:blog"))
    await expect(page.get_by_label("Tag")).to_have_value("app:shop, app:blog")
    await expect(page.locator("#history-problem")).to_contain_text("two values")

    await page.goto(urljoin(page.url, "#run/secret"))
    await expect(page.locator("#run")).to_contain_text("The text was not stored")
    await expect(page.locator(".reason")).to_contain_text("Wrong value")

    proxied = ended("proxied")
    argument = CheckedArgument(path="id", value="<b>7", kind="id", verdict="unsupported", reason="")
    call = CheckedCall(name="refund", verdict="hallucinated", arguments=[argument])
    report = proxied.result.model_copy(update={"tool_calls": [call]})
    result = Annotation(
        run_id="proxied", policy="block", action="blocked", verdict="hallucinated", report=report
    )
    await recorded(bus, proxied.model_copy(update={"flow": "proxy", "result": result}))
    await page.goto(urljoin(page.url, "#run/proxied"))
    await expect(page.locator("#run")).to_contain_text("The reply was blocked")
    await expect(page.locator(".calls li")).to_have_text("?Unsupportedid: <b>7")


async def test_a_runs_address_with_the_history_on_down_and_off(bus, visit, check):
    await asyncio.gather(bus.start_all(), bus.start("history"))
    page = await visit()
    await check(page, f"{TRUE} {FALSE}", TRUE)
    await page.locator(".run-links").get_by_role("button", name="Wrong").click()
    await expect(page.locator(".run-links")).to_contain_text("Marked as wrong")

    await page.get_by_role("link", name="Full report").click()
    await page.locator("#run > .feedback").get_by_role("button", name="Right").click()
    await expect(page.locator("#run")).to_contain_text("Marked as right")
    await page.go_back()
    await expect(page.locator(".run-links")).to_contain_text("Marked as right")

    url, view = page.url.split("/#")
    other = await visit(view, url=url)
    await expect(other.locator("#run .claim .words")).to_have_text([TRUE, FALSE])
    await expect(other.locator("#run")).to_contain_text("Marked as right")

    await bus.stop("history")
    await other.get_by_role("link", name="History", exact=True).click()
    await expect(other.locator("#history-problem")).to_contain_text("did not answer")

    await bus.stop("gateway")
    await bus.start("gateway", http_port=urlsplit(url).port, history="off")
    await other.reload()
    await expect(other.locator("#history-problem")).to_contain_text("keeps no history")
    await expect(other.get_by_role("search")).to_be_hidden()
    await other.go_back()
    await expect(other.locator("#run .claim .words")).to_have_text([TRUE, FALSE])
    await expect(other.locator("#run")).to_contain_text("only its result is shown")
    await expect(other.get_by_role("button", name="Wrong")).to_have_count(0)
