"""A language model's rewrite of each sentence that has a failed claim. The rest is not touched."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.sax.saxutils import unescape

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_services.corrector.changes import Change
from groundwire_services.corrector.removals import Layout
from groundwire_shared.lang import in_words
from groundwire_shared.llm.client import Chat
from groundwire_shared.prompts.checking import CORRECT, Repair, Repairs, Rewrites
from groundwire_shared.prompts.replies import faults_in_ids
from groundwire_shared.text.links import invented_links
from groundwire_shared.text.sentences import Range

_MARK = re.compile(r"\[\d[\d, ]*\]")
_AROUND = 200
_MAY_GROW_BY = 300


async def rewrite(
    answer: str, claims: Sequence[JudgedClaim], chat: Chat
) -> list[tuple[Change, JudgedClaim]]:
    failed = (claim for claim in claims if claim.failed and not claim.statement.is_code)
    sentences = [(at, list(own)) for at, own in groupby(failed, Layout(answer).sentence_of)]
    repairs = [_repair(n, answer, *sentence) for n, sentence in enumerate(sentences, start=1)]

    def faults_of(reply: Rewrites, asked: Repairs) -> list[str]:
        ids = [repair.id for repair in asked.repairs]
        faults = (
            _fault(new.sentence, repairs[new.id - 1]) for new in reply.rewrites if new.id in ids
        )
        return [*faults_in_ids(ids, [new.id for new in reply.rewrites]), *filter(None, faults)]

    changes = []
    async for asked, said in chat.ask_in_batches(
        CORRECT, repairs, lambda some: Repairs(repairs=some), faults_of
    ):
        written = {new.id: new.sentence for new in said.reply.rewrites}
        for repair in asked.repairs:
            # An empty one is left to the local edits, which remove it tidily.
            if (new := written.get(repair.id, "").strip()) and not _fault(new, repair):
                place, own = sentences[repair.id - 1]
                changes.append((Change(*place, _as_text(new, repair)), own[0]))
    return changes


def _repair(number: int, answer: str, place: Range, failed: list[JudgedClaim]) -> Repair:
    start, end = place
    quotes = (quote.quote for claim in failed for quote in claim.finding.evidence)
    return Repair(
        id=number,
        before=answer[max(0, start - _AROUND) : start],
        sentence=answer[start:end],
        after=answer[end : end + _AROUND],
        fault=[f"{claim.statement.text} ({in_words(claim.finding.reason)})" for claim in failed],
        evidence=list(dict.fromkeys(quotes)),
    )


def _fault(said: str, repair: Repair) -> str | None:
    new, old = _as_text(said, repair), repair.sentence
    if new == old:
        return f"Repair {repair.id} is unchanged."
    if len(new) > len(old) + _MAY_GROW_BY or any(new.count(c) > old.count(c) for c in "\n|"):
        return f"Repair {repair.id} must stay one short sentence, on one line."
    if set(_MARK.findall(new)) - set(_MARK.findall(old)):
        return f"Repair {repair.id} has a citation that the sentence did not."
    if links := invented_links(new, " ".join([old, *repair.evidence])):
        return f"Repair {repair.id} has the address {links[0]}, which its evidence does not."
    return None


def _as_text(said: str, repair: Repair) -> str:
    """The rewritten sentence, without the XML escapes that a model may copy from its prompt."""
    return (said if unescape(repair.sentence) != repair.sentence else unescape(said)).strip()
