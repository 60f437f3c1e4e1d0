"""Small, model-labelled cases, one or more for each kind of fault, on the real models.

`expect` lists the acceptable verdicts. `flag` is a range that a span must overlap and `keep` one
that none may. `fixed` is text that the correction must contain and `gone` text that it must not.
"""

import json
from pathlib import Path

import pytest

from groundwire import Client

FILES = ("cases.jsonl", "more_cases.jsonl")
KNOWN_WRONG = {f"case-{number}" for number in (79, 122, 148, 163, 171, 217, 231, 243, 244)}
# Processors round 8-bit arithmetic differently, which can tip a risk that lies near the threshold.
NEAR_THE_THRESHOLD = (0.17, 0.32)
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
def reports(tmp_path_factory):
    with Client(home=tmp_path_factory.mktemp("home")) as client:
        return {
            case["id"]: client.check(
                case["answer"], case["sources"], question=case["question"], fix=True
            )
            for case in CASES
        }


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']} {case['kind']}")
def test_verdict_spans_and_correction(reports, case):
    report, (low, high) = reports[case["id"]], NEAR_THE_THRESHOLD
    if low < (report.risk or 0) < high:
        pytest.skip("The risk is near the threshold.")
    is_wrong = bool(found := shortcomings(case, report))
    assert is_wrong == (case["id"] in KNOWN_WRONG), found or "Take it off KNOWN_WRONG."


def test_few_cases_are_near_the_threshold(reports):
    low, high = NEAR_THE_THRESHOLD
    assert sum(low < (report.risk or 0) < high for report in reports.values()) <= len(CASES) / 25


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']} {case['kind']}")
def test_the_report_is_consistent(reports, case):
    answer, report = case["answer"], reports[case["id"]]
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
