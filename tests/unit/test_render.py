"""A report as a person sees it, without colour."""

from typing import get_args

import pytest

from groundwire.cli.render.report import render_report
from groundwire.cli.terminal import out
from groundwire_contracts import Claim, Correction, Edit, Evidence, Report, Skipped, Span
from groundwire_contracts.results import FaultKind

HOSTILE = "[bold]a[/oops] :smile: \x1b]0;title\x07 \x9b2J \u202e"


def shown(answer: str, spans: list[tuple[int, int]], kind=None, skipped=()) -> str:
    claim = Claim(
        text=answer,
        start=0,
        end=len(answer),
        verdict="contradicted",
        confidence=0.9,
        trust="critical",
        reason=answer,
        kind=kind,
        spans=[Span(start=start, end=end) for start, end in spans],
        evidence=[Evidence(source=answer, quote=answer, start=0, end=len(answer))],
    )
    edit = Edit(round=1, kind="remove", start=0, end=1, old=answer[0], new="", reason="")
    report = Report(
        run_id="r1",
        verdict="hallucinated",
        risk=0.9,
        trust="critical",
        faithfulness=0,
        claims=[claim],
        skipped=[Skipped(text=text, start=0, end=1, kind=as_) for text, as_ in skipped],
        correction=Correction(text=answer[1:], verdict="grounded", edits=[edit]),
        warnings=[answer],
    )
    return "".join(segment.text for segment in out.render(render_report(answer, report)))


def test_escape_sequences_and_markup_are_shown_and_not_obeyed() -> None:
    text = shown(HOSTILE, [(0, 3)], skipped=[(HOSTILE, "offer")])
    assert not set(text) & set("\x1b\x07\x9b\u202e")
    assert r"- [bold]a[/oops] :smile: \x1b]0;title\x07" in text


def test_overlapping_spans_repeat_no_word() -> None:
    first_line = shown("one two three four", [(8, 13), (0, 7), (4, 10)]).splitlines()[0]
    assert first_line.replace(">>", "").replace("<<", "") == "one two three four"


def test_a_failed_claim_has_its_kind_in_plain_words() -> None:
    assert "Action not done. Sent." in shown("Sent.", [], "action_not_done")


@pytest.mark.parametrize("kind", get_args(FaultKind))
def test_every_kind_is_shown_unless_it_repeats_the_verdict(kind: str) -> None:
    is_general = kind in ("contradicted", "unsupported")
    assert (shown("Sent.", [], kind) == shown("Sent.", [])) == is_general


def test_what_was_skipped_is_listed_with_its_kind() -> None:
    parts = [("Anything else?", "question"), ("[b]Here:[/b]", "lead_in"), ("x" * 900, "thinking")]
    text = shown("Sent.", [], skipped=parts)
    rows = [line.split() for line in text.splitlines()]
    assert ["question", "Anything", "else?"] in rows
    assert ["lead-in", "[b]Here:[/b]"] in rows
    assert 120 <= text.count("x") < 130
    assert ("Skipped" in text, "Skipped" in shown("Sent.", [])) == (True, False)
