"""Small, model-labelled cases, one or more for each kind of fault, on the real models.

`expect` lists the acceptable verdicts. `flag` is a range that a span must overlap and `keep` one
that none may. `fixed` is text that the correction must contain and `gone` text that it must not.
"""

import json
from pathlib import Path

import pytest

from groundwire import Client

FILES = ("cases.jsonl", "more_cases.jsonl")
# What the checker is known to get wrong. Any other shortcoming fails the test.
KNOWN_SHORTCOMINGS = {}
CASES = [
    json.loads(line)
    for name in FILES
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
]


def shortcomings(case, report):
    spans = [span for claim in report.claims for span in claim.spans]
    corrected = report.correction.text

    def overlaps(name):
        return any(span.start < case[name][1] and case[name][0] < span.end for span in spans)

    checks = {
        "verdict": report.verdict in case["expect"],
        "flag": "flag" not in case or overlaps("flag"),
        "keep": "keep" not in case or not overlaps("keep"),
        "fixed": case.get("fixed", "") in corrected,
        "gone": "gone" not in case or case["gone"] not in corrected,
    }
    return [name for name, passed in checks.items() if not passed]


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Client(home=tmp_path_factory.mktemp("home")) as client:
        yield client


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']} {case['kind']}")
def test_case(client, case):
    answer = case["answer"]
    report = client.check(answer, case["sources"], question=case["question"], fix=True)

    assert set(shortcomings(case, report)) <= KNOWN_SHORTCOMINGS.get(case["id"], set())
    for claim in report.claims:
        assert answer[claim.start : claim.end] == claim.text
        assert all(claim.start <= span.start < span.end <= claim.end for span in claim.spans)
        assert claim.evidence or claim.verdict == "unchecked"
        for evidence in claim.evidence:
            source = case["sources"][int(evidence.source) - 1]
            assert source[evidence.start : evidence.end] == evidence.quote
    assert report.correction.verdict != "hallucinated"
    if report.verdict != "hallucinated":
        assert report.correction.text == answer
