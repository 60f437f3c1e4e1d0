"""Ended runs for a history, without the services that make them."""

from datetime import UTC, datetime, timedelta

from groundwire_contracts import Claim, Report, Source
from groundwire_contracts.internal.history import EndedRun, Submitter, Texts
from support.stand_ins import TRUE

ANN, BOB = "a" * 32, "b" * 32


def ago(**age: float) -> datetime:
    return datetime.now(UTC) - timedelta(**age)


def ended(
    run_id: str,
    *sentences: str,
    at: datetime | None = None,
    kinds: tuple[str | None, ...] = (),
    owner: str = "",
    tags: dict[str, str] | None = None,
    **texts: object,
) -> EndedRun:
    """A check with a claim for each sentence. Those with a kind of fault have failed."""
    answer, claims = " ".join(sentences := sentences or (TRUE,)), []
    for text, kind in zip(sentences, [*kinds, *[None] * len(sentences)], strict=False):
        start = answer.index(text)
        claims.append(
            Claim(
                text=text,
                start=start,
                end=start + len(text),
                verdict="unsupported" if kind else "supported",
                confidence=0.9,
                trust="high",
                reason="As the source says.",
                kind=kind,
            )
        )
    bus_id = f"{owner[:8]}{run_id}"
    return EndedRun(
        bus_id=bus_id,
        submitter=Submitter(owner=owner, run_id=run_id) if owner else None,
        flow="check",
        ended_at=at or ago(),
        result=Report(
            run_id=bus_id,
            tags=tags or {},
            verdict="hallucinated" if any(kinds) else "grounded",
            risk=0.9 if any(kinds) else 0.1,
            trust="high",
            faithfulness=1,
            claims=claims,
        ),
        texts=Texts(**{"answer": answer, "sources": [Source(id="1", text=TRUE)], **texts}),
    )
