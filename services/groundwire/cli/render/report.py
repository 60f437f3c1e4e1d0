"""Renders a report for the terminal. Every mark can also be read without colour."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from groundwire.cli.terminal import dollars, one_line, out
from groundwire_contracts import CheckedCall, Claim, Correction, Evidence, Report, Skipped, Usage
from groundwire_shared.printable import printable

_COLOURS = {
    "grounded": "green",
    "supported": "green",
    "no_claims": "green",
    "hallucinated": "red",
    "contradicted": "red",
    "unsupported": "red",
    "unchecked": "yellow",
}
# The general kinds have no entry, since they only repeat the verdict.
_FAULTS = {
    "wrong_value": "Wrong value",
    "wrong_subject": "True of something else",
    "missing_condition": "Condition left out",
    "action_not_done": "Action not done",
    "wrong_citation": "Wrong citation",
    "outdated": "Out of date",
    "invented_reference": "Invented reference",
    "disputed": "Sources disagree",
}
_SKIPPED = {"lead_in": "lead-in", "thinking": "reasoning", "no_claim": "no claim"}
_LONGEST_QUOTE = 300
_LONGEST_SKIPPED = 120


def render_report(answer: str, report: Report) -> RenderableType:
    parts = [_highlighted(answer, report), Text()]
    if report.claims:
        parts += [_claims(report.claims), Text()]
    if report.tool_calls:
        parts += [_calls(report.tool_calls), Text()]
    if report.skipped:
        parts += [
            Text("Skipped, since they assert nothing:", "dim"),
            _skipped(report.skipped),
            Text(),
        ]
    if report.correction:
        parts += [*_correction(answer, report.correction), Text()]
    parts += [Text(printable(f"warning: {warning}"), "yellow") for warning in report.warnings]
    return Group(*parts, *usage_lines(report.usage), _summary(report))


def usage_lines(usage: Usage) -> Iterator[RenderableType]:
    for use in usage.stages:
        calls = f"{use.model_calls} call{'' if use.model_calls == 1 else 's'} to {use.model}"
        tokens = f"{use.input_tokens:,} in, {use.cached_tokens:,} cached, {use.output_tokens:,} out"
        yield Text(
            one_line(f"{use.stage}: {calls}; tokens {tokens}; cost {dollars(use.cost_usd)}"), "dim"
        )


def place_of(evidence: Evidence) -> str:
    page = f"page {evidence.page}" if evidence.page else None
    parts = (evidence.source, page, "OCR" * evidence.ocr, evidence.heading, evidence.url)
    return ", ".join(filter(None, parts))


def _highlighted(answer: str, report: Report) -> RenderableType:
    opening, closing = ("", "") if out.is_terminal and not out.no_color else (">>", "<<")
    text, done = Text(), 0
    for start, end in sorted((s.start, s.end) for claim in report.claims for s in claim.spans):
        if at_fault := answer[max(start, done) : end]:  # Spans may overlap.
            text.append(printable(answer[done:start]))
            text.append(opening + printable(at_fault) + closing, "bold underline red")
            done = end
    return text.append(printable(answer[done:].rstrip()))


def _claims(claims: list[Claim]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for claim in claims:
        details = Text(one_line(claim.text))
        if claim.verdict != "supported" or (claim.consensus or 1) < 1:
            fault = f"{_FAULTS[claim.kind]}. " if claim.kind and claim.kind in _FAULTS else ""
            details.append(f"\n{fault}{one_line(claim.reason)}", _COLOURS[claim.verdict])
        if recalled := claim.second_opinion:
            opinion = (
                f"From the memory of {recalled.model}, which is no evidence: {recalled.opinion}."
            )
            details.append(f"\n{one_line(opinion)}", "italic")
        for evidence in claim.evidence:
            cut = "…" if len(evidence.quote) > _LONGEST_QUOTE else ""
            quote = f"{place_of(evidence)}: “{evidence.quote[:_LONGEST_QUOTE]}{cut}”"
            details.append(f"\n{one_line(quote)}", "dim")
        table.add_row(Text(claim.verdict, _COLOURS[claim.verdict]), details)
    return table


def _calls(calls: list[CheckedCall]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for call in calls:
        details = Text(one_line(f"Call to {call.name}"))
        for argument in (each for each in call.arguments if each.verdict != "supported"):
            said = ": ".join(filter(None, (argument.path, argument.reason)))
            details.append(f"\n{one_line(said)}", _COLOURS[argument.verdict])
        table.add_row(Text(call.verdict.replace("_", " "), _COLOURS[call.verdict]), details)
    return table


def _skipped(parts: list[Skipped]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for part in parts:
        cut = "…" if len(part.text) > _LONGEST_SKIPPED else ""
        said = one_line(part.text[:_LONGEST_SKIPPED] + cut)
        table.add_row(Text(_SKIPPED.get(part.kind, part.kind), "dim"), Text(said, "dim"))
    return table


def _correction(answer: str, correction: Correction) -> Iterator[RenderableType]:
    verdict = (correction.verdict, _COLOURS[correction.verdict])
    if not correction.edits:
        yield Text.assemble(("Correction", "bold"), ": nothing was changed.")
        return
    yield Text.assemble(("Correction", "bold"), " (checked again: ", verdict, ")")
    old, new = answer.splitlines(), correction.text.splitlines()
    for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "equal":
            yield from (Text(printable(f"  {line}")) for line in old[a:b])
        else:
            yield from (_diff_line("-", line, new[c:d], "red") for line in old[a:b])
            yield from (_diff_line("+", line, old[a:b], "green") for line in new[c:d])


def _diff_line(sign: str, line: str, others: list[str], colour: str) -> Text:
    elsewhere = set(" ".join(others).split())
    text = Text(f"{sign} ", colour)
    for word in re.split(r"(\s+)", line):
        text.append(printable(word), "bold" if word not in elsewhere else "")
    return text


def _summary(report: Report) -> Text:
    text = Text(report.verdict.replace("_", " ").upper(), f"bold {_COLOURS[report.verdict]}")
    supported = sum(claim.verdict == "supported" for claim in report.claims)
    figures = [f"{supported} of {len(report.claims)} claims supported"] if report.claims else []
    if report.claims and report.risk is not None:
        figures += [f"risk {report.risk:.2f}", f"trust {report.trust}"]
    if report.profile:
        figures.append(f"profile {report.profile}")
    return Text.assemble(text, "  " if figures else "", ", ".join(figures))
