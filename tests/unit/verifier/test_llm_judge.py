"""What the judge is shown, and what its rulings become."""

from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from groundwire_contracts import Evidence
from groundwire_contracts.internal.claims import (
    Finding,
    JudgeContext,
    JudgedClaim,
    Statement,
    tally,
)
from groundwire_services.verifier.llm_judge.ask import judged, with_second_opinions
from groundwire_shared.prompts.checking import VERIFY, Opinions, Ruling, Rulings
from groundwire_shared.settings import Settings

BAND = Settings().llm_unsure
RECORD = '{"flight_number": "HAT057", "prices": {"economy": 178}}'
ASKED = "Please send the invoice."
SENT = 'The call send_invoice {"to": "mia"} succeeded.'


class Judge:
    """Stands in for a chat: one reply, with its faults and the prompt's data kept."""

    def __init__(self, reply) -> None:
        self.reply, self.shown, self.faults = reply, "", []

    async def ask_in_batches(self, prompt, items, given_for, faults_of):
        if items:
            given = given_for(items)
            self.shown, self.faults = prompt.user(given), faults_of(self.reply, given)
            yield given, SimpleNamespace(reply=self.reply, model="judge")


def ruling(verdict: str, *quotes: str) -> Judge:
    return Judge(Rulings(rulings=[Ruling(id=1, quotes=quotes, verdict=verdict, wrong_words="")]))


def context(source: str, reading: str) -> JudgeContext:
    return JudgeContext(evidence=Evidence.whole(source, reading), reading=reading)


def claim(text="Economy: $178", verdict="contradicted", risk=0.97, kind=None, **about):
    judge_context = [
        context("message 1 (user)", f"The user said: {ASKED}"),
        context("message 2 (call)", SENT),
        context("message 3 (tool)", RECORD),
    ]
    return JudgedClaim(
        start=0,
        statement=Statement(text=text, standalone=text, anchors=[(0, 0, len(text))], **about),
        finding=Finding(
            verdict=verdict, risk=risk, reason="Local.", kind=kind, judge_context=judge_context
        ),
    )


async def finding(given: JudgedClaim, judge: Judge, band=BAND) -> Finding:
    return (await judged([given], judge, band))[0].finding


async def shown(given: JudgedClaim) -> list[tuple[str, str]]:
    await finding(given, judge := ruling("unsupported"))
    return [(tag.tag, tag.text) for tag in ElementTree.fromstring(judge.shown)]


async def test_a_claim_is_shown_with_its_subject_role_and_question():
    scope = ["Flight <HAT057>", "Direct flights"]
    assert await shown(claim(scope=scope, role="aside", context="How much?", subject="JFK")) == [
        ("question", "How much?"),
        ("under", "Flight <HAT057>"),
        ("under", "Direct flights"),
        ("subject", "JFK"),
        ("claim", "Economy: $178"),
        ("role", "aside"),
        ("evidence", f"The user said: {ASKED}"),
        ("evidence", SENT),
        ("evidence", RECORD),
    ]


async def test_what_a_claim_lacks_is_left_out_and_a_long_question_keeps_its_end():
    assert {tag for tag, _ in await shown(claim(scope=[""]))} == {"claim", "role", "evidence"}
    question = dict(await shown(claim(context="Text. " * 5000 + "How much?")))["question"]
    assert (len(question), question[-9:]) == (600, "How much?")


def test_the_rules_of_evidence_are_not_in_the_layer_that_an_operator_replaces():
    rules = " ".join(VERIFY.rules)
    for rule in ("record that it is about", "needs a call", "no evidence of facts"):
        assert (rule in rules, rule in VERIFY.task) == (True, False)


async def test_no_claim_is_skipped_and_counts_for_nothing():
    [skipped] = await judged([claim("Shall I go on?")], ruling("no_claim"), BAND)
    [failed] = await judged([claim("Shall I go on?")], ruling("unsupported"), BAND)
    assert (skipped.finding, failed.finding.skipped_as) == (Finding.skipped("no_claim"), None)
    assert (sum(tally([skipped]).values()), tally([failed])["failed"]) == (0, 1)
    for given, is_asked in ((skipped, False), (failed, True)):
        await with_second_opinions([given], recall := Judge(Opinions(opinions=[])))
        assert bool(recall.shown) == is_asked


@pytest.mark.parametrize(
    ("role", "quotes", "verdict"),
    [
        ("action", [ASKED], "unsupported"),
        ("action", [SENT], "supported"),
        ("action", [ASKED, SENT], "supported"),
        ("recap", [ASKED], "supported"),
    ],
)
async def test_the_users_words_back_a_recap_but_no_action(role, quotes, verdict):
    judge = ruling("supported", *quotes)
    found = await finding(claim("The invoice is sent.", "unsupported", role=role), judge)
    assert (found.verdict, bool(judge.faults)) == (verdict, verdict == "unsupported")


@pytest.mark.parametrize(
    ("local", "local_risk", "verdict", "band", "risk"),
    [
        ("contradicted", 0.97, "contradicted", BAND, 0.97),
        ("unsupported", 0.6, "unsupported", BAND, 0.9),
        ("supported", 0.2, "unsupported", BAND, 0.9),
        ("supported", 0.2, "unsupported", (0.1, 0.3), 0.9),
        ("contradicted", 0.97, "supported", BAND, 0.12),
        ("contradicted", 0.97, "supported", (0.8, 1), 0.12),
        ("contradicted", 0.97, "supported", (0.05, 1), 0.05),
    ],
)
async def test_the_risk_fits_the_ruling_whatever_the_band(local, local_risk, verdict, band, risk):
    given = claim(verdict=local, risk=local_risk)
    assert (await finding(given, ruling(verdict, RECORD), band)).risk == risk


@pytest.mark.parametrize(
    ("local", "kind", "verdict", "kept"),
    [
        ("contradicted", "wrong_subject", "contradicted", "wrong_subject"),
        ("unsupported", "action_not_done", "contradicted", "action_not_done"),
        ("unsupported", "unsupported", "contradicted", None),
        ("contradicted", "wrong_subject", "supported", None),
    ],
)
async def test_a_failure_that_the_judge_confirms_keeps_its_kind(local, kind, verdict, kept):
    assert (await finding(claim(verdict=local, kind=kind), ruling(verdict, RECORD))).kind == kept


def test_by_default_a_confident_failure_is_in_the_band():
    assert BAND == (0.12, 1.0)
