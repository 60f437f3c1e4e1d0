"""Turns the feedback and the decisions on a run into labelled rows."""

import hashlib
import json
from collections.abc import Iterator, Sequence

from groundwire_contracts import Report, Source
from groundwire_contracts.history import GivenFeedback
from groundwire_contracts.internal.history import EndedRun, LabelledRow, Texts
from groundwire_contracts.limits import Limits
from groundwire_shared.history.results import report_of

_LONGEST_CONTEXT = 2000
_LONGEST_QUESTION = Limits().max_question_chars


def labelled_rows(
    run: EndedRun, record_id: str, feedback: Sequence[GivenFeedback], *, with_decisions: bool
) -> list[LabelledRow]:
    """A row for the answer and for each claim that has a label, and one for each decision."""
    if not run.texts:
        return []
    report, rows = report_of(run.result), []
    if report and (evidence := _evidence(run.texts, report)):
        asked = {"question": run.texts.question or None, **evidence}
        rows = [row | asked for row in _from_feedback(record_id, run.texts, report, feedback)]
    # Feedback comes after the review, so it outranks a decision on the same text.
    labelled = {row["answer"] for row in rows}
    decisions = {row["answer"]: row for row in run.texts.decisions if with_decisions}
    rows += (row for answer, row in decisions.items() if answer not in labelled)
    for row in rows:  # A user's last message stands in for the question, and has no such limit.
        if len(row.get("question") or "") > _LONGEST_QUESTION:
            row["question"] = None
    group = _group(rows[0]) if rows else None
    return [{k: v for k, v in row.items() if v is not None} | {"group": group} for row in rows]


def _from_feedback(
    record_id: str, texts: Texts, report: Report, feedback: Sequence[GivenFeedback]
) -> Iterator[LabelledRow]:
    labels = _that_count(feedback)
    whole = labels.pop(None, None)
    claims = {at: report.claims[at] for at in sorted(at for at in labels if at is not None)}
    false = [claim for at, claim in claims.items() if labels[at].hallucinated]
    # Only answers are scored, so a fault that may lie in a tool call says nothing of the text.
    may_blame_a_call = whole and whole.hallucinated and report.tool_calls and not false
    if whole and texts.answer.strip() and not may_blame_a_call:
        spans = [[claim.start, claim.end] for claim in false]
        yield _row(record_id, texts.answer, texts.context, whole, spans)
    for at, claim in claims.items():
        if not (whole and claim.text.strip() == texts.answer.strip()):
            earlier = "\n\n".join(filter(None, (texts.context, texts.answer[: claim.start])))
            earlier, given = earlier[-_LONGEST_CONTEXT:], labels[at]
            spans = [[0, len(claim.text)]] if given.hallucinated else []
            yield _row(f"{record_id}#{at}", claim.text, earlier, given, spans)


def _that_count(feedback: Sequence[GivenFeedback]) -> dict[int | None, GivenFeedback]:
    """The last label on each text. A faithful answer has no false claim, so the later one wins."""
    labels: dict[int | None, GivenFeedback] = {}
    for given in feedback:
        if given.claim is None and not given.hallucinated:
            labels = {at: label for at, label in labels.items() if not label.hallucinated}
        elif given.hallucinated and None in labels and not labels[None].hallucinated:
            del labels[None]
        labels[given.claim] = given
    return labels


def _row(
    id: str, text: str, earlier: str, given: GivenFeedback, spans: list[list[int]]
) -> LabelledRow:
    return {
        "id": id,
        "hallucinated": given.hallucinated,
        "answer": text,
        "spans": spans or None,
        "earlier_text": earlier if earlier.strip() else None,
        "reference": given.reference,
        "note": given.note or None,
        "labelled_by": given.author,
        "labelled_at": given.given_at.isoformat(),
    }


def _evidence(texts: Texts, report: Report) -> LabelledRow:
    """What the answer was checked against. Of a collection or a tool, only passages are kept."""
    supplied = {each.id for each in texts.sources} | {turn.id for turn in texts.turns}
    quotes = (e.quote for c in report.claims for e in c.evidence if e.source not in supplied)
    others = [q for q in dict.fromkeys(quotes) if not any(q in text for text in texts.cited)]
    sources = [
        *texts.sources,
        *(Source(id=str(n), text=text) for n, text in enumerate(texts.cited, start=1)),
        *(Source(id=f"quote {n}", text=text) for n, text in enumerate(others, start=1)),
    ]
    evidence = {
        "sources": [source.model_dump(include={"id", "text"}) for source in sources],
        "messages": [turn.as_message() for turn in texts.turns],
    }
    return {name: given for name, given in evidence.items() if given}


def _group(row: LabelledRow) -> str:
    """The same for rows with the same evidence, which cross-validation has to keep together."""
    evidence = [source["text"] for source in row.get("sources", ())] or row.get("messages")
    return hashlib.sha256(json.dumps(evidence or row["id"]).encode()).hexdigest()[:12]
