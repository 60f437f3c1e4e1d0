import re
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import Page, Route, expect
from support.stand_ins import FALSE, TRUE
from support.waiting import eventually

from groundwire_shared.bus.stores.reviews import Reviews

REFRESH_MS = 5000


async def open_the_review(page: Page) -> str:
    """Returns its address."""
    await expect(page.locator("#check-status")).to_contain_text("Waiting for a person")
    queue = page.url.partition("#")[0] + "v1/reviews"

    async def waiting() -> list[dict]:
        return await (await page.request.get(queue)).json()

    [review] = await eventually(waiting)
    await page.get_by_role("link", name="Review", exact=True).click()
    await page.locator(f"#queue [href$='{review['review_id']}']").click()
    return f"{queue}/{review['review_id']}"


async def decide(page: Page, action: str, fields: dict[str, str]) -> None:
    await page.get_by_role("radio", name=action).check()
    for label, text in fields.items():
        await page.get_by_label(label).fill(text)
    await page.get_by_role("button", name="Send the decision").click()


async def test_each_decision_resumes_the_check(bus, visit, check, fits):
    await bus.start_all(review_on="low_trust")
    page = await visit(width=360)
    for action, fields, outcome in (
        ("The answer is right", {"Your name": "Zoé", "Note": "Known."}, "Approved by a reviewer"),
        ("Correct the answer", {"The answer as it should be": TRUE}, "Edited by a reviewer"),
        ("Add evidence", {"Evidence to add": FALSE}, "The sources support every claim"),
    ):
        await check(page, f"{TRUE} {FALSE}", TRUE)
        await open_the_review(page)
        await expect(page.locator("#dossier .claim mark")).to_have_text(FALSE)
        await expect(page.get_by_role("radio")).to_have_count(4)
        await expect(page.get_by_role("radio", checked=True)).to_have_count(0)
        await expect(page.locator(".choice").first).to_contain_text("false alarm")
        await page.get_by_role("button", name="Send the decision").click()  # Nothing is chosen.
        assert await fits(page)
        await decide(page, action, fields)
        await expect(page.locator("#review-status")).to_contain_text("recorded")
        await page.get_by_role("link", name="Check", exact=True).click()
        await expect(page.locator("#check-outcome")).to_contain_text(outcome)
        await expect(page.locator("#check-outcome")).to_contain_text("Zoé")

    await page.get_by_role("link", name="Review", exact=True).click()
    await page.reload()
    decided = page.locator("#decided li")
    await expect(decided).to_contain_text(["added evidence", "Edited by", "Approved by"])
    await expect(decided.last).to_contain_text(re.compile(r"Zoé.* · .*\d{4}, \d+:\d\d"))
    await decided.last.click()
    await expect(page.locator("#review-status")).to_contain_text("Known.")
    await expect(page.locator("#dossier .claim mark")).to_have_text(FALSE)
    await expect(page.get_by_role("radio")).to_have_count(0)


async def test_the_queue_and_a_draft_outlast_a_restart(bus, visit, check):
    await bus.start_all(review_on="low_trust")
    page = await visit()
    await page.clock.install()
    await check(page, FALSE, TRUE)
    review = await open_the_review(page)
    text = page.get_by_label("The answer as it should be")
    await page.get_by_role("radio", name="Correct the answer").check()
    await text.fill("My draft.")
    await page.locator("#queue a").click()
    await expect(text).to_have_value("My draft.")
    await page.reload()
    await expect(text).to_have_value("My draft.")

    await bus.stop("gateway")
    await page.clock.fast_forward(REFRESH_MS)
    await expect(page.locator("#queue-problem")).to_contain_text("cannot be reached")
    await bus.start("gateway", http_port=urlsplit(page.url).port)
    await bus.publish({"run_id": "later", "answer": FALSE, "sources": [TRUE]})
    await eventually(partial(Reviews(bus.js).of_run, "later"))
    await page.clock.fast_forward(REFRESH_MS)
    await expect(page.locator("#queue a")).to_have_count(2)
    await expect(page.locator("#queue-problem")).to_be_empty()

    rival = {"action": "reject", "reviewer": "Ana"}
    assert (await page.request.post(f"{review}/decision", data=rival)).ok
    await page.clock.fast_forward(REFRESH_MS)
    await expect(page.locator("#review-problem")).to_contain_text("Ana")
    await expect(page.get_by_role("button", name="Send the decision")).to_be_disabled()
    await expect(text).to_have_value("My draft.")


async def test_a_late_decision_and_an_observation(bus, visit, check):
    await bus.start_all(review_on="low_trust")
    page = await visit()
    await check(page, FALSE, TRUE)
    review = await open_the_review(page)
    await page.get_by_label("Note").fill("Mine.")

    async def behind_another(route: Route) -> None:
        await page.request.post(f"{review}/decision", data={"action": "reject"})
        await route.continue_()

    await page.route("**/decision", behind_another, times=1)
    await decide(page, "The answer is right", {})
    await expect(page.locator("#review-problem")).to_contain_text("Someone else")
    await expect(page.get_by_label("Note")).to_have_value("Mine.")
    await expect(page.locator("#queue")).to_have_text("Nothing is waiting.")

    async def as_an_observation(route: Route) -> None:
        dossier = await (await route.fetch(timeout=0)).json()
        await route.fulfill(json=dossier | {"reasons": ["observation"], "asks": "Is it <i>lit?"})

    await page.route("**/v1/reviews/*", as_an_observation)
    await page.get_by_role("link", name="Check", exact=True).click()
    await check(page, FALSE, TRUE)
    await open_the_review(page)
    await expect(page.locator("#dossier")).to_contain_text("Is it <i>lit?")
    await expect(page.get_by_role("button", name="I cannot tell")).to_be_visible()
    await page.get_by_label("What you observe").fill(FALSE)
    async with page.expect_response("**/decision") as decided:
        await page.get_by_role("button", name="Send the reply").click()
    response = await decided.value
    assert response.ok
    sent = response.request.post_data_json
    assert (sent["action"], sent["sources"]) == ("add_evidence", [FALSE])
