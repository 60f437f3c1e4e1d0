"""A reviewer's decision as a labelled row."""

from groundwire_contracts import Report, Source
from groundwire_contracts.reviews import AuditEntry


def labelled_row(entry: AuditEntry) -> dict[str, object] | None:
    """The labelled row, or None if the run refused or the reviewer only added evidence."""
    saw, result = entry.saw, entry.saw.result
    report = result if isinstance(result, Report) else result.check
    if not (report and entry.decision) or entry.action == "add_evidence":
        return None
    # What a collection or a tool said is kept only as the quotes that the reviewer saw.
    supplied = {source.id for source in saw.sources}
    quoted = [*getattr(result, "citations", []), *(e for c in report.claims for e in c.evidence)]
    others = dict.fromkeys(found.quote for found in quoted if found.source not in supplied)
    sources = [*saw.sources, *(Source(id=f"quote {n}", text=q) for n, q in enumerate(others, 1))]
    is_of_an_edit = any(earlier.action == "edit" for earlier in report.reviews)
    return {
        "id": entry.review_id,
        "question": saw.question or None,
        "answer": report.correction.text if is_of_an_edit and report.correction else saw.answer,
        "sources": [source.model_dump() for source in sources],
        "hallucinated": entry.action != "approve",
        "reference": entry.decision.text,
    }
