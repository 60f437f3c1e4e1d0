"""Part of the check flow: a batch of claims visits each place of evidence in turn.

    the sources and the conversation ─▶ the collection ─▶ the tools

In the collection and the tools, evidence is found first and verified then.
Only the claims that one place leaves unsettled go on to the next. A step's name ends in its place
and the number of its batch, so a reply says where it came from.
"""

from typing import cast, get_args

from groundwire_contracts.internal.commands import (
    AnyCommand,
    ConsultTools,
    FindEvidence,
    VerifyClaims,
)
from groundwire_contracts.internal.parcels import SourcesParcel, TurnsParcel
from groundwire_contracts.internal.replies import Batch
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.state import Place, Run


def first_step(run: Run, number: int, batch: Batch) -> AnyCommand:
    return _visit(run, run.evidence[0], str(number), batch)


def step_after_finding(run: Run, step: str, batch: Batch) -> AnyCommand:
    return _verify(run, *_whereabouts(step), batch)


def step_after_verifying(run: Run, step: str, unsettled: Batch) -> AnyCommand:
    place, number = _whereabouts(step)
    return _visit(run, run.evidence[run.evidence.index(place) + 1], number, unsettled)


def _visit(run: Run, place: Place, number: str, batch: Batch) -> AnyCommand:
    header = steps.draft_header(run, f"find.{place}.{number}")
    if place == "collection" and run.collection:
        return FindEvidence(
            **header, collection=run.collection, claims=batch.claims, count=batch.size
        )
    if place == "tools":
        allowance = budget.for_tools(run, batch.size)
        return ConsultTools(
            **header, tools=run.tools, claims=batch.claims, count=batch.size, allowance=allowance
        )
    return _verify(run, place, number, batch)


def _verify(run: Run, place: Place, number: str, batch: Batch) -> AnyCommand:
    is_supplied = place == "sources"
    return VerifyClaims(
        **steps.draft_header(
            run, f"verify.{number}" if is_supplied else f"verify.{place}.{number}"
        ),
        claims=batch.claims,
        count=batch.size,
        sources={"sources": run.sources, "user": run.users_words}.get(
            place, SourcesParcel(content=[])
        ),
        conversation=run.conversation if is_supplied else TurnsParcel(content=[]),
        are_users_words=place == "user",
        sensitivity=run.sensitivity,
        may_pass_on=place != run.evidence[-1],
        notes_doubts="verify" in run.model_stages,
    )


def _whereabouts(step: str) -> tuple[Place, str]:
    *_, place, number = step.split(".")
    return cast(Place, place) if place in get_args(Place) else "sources", number
