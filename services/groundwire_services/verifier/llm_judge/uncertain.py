"""What a judge should read about a claim that the local model is unsure of."""

from collections.abc import Iterator

from groundwire_contracts.internal.claims import Finding, JudgeContext
from groundwire_contracts.results import Evidence
from groundwire_services.verifier.sources.pair import ClaimPair
from groundwire_services.verifier.sources.windows import Window, choose_window

UncertainRange = tuple[float, float]
"""The risks between which the local model counts as unsure."""

_ROOM = 450
"""The judge's window in tokens. It is larger, since doubt often comes from a missed passage."""
_MOST_FIELDS, _MOST_CALLS, _MOST_TURNS = 60, 6, 4
_LONGEST_TURN = 600


def with_judge_context(finding: Finding, pair: ClaimPair, band: UncertainRange | None) -> Finding:
    if not band or finding.risk is None or not band[0] <= finding.risk <= band[1]:
        return finding
    if _is_certain(finding):
        return finding
    focus, index = pair.focus, pair.index
    calls = (
        at for call in index.calls[-_MOST_CALLS:] for at in index.catalog.fields[call.arguments]
    )
    found = (*choose_window(focus, room=_ROOM).positions, *focus.bound[:_MOST_FIELDS], *calls)
    positions = tuple(dict.fromkeys(at for at in found if at < index.first_said))
    window = Window(tuple(index.passages[at] for at in positions), positions)
    context = [JudgeContext(evidence=p.as_evidence(), reading=text) for p, text in window.parts]
    # Across languages, the model may have used a passage that shares no words with the claim.
    known = {each.evidence for each in context}
    context += [
        JudgeContext(evidence=e, reading=e.quote) for e in finding.evidence if e not in known
    ]
    return finding.model_copy(update={"judge_context": [*context, *_last_turns(pair)]})


def _is_certain(finding: Finding) -> bool:
    """Whether a rule was certain: a copied sentence, or a value that was compared exactly."""
    if finding.model:
        return False
    is_compared = finding.kind in ("wrong_value", "wrong_subject")
    return finding.verdict == "supported" or (finding.verdict == "contradicted" and is_compared)


def _last_turns(pair: ClaimPair) -> Iterator[JudgeContext]:
    spoken = [turn for turn in pair.index.turns if turn.role in ("user", "assistant")]
    for turn in spoken[-_MOST_TURNS:]:
        start = max(0, len(turn.text) - _LONGEST_TURN)
        quote = Evidence(source=turn.id, quote=turn.text[start:], start=start, end=len(turn.text))
        yield JudgeContext(evidence=quote, reading=f"The {turn.role} said: {quote.quote}")
