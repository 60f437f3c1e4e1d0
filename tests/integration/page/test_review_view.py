from playwright.async_api import Page, Route, expect
from support.stand_ins import FALSE, TRUE
from support.waiting import eventually


async def open_the_review(page: Page) -> str:
    """Returns its address."""
    await expect(page.locator("#check-status")).to_contain_text("Waiting for a person")
    queue = page.url.partition("#")[0] + "v1/reviews"

    async def waiting() -> list[dict]:
        return await (await page.request.get(queue)).json()

    [review] = await eventually(waiting)
    await page.get_by_role("link", name="Review").click()
    await page.locator(f"#queue [value='{review['review_id']}']").click()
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
        ("Approve", {"Your name": "Zoé"}, "Approved by a reviewer"),
        ("Edit", {"The answer as it should be": TRUE}, "Edited by a reviewer"),
        ("Add evidence", {"Evidence to add": FALSE}, "The sources support every claim"),
    ):
        await check(page, f"{TRUE} {FALSE}", TRUE)
        await open_the_review(page)
        await expect(page.locator("#dossier .claim mark")).to_have_text(FALSE)
        assert await fits(page)
        await decide(page, action, fields)
        await expect(page.locator("#review-status")).to_contain_text("recorded")
        await page.get_by_role("link", name="Check").click()
        await expect(page.locator("#check-outcome")).to_contain_text(outcome)
        await expect(page.locator("#check-outcome")).to_contain_text("Zoé")


async def test_a_late_decision_and_an_observation(bus, visit, check):
    await bus.start_all(review_on="low_trust")
    page = await visit()
    await check(page, FALSE, TRUE)
    review = await open_the_review(page)
    await page.get_by_label("Note").fill("Mine.")
    assert (await page.request.post(f"{review}/decision", data={"action": "reject"})).ok
    await decide(page, "Approve", {})
    await expect(page.locator("#review-problem")).to_contain_text("Someone else")
    await expect(page.get_by_label("Note")).to_have_value("Mine.")
    await expect(page.locator("#queue")).to_have_text("Nothing is waiting.")

    async def as_an_observation(route: Route) -> None:
        dossier = await (await route.fetch(timeout=0)).json()
        await route.fulfill(json=dossier | {"reasons": ["observation"], "asks": "Is it <i>lit?"})

    await page.route("**/v1/reviews/*", as_an_observation)
    await page.get_by_role("link", name="Check").click()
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
