"""The claims of a report that did not pass, as plain text for a programmer or a model."""

from groundwire_contracts import CheckedArgument, Claim, Report


def failed_claims(report: Report) -> str:
    """Each claim or argument that is not supported, with its reason and quote, and any warnings."""
    checked: list[tuple[str, Claim | CheckedArgument]] = [(c.text, c) for c in report.claims]
    for call in report.tool_calls:
        checked += [(f"{call.name}({each.path}={each.value})", each) for each in call.arguments]
    failed = [_described(text, each) for text, each in checked if each.verdict != "supported"]
    return "\n".join([*failed, *(f"Warning: {warning!r}" for warning in report.warnings)])


def _described(text: str, failed: Claim | CheckedArgument) -> str:
    # With `repr`, a source's text can neither start a line of its own nor steer a terminal.
    lines = [f"- {failed.verdict}: {text!r}", f"  Reason: {failed.reason!r}"]
    lines += [f"  Quote from {each.source!r}: {each.quote!r}" for each in failed.evidence[:1]]
    return "\n".join(lines)
