"""Chooses, for each failed claim, the smallest kind of edit that applies."""

from collections.abc import Iterator, Sequence

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_contracts.results import Edit, EditKind
from groundwire_services.corrector.changes import Change, deletion
from groundwire_services.corrector.cut_clause import cut_clauses
from groundwire_services.corrector.json_values import json_scalars, repair_value
from groundwire_services.corrector.removals import Layout
from groundwire_services.corrector.replacements import replace_values, without_agreement
from groundwire_shared.lang import main_language, reading, template
from groundwire_shared.text.language import language_of
from groundwire_shared.text.sentences import trim
from groundwire_shared.text.tags import spoken_part

Planned = tuple[EditKind, Change, JudgedClaim]


def plan_edits(
    answer: str,
    claims: list[JudgedClaim],
    *,
    round: int,
    only_remove: bool,
    rewrites: Sequence[tuple[Change, JudgedClaim]] = (),
) -> list[Edit]:
    """The edits, in order and without overlap. A rewritten sentence gets no other edit."""
    with reading(*(claim.statement.language for claim in claims)):
        planned = _plan(answer, claims, only_remove, rewrites)
    return [
        Edit(
            round=round,
            kind=kind,
            start=change.start,
            end=change.end,
            old=answer[change.start : change.end],
            new=change.new,
            reason=claim.finding.reason.root,  # The router puts it into words.
        )
        for kind, change, claim in _tidied(answer, planned)
    ]


def _plan(
    answer: str,
    claims: list[JudgedClaim],
    only_remove: bool,
    rewrites: Sequence[tuple[Change, JudgedClaim]],
) -> list[Planned]:
    spoken = spoken_part(answer)
    layout, scalars = Layout(spoken), json_scalars(spoken)
    rewritten = {change[:2] for change, _ in rewrites}
    failed = [c for c in claims if c.failed and layout.sentence_of(c) not in rewritten]
    already_said = {
        c.finding.evidence[0].quote for c in claims if not c.failed and c.finding.evidence
    }
    planned: list[Planned] = [("rewrite", change, claim) for change, claim in rewrites]
    to_remove = []
    for claim in failed:
        if node := next((n for n in scalars if n.value_start <= claim.start < n.value_end), None):
            repairs = repair_value(answer, node, claim, only_remove=only_remove)
            planned += [(kind, change, claim) for kind, change in repairs]
            continue
        local = [] if only_remove else list(_repairs(claim, layout, already_said))
        planned += local
        if not local:
            to_remove.append(claim)
    if to_remove and len(to_remove) == len(claims):
        notice = template("notices.no_answer", language_of(spoken, main_language()))
        planned = [("remove", Change(*trim(spoken, 0, len(spoken)), notice), claims[0])]
    else:
        planned += [("remove", change, claim) for change, claim in layout.remove(to_remove)]
    return [(kind, _around_tags(change, answer, spoken), claim) for kind, change, claim in planned]


def apply_edits(answer: str, edits: list[Edit]) -> str:
    parts, done = [], 0
    for edit in edits:
        parts += [answer[done : edit.start], edit.new]
        done = edit.end
    return "".join([*parts, answer[done:]])


def _repairs(claim: JudgedClaim, layout: Layout, already_said: set[str]) -> Iterator[Planned]:
    kind: EditKind
    text, finding = claim.statement.text, claim.finding
    if changes := replace_values(claim):
        kind, changes = "replace_value", [*without_agreement(claim, changes), *changes]
    elif _is_failed_action(claim) and layout.is_whole_sentence(claim):
        kind, notice = "replace_sentence", template("notices.not_done", claim.statement.language)
        changes = [Change(0, len(text), notice + deletion(text, 0, len(text)).new)]
    elif changes := cut_clauses(claim):
        kind = "cut_clause"
    elif (
        finding.source_says
        and finding.evidence[0].quote not in already_said
        and layout.is_whole_sentence(claim)
    ):
        kind = "replace_sentence"
        changes = [Change(0, len(text), finding.source_says + deletion(text, 0, len(text)).new)]
        already_said.add(finding.evidence[0].quote)
    else:
        return
    for start, end, new in changes:
        yield kind, Change(claim.start + start, claim.start + end, new), claim


def _is_failed_action(claim: JudgedClaim) -> bool:
    """Whether it is certain that the call failed, so that the reader can be told so."""
    finding = claim.finding
    is_certain = finding.verdict == "contradicted" and not finding.model
    return finding.kind == "action_not_done" and is_certain


def _around_tags(change: Change, answer: str, spoken: str) -> Change:
    """The change, with any tags and thinking in its range written back."""
    own = range(change.start, change.end)
    hidden = "".join(answer[at] for at in own if answer[at] != spoken[at])
    is_after = bool(hidden) and answer[change.start] != spoken[change.start]
    return change._replace(new=hidden + change.new if is_after else change.new + hidden)


def _tidied(answer: str, planned: list[Planned]) -> list[Planned]:
    """The planned changes without overlaps, and without blank lines left at the end."""
    tidy: list[Planned] = []
    for kind, change, claim in sorted(planned, key=lambda step: step[1]):
        # An edit that overlaps the one before it waits for the next round.
        if not tidy or tidy[-1][1].end <= change.start:
            tidy.append((kind, change, claim))
    tail = len(tidy)
    reach = len(answer)
    while tail and not tidy[tail - 1][1].new and tidy[tail - 1][1].end >= reach:
        tail -= 1
        reach = tidy[tail][1].start
    if tail < len(tidy):
        kind, _, claim = tidy[tail]
        start = max(len(answer[:reach].rstrip()), tidy[tail - 1][1].end if tail else 0)
        tidy[tail:] = [(kind, Change(start, max(start, len(answer.rstrip()))), claim)]
    return tidy
