"""Part of the check flow: a batch of claims goes through each kind of evidence in turn.

    the sources and the conversation ─▶ the collection ─▶ the tools

In the collection and the tools, evidence is found first and then verified. Only the claims that
one kind leaves unsettled go on to the next.
"""

from groundwire_contracts.internal.commands import (
    AnyCommand,
    ConsultTools,
    FindEvidence,
    VerifyClaims,
)
from groundwire_contracts.internal.parcels import SourcesParcel, TurnsParcel
from groundwire_contracts.internal.replies import Batch
from groundwire_services.router.machine import budget, steps
from groundwire_services.router.machine.state.run import (
    Run,
    StepId,
)


def following(run: Run, step_id: StepId) -> StepId:
    """The id of the same batch at the next kind of evidence."""
    kinds = run.evidence.kinds
    return step_id.replace(evidence=kinds[kinds.index(step_id.evidence) + 1])


def find(run: Run, step_id: StepId, batch: Batch) -> AnyCommand:
    """The command that finds evidence. Evidence that came with the request is verified at once."""
    header = steps.draft_header(run, f"find.{step_id.evidence}.{step_id.batch}")
    collection, tools = run.evidence.collection, run.evidence.tools
    if step_id.evidence == "collection" and collection:
        return FindEvidence(**header, collection=collection, claims=batch.claims, count=batch.size)
    if step_id.evidence == "tools":
        allowance = budget.for_tools(run, batch.size)
        return ConsultTools(
            **header, tools=tools, claims=batch.claims, count=batch.size, allowance=allowance
        )
    return verify(run, step_id, batch)


def verify(run: Run, step_id: StepId, batch: Batch) -> VerifyClaims:
    kind, evidence = step_id.evidence, run.evidence
    name = "verify" if kind == "sources" else f"verify.{kind}"
    supplied = {"sources": evidence.sources, "user": evidence.users_words}
    return VerifyClaims(
        **steps.draft_header(run, f"{name}.{step_id.batch}"),
        claims=batch.claims,
        count=batch.size,
        sources=supplied.get(kind, SourcesParcel(content=[])),
        conversation=evidence.conversation if kind == "sources" else TurnsParcel(content=[]),
        are_users_words=kind == "user",
        sensitivity=evidence.sensitivity,
        profile=evidence.profile,
        may_pass_on=kind != evidence.kinds[-1],
        is_partial=evidence.is_partial,
        notes_doubts="verify" in run.model_stages,
    )
