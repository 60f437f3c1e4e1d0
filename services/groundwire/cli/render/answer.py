"""Renders an answer or a refusal for the terminal."""

from rich.console import Group, RenderableType
from rich.text import Text

from groundwire.cli.render.report import place_of, usage_lines
from groundwire.cli.terminal import one_line
from groundwire_contracts import AskResult, Step
from groundwire_shared.printable import printable


def render_answer(result: AskResult) -> RenderableType:
    parts = [Text(printable(result.answer)), Text()]
    for notice in result.safety_notices:
        place = (f"({one_line(place_of(notice))})", "dim")
        parts += [
            Text.assemble(("SAFETY ", "bold yellow"), one_line(notice.quote), " ", place),
            Text(),
        ]
    for number, citation in enumerate(result.citations, start=1):
        parts.append(Text(f"[{number}] {one_line(place_of(citation))}", "dim"))
    warnings = [*result.warnings, *result.unread]
    parts += [Text(printable(f"warning: {warning}"), "yellow") for warning in warnings]
    outcome = (result.outcome.upper(), "bold green" if result.outcome == "answered" else "bold red")
    if result.confidence is not None:
        sure = f"{min(result.confidence, 0.99):.0%}"
        parts.append(
            Text(f"It is grounded in what it cites, and {sure} likely to answer the question.")
        )
    return Group(
        *parts,
        *usage_lines(result.usage),
        Text.assemble(outcome, "  ", " → ".join(map(_brief, result.path))),
    )


def _brief(step: Step) -> str:
    return step.name if step.ok or step.name == "refuse" else f"{step.name} ✗"
