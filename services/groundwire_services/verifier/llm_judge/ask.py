"""Asks a language model to judge uncertain claims, or for its opinion on unsupported ones."""

from collections.abc import Sequence

from groundwire_contracts import SecondOpinion
from groundwire_contracts.internal.claims import Finding, JudgedClaim
from groundwire_services.verifier.llm_judge.replies import as_finding, fault_in
from groundwire_services.verifier.llm_judge.uncertain import UncertainRange
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.checking import RECALL, VERIFY, Case, Cases, Opinions, Rulings
from groundwire_shared.prompts.replies import faults_in_ids

_LONGEST_QUESTION = 600
_LONGEST_PARENT = 300
_MOST_PARENTS = 12


async def judged(
    claims: Sequence[JudgedClaim], chat: Chat, band: UncertainRange
) -> list[JudgedClaim]:
    """The claims with the judge's verdicts. Where the judge fails, the local verdict stands."""
    findings = [claim.finding.model_copy(update={"judge_context": []}) for claim in claims]
    cases = [
        _case(number, c) for number, c in enumerate(claims, start=1) if c.finding.judge_context
    ]

    def faults_of(reply: Rulings, asked: Cases) -> list[str]:
        ids = [case.id for case in asked.cases]
        faults = (fault_in(r, claims[r.id - 1]) for r in reply.rulings if r.id in ids)
        return [*faults_in_ids(ids, [r.id for r in reply.rulings]), *filter(None, faults)]

    async for asked, answer in chat.ask_in_batches(
        VERIFY, cases, lambda some: Cases(cases=some), faults_of
    ):
        for case in asked.cases:
            own, claim = [r for r in answer.reply.rulings if r.id == case.id], claims[case.id - 1]
            if len(own) == 1 and not fault_in(own[0], claim):
                findings[case.id - 1] = as_finding(own[0], claim, answer.model, band)
    return _with(claims, findings)


async def with_second_opinions(claims: Sequence[JudgedClaim], chat: Chat) -> list[JudgedClaim]:
    findings = [claim.finding for claim in claims]
    cases = [
        Case(id=number, claim=claim.statement.standalone)
        for number, claim in enumerate(claims, start=1)
        if claim.statement.standalone and not (claim.is_settled or claim.finding.skipped_as)
    ]

    def faults_of(reply: Opinions, asked: Cases) -> list[str]:
        return faults_in_ids([case.id for case in asked.cases], [o.id for o in reply.opinions])

    async for asked, answer in chat.ask_in_batches(
        RECALL, cases, lambda some: Cases(cases=some), faults_of
    ):
        opinions = {said.id: said.opinion for said in answer.reply.opinions}
        for at in (case.id - 1 for case in asked.cases if case.id in opinions):
            opinion = SecondOpinion(model=answer.model, opinion=opinions[at + 1])
            findings[at] = findings[at].model_copy(update={"second_opinion": opinion})
    return _with(claims, findings)


def _case(number: int, claim: JudgedClaim) -> Case:
    """A claim with what it is about and its evidence."""
    statement = claim.statement
    parents = [parent[:_LONGEST_PARENT] for parent in statement.scope if parent.strip()]
    return Case(
        id=number,
        question=statement.context[-_LONGEST_QUESTION:],  # A long message asks at its end.
        under=parents[:_MOST_PARENTS],
        subject="" if statement.subject in statement.standalone else statement.subject,
        claim=statement.standalone or statement.text,
        role=statement.role,
        evidence=list(dict.fromkeys(c.reading for c in claim.finding.judge_context if c.reading)),
    )


def _with(claims: Sequence[JudgedClaim], findings: Sequence[Finding]) -> list[JudgedClaim]:
    return [claim.judged(finding) for claim, finding in zip(claims, findings, strict=True)]
