import asyncio
import json
import re
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import Route, expect
from support.docx_files import docx, p
from support.pdf_files import at, pdf
from support.stand_ins import FALSE, TRUE, Gate, preceded_by
from support.waiting import eventually

from groundwire_contracts.languages import LANGUAGES

MARKUP = "The 🔧 label reads <img src=x onerror=alert(1)> in <b>red</b>."


def stream_of(*events: dict) -> str:
    return "".join(f"id: {n}\ndata: {json.dumps(e)}\n\n" for n, e in enumerate(events, start=1))


async def test_claims_turn_as_verdicts_arrive_and_text_stays_text(bus, visit, check, fits):
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    page = await visit(width=360)
    answer, source = f"{MARKUP} {FALSE} {TRUE}", f"😀👩‍🔧 {'x' * 200}\n\n{MARKUP} {TRUE} 🎉"
    await check(page, answer, "Something else.", source)
    badges = page.locator(".claim .badge")
    await expect(badges).to_have_text(["…Checking"] * 3)

    gate.opened.set()
    await expect(page.locator(".summary")).to_contain_text("Not grounded")
    await expect(badges).to_have_text(["✓Supported", "?Unsupported", "✓Supported"])
    await expect(page.locator(".claim .words")).to_have_text([MARKUP, FALSE, TRUE])
    await expect(page.locator(".claim mark")).to_have_text(FALSE)
    await expect(page.locator(".correction del")).to_have_text(FALSE)
    await expect(page.locator(".correction .badge")).to_have_text("✓Grounded")

    await page.locator(".claim").last.click()
    await expect(page.locator(".reason")).to_contain_text("Quoted.")
    await expect(page.locator(".detail figcaption")).to_have_text("Source 2")
    assert await page.locator(".source mark").text_content() == TRUE
    assert await page.locator(".source").text_content() == source
    assert await page.locator("main img, main b").count() == 0
    assert await fits(page)


async def test_french_by_keyboard_alone(bus, visit):
    await bus.start_all()
    page = await visit(locale="fr-CA")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")
    press, tab_stops_before_the_form = page.keyboard.press, 5
    for _ in range(tab_stops_before_the_form):
        await press("Tab")
    for text in (f"{FALSE} {TRUE}", "", TRUE):
        await press("Tab")
        await page.keyboard.insert_text(text)
    async with page.expect_request("**/v1/check") as sent:
        for key in (*["Tab"] * 5, "Enter"):
            await press(key)
    assert (await sent.value).post_data_json["language"] == "fr"
    await expect(page.locator(".summary")).to_contain_text("Non fondée")

    for key in ("Tab", "Tab", "ArrowRight"):
        await press(key)
    await expect(page.locator(".claim").last).to_be_focused()
    await expect(page.locator(".source mark")).to_have_text(TRUE)

    await page.get_by_label("Langue").select_option("en")
    await expect(page.locator(".summary")).to_contain_text("Not grounded")
    await page.reload()
    await expect(page.locator("html")).to_have_attribute("lang", "en")
    keys = "async (name) => Object.keys((await import('/static/words/index.js'))[name])"
    for language in LANGUAGES:
        assert await page.evaluate(keys, language) == await page.evaluate(keys, "en")


async def test_a_key_is_asked_for_and_a_problem_keeps_the_input(bus, visit, check):
    await bus.start_all()
    page = await visit(api_keys="right", max_answer_chars=500)
    key = page.get_by_label("API key")
    await expect(key).to_be_hidden()
    await check(page, f"**{TRUE}**", TRUE)
    for tried, why in (("wrong", "needs a key"), ("right", "not accepted")):
        await expect(page.locator("#key-why")).to_contain_text(why)
        await key.fill(tried)
        await key.press("Enter")
    await expect(page.locator(".summary")).to_be_visible()
    await expect(page.locator(".claims strong")).to_have_text(TRUE)

    await page.reload()
    await expect(page.locator(".summary")).to_be_visible()
    await check(page, TRUE * 20, TRUE)
    await expect(page.locator("#check-problem")).to_contain_text("the limit is 500")
    await expect(page.get_by_label("Answer to check")).to_have_value(TRUE * 20)
    await expect(key).to_be_hidden()
    assert await page.evaluate("localStorage.length") == 0

    # This key may not review.
    review, refusal = page.get_by_role("link", name="Review"), page.get_by_text("does not allow")
    await review.click()
    await expect(refusal).to_be_visible()
    await page.get_by_role("button", name="Close").click()
    await expect(refusal).to_be_hidden()
    await page.get_by_role("button", name="Refresh").click()
    await expect(refusal).to_be_visible()
    await page.get_by_role("link", name="Check", exact=True).click()
    await expect(refusal).to_be_hidden()
    async with page.expect_event("load"):
        await page.get_by_role("button", name="Forget the key").click()
    await review.click()
    await expect(page.locator("#key-why")).to_contain_text("needs a key")
    await expect(page.get_by_role("button", name="Forget the key")).to_be_hidden()


async def test_a_dropped_stream_resumes_and_unchecked_never_looks_fine(bus, visit, check):
    await bus.start_all()
    page = await visit()

    async def cut_within_the_third_event(route: Route) -> None:
        response = await route.fetch(timeout=0)
        whole = await response.text()
        await route.fulfill(response=response, body=whole[: whole.index("id: 3\n") + 40])

    await page.route("**/v1/check", cut_within_the_third_event, times=1)
    async with page.expect_request("**/v1/runs/*/events") as resumed:
        await check(page, TRUE, TRUE)
    assert (await resumed.value).headers["last-event-id"] == "2"
    await expect(page.locator(".summary h2")).to_have_text("Grounded")

    async def with_no_claim_allowed(route: Route) -> None:
        await route.continue_(post_data=route.request.post_data_json | {"budget": {"claims": 0}})

    await page.route("**/v1/check", with_no_claim_allowed, times=1)
    await check(page, TRUE, TRUE)
    await expect(page.locator(".summary")).to_contain_text("Do not rely on this answer")
    await expect(page.locator(".claim .badge")).to_have_text("!Not checked")
    await expect(page.locator("#check-report .notice")).to_contain_text("Warnings")
    assert await page.locator("#check-outcome [data-tone=good]").count() == 0

    failing = stream_of(
        {"type": "claim", "round": 0, "start": 0, "end": len(TRUE)},
        {"type": "not_invented_yet"},
        {"type": "error", "error": {"code": "unavailable", "message": "It broke."}},
    )
    await page.route("**/v1/check", lambda route: route.fulfill(body=failing))
    await check(page, TRUE, TRUE)
    await expect(page.locator("#check-problem")).to_contain_text("It broke.")
    await expect(page.locator(".claim .badge")).to_have_text("!Not checked")


async def test_a_faults_kind_and_what_was_skipped_are_shown_as_text(visit, check, fits):
    page = await visit(width=360)

    async def show(kind: str, *skipped: dict) -> None:
        claim = {"start": 0, "end": len(FALSE), "verdict": "unsupported", "kind": kind}
        report = {
            "verdict": "hallucinated",
            "claims": [claim],
            "skipped": skipped,
            "profile": "shop",
        }
        body = stream_of({"type": "result", "result": report})
        await page.route("**/v1/check", lambda route: route.fulfill(body=body), times=1)
        await check(page, f"{FALSE} {MARKUP}", TRUE)

    long = "x" * 200
    await show(
        "action_not_done", {"text": MARKUP, "kind": "lead_in"}, {"text": long, "kind": "new"}
    )
    await expect(page.locator(".reason .tag")).to_have_text("Action not done")
    await expect(page.locator("#check-report")).to_contain_text("the profile shop")
    await page.get_by_text("2 skipped, since they assert nothing").click()
    await expect(page.locator(".skipped li")).to_have_text([f"Lead-in {MARKUP}", f"new {long}"])
    assert await page.locator("main img, main b").count() == 0
    assert await fits(page)
    await page.get_by_label("Language").select_option("fr")
    await expect(page.locator(".reason .tag")).to_have_text("Action non effectuée")
    await page.get_by_label("Langue").select_option("en")

    await show("unsupported")
    await expect(page.locator(".reason")).to_have_text("?Unsupported")
    await expect(page.locator(".skipped")).to_be_hidden()


async def test_a_report_is_kept_and_says_when_it_is_out_of_date(bus, visit, check):
    gate = Gate()
    await bus.start_all(preceded_by(gate))
    page = await visit()
    answer, verdict = page.get_by_label("Answer to check"), page.locator("#check-status h2")
    stale, undo = page.get_by_text("is out of date"), page.get_by_role("button", name="Undo")
    await check(page, TRUE, "Something else.", TRUE)
    await expect(page.locator(".claim .badge")).to_have_text("…Checking")
    await page.reload()
    gate.opened.set()
    await expect(verdict).to_have_text("Grounded")
    await page.reload()
    await expect(page.locator(".source mark")).to_have_text(TRUE)
    await expect(answer).to_have_value(TRUE)
    assert gate.arrivals == 1

    await page.get_by_role("button", name="Remove Source 1").click()
    await expect(stale).to_be_visible()
    await expect(verdict).to_be_hidden()
    await expect(page.locator(".detail figcaption")).to_have_text("Source 2")
    await expect(page.get_by_role("textbox", name="Source 2")).to_have_value(TRUE)
    await undo.click()
    await expect(verdict).to_be_visible()
    await answer.fill(FALSE)
    await page.reload()
    await expect(stale).to_be_visible()
    await page.get_by_role("button", name="Check again").click()
    await expect(verdict).to_have_text("Not grounded")
    await expect(stale).to_be_hidden()
    await page.go_back()
    await expect(verdict).to_have_text("Grounded")
    await expect(answer).to_have_value(TRUE)

    await answer.fill("Half a thought")
    for _ in range(2):
        await page.get_by_role("button", name="Try an example").click()
        await expect(verdict).to_have_text("Not grounded")
    await undo.click()
    await expect(answer).to_have_value("Half a thought")
    await expect(page.get_by_role("textbox", name="Source 2")).to_have_value(TRUE)


async def test_files_and_named_sources(bus, visit):
    await bus.start_all()
    page = await visit()
    await page.get_by_label("Answer to check").fill(f"{TRUE} {FALSE} The lid is red.")
    submit = page.get_by_role("button", name="Check the answer")
    await submit.click()
    await expect(page.locator("#sources-problem")).to_contain_text("Give a source")
    await page.get_by_role("textbox", name="Source 1").fill("The lid is red.")
    await page.get_by_label("Name").fill("My notes")
    async with page.expect_file_chooser() as chooser:
        await page.get_by_role("button", name="Add a file").click()
    await (await chooser.value).set_files(
        {"name": "pump.pdf", "mimeType": "application/pdf", "buffer": pdf(at(50, 50, TRUE))}
    )
    dropped = await page.evaluate_handle(
        """(bytes) => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], "terms.docx"));
            return dropped;
        }""",
        list(docx(p(FALSE))),
    )
    await page.dispatch_event("#check-form", "drop", {"dataTransfer": dropped})
    await submit.click()  # It waits for the files.
    await expect(page.locator(".summary h2")).to_have_text("Grounded")
    for number, name in enumerate(("pump.pdf", "terms.docx", "My notes")):
        await page.locator(".claim").nth(number).click()
        await expect(page.locator(".detail figcaption")).to_have_text(name)
    await page.reload()
    await expect(page.locator(".source-file summary")).to_have_text(["pump.pdf", "terms.docx"])


async def test_markdown_copying_and_a_long_answer_on_a_phone(visit, check, fits):
    page = await visit(width=360)
    row, table = "| Returns | **60** days |", "| Term | Length |\n|---|---|\n"
    filler = [f"Sentence {number} fills the page." for number in range(60)]
    answer = f"😀 {MARKUP} [x](javascript:alert(1))\n\n{table}{row}\n\n{' '.join(filler)}"
    source, corrected = table + row.replace("60", "30"), answer.replace("**60**", "**30**")

    def claim(text: str) -> dict:
        start, quote = answer.index(text), source[len(table) :]
        evidence = {"source": "1", "quote": quote, "start": len(table), "end": len(source)}
        place = {"start": start, "end": start + len(text)}
        return place | {"verdict": "contradicted", "evidence": [evidence]}

    correction = {"text": corrected, "verdict": "grounded"}
    claims = [claim(text) for text in (row, *filler)]
    report = {"verdict": "hallucinated", "claims": claims, "correction": correction}
    body = stream_of({"type": "result", "result": report})
    await page.route("**/v1/check", lambda route: route.fulfill(body=body))
    await check(page, answer, source)
    await expect(page.locator(".claims td .words")).to_have_text(["Returns", "60 days"])
    await expect(page.locator(".claims td strong")).to_have_text("60")
    await expect(page.locator(".claims td .badge")).to_have_count(1)
    await expect(page.locator(".source td mark")).to_have_text(["Returns", "30 days"])
    await expect(page.locator(".claims")).to_contain_text(MARKUP)
    assert await page.locator("main img, main b, .claims a").count() == 0
    assert await fits(page)

    await expect(page.locator(".correction td del")).to_have_text("60")
    await page.locator(".correction td").last.select_text()
    await page.keyboard.press("ControlOrMeta+C")
    assert (await page.evaluate("navigator.clipboard.readText()")).strip() == "30 days"
    await page.get_by_role("button", name="Copy", exact=True).click()
    is_copied = "async (text) => await navigator.clipboard.readText() === text"
    await eventually(partial(page.evaluate, is_copied, corrected))

    tapped = page.get_by_role("button", name=filler[1])
    await tapped.evaluate("claim => claim.scrollIntoView({ block: 'end' })")
    await tapped.click()
    await expect(page.locator(".source mark").last).to_be_in_viewport()
    await expect(tapped).to_be_in_viewport(ratio=1)
    box, detail = await tapped.bounding_box(), await page.locator(".detail").bounding_box()
    assert box["y"] + box["height"] <= detail["y"]


async def test_retractions_diffs_and_links(visit):
    page = await visit()
    found = await page.evaluate("""async () => {
        const { revised } = await import("/static/text.js");
        const { diff } = await import("/static/diff.js");
        const { link } = await import("/static/dom.js");
        const events = [
            { type: "answer_delta", text: "😀😀 5 bar" },
            { type: "not_invented_yet", text: "no" },
            { type: "content_retracted", start: 3, end: 4, replacement: "2.5" },
            { type: "answer_delta", text: "." },
        ];
        const texts = ["", "a b c", "a x y c d", "😀 b. 😁", " c\\n", "word. ".repeat(3000)];
        const side = (parts, name) => parts.map((part) => part.same ?? part[name]).join("");
        const isWhole = (a, b) => side(diff(a, b), "old") === a && side(diff(a, b), "new") === b;
        return {
            answer: events.reduce(revised, ""),
            diff: diff("Every 5,000 long hours 😀", "Every 500 short hours 😀"),
            whole: texts.every((a) => texts.every((b) => isWhole(a, b))),
            links: [location.href, "javascript:1", "data:,", null].map((u) => !!link(u, "x").href),
        };
    }""")
    assert found == {
        "answer": "😀😀 2.5 bar.",
        "diff": [
            {"same": "Every "},
            {"old": "5,000 long", "new": "500 short"},
            {"same": " hours 😀"},
        ],
        "whole": True,
        "links": [True, False, False, False],
    }


async def test_a_file_that_finds_the_queue_full_is_named(visit):
    page = await visit(http_upload_parsers=1, http_queued_uploads=0)
    answer, holder = await asyncio.open_connection("127.0.0.1", urlsplit(page.url).port)
    holder.write(b"POST /page/sources/a.md HTTP/1.1\r\nHost: localhost\r\n")
    holder.write(b"Content-Length: 9\r\nExpect: 100-continue\r\n\r\n")
    assert b" 100 " in await answer.readline()
    file = {"name": "pump.md", "mimeType": "text/markdown", "buffer": TRUE.encode()}
    await page.locator("#source-files").set_input_files(file)
    await expect(page.locator("#sources-problem")).to_contain_text(
        re.compile(r"The server is busy.*pump\.md was not accepted")
    )
    holder.close()
