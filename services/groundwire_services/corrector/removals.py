"""Removes claims whole, and leaves the text around them tidy. Offsets are into the answer."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from groundwire_contracts.internal.claims import JudgedClaim
from groundwire_services.corrector.changes import Change, before_full_stop, deletion
from groundwire_shared.lang import Pattern, Phrases, by_language, load_active, template
from groundwire_shared.text.layout import Block, list_depth, read_blocks
from groundwire_shared.text.sentences import Range, split_sentences


@dataclass(frozen=True)
class _Wording:
    joints: Pattern  # join two claims, and go when either goes
    step_lead_ins: Phrases  # make steps of the bullets below
    step_openers: Pattern  # make a step of a sentence
    subject_openers: Phrases  # after one of those, show a narrative and not an instruction


# Of all active languages, because these words stand outside the claim.
_WORDING = load_active(_Wording, "removals")
_JOINT_AFTER = by_language(lambda: re.compile(rf"[\s,;]*(?:{_WORDING.joints}\s+)?"))
_JOINT_BEFORE = by_language(lambda: re.compile(_JOINT_AFTER.pattern + "$"))
_NEXT_IN_ORDER = by_language(
    lambda: re.compile(rf"{_WORDING.step_openers} (?!{_WORDING.subject_openers.pattern}\b)[a-zé]")
)
_LABEL = re.compile(r"\*\*[^*]{1,20}(?::\*\*|\*\*:) ")
_BLANK_LINES = re.compile(r"(?:[ \t]*\r?\n)*")
_REST_OF_LINE = re.compile(r"[^\n]*\n?")
_EMPTY_CELL = "—"


class Layout:
    """An answer's blocks and sentences, which decide how a claim is removed."""

    def __init__(self, text: str) -> None:
        self.text, self._blocks = text, read_blocks(text)
        self._starts = [block.start for block in self._blocks]

    def is_whole_sentence(self, claim: JudgedClaim) -> bool:
        block = self._blocks[self._block_at(claim.start)]
        sentences = split_sentences(self.text, block.start, block.end)
        return block.kind not in ("row", "heading") and (claim.start, claim.end) in sentences

    def sentence_of(self, claim: JudgedClaim) -> Range:
        """The range of the sentence that holds a claim, or in a table the claim's own range."""
        block = self._blocks[self._block_at(claim.start)]
        sentences = (
            [] if block.kind == "row" else split_sentences(self.text, block.start, block.end)
        )
        around = ((a, b) for a, b in sentences if a <= claim.start and claim.end <= b)
        return next(around, (claim.start, claim.end))

    def remove(self, claims: list[JudgedClaim]) -> Iterator[tuple[Change, JudgedClaim]]:
        """One change for each run of neighbouring claims, with the first claim of the run."""
        runs: list[list[JudgedClaim]] = []
        for claim in claims:
            if runs and self._adjoin(runs[-1][-1], claim):
                runs[-1].append(claim)
            else:
                runs.append([claim])
        for run in self._with_whole_rows(runs):
            yield self._removal((run[0].start, run[-1].end), run[0].statement.language), run[0]

    def _with_whole_rows(self, runs: list[list[JudgedClaim]]) -> Iterator[list[JudgedClaim]]:
        """The runs, joined where they would leave a table row with nothing but its name."""
        for at, in_block in groupby(runs, key=lambda run: self._block_at(run[0].start)):
            own = list(in_block)
            claims = [claim for run in own for claim in run]
            cells = self._blocks[at].cells[1:]
            is_emptied = cells and set(cells) <= {(claim.start, claim.end) for claim in claims}
            yield from [claims] if is_emptied else own

    def _block_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _adjoin(self, first: JudgedClaim, second: JudgedClaim) -> bool:
        same_block = self._block_at(first.start) == self._block_at(second.start)
        return same_block and bool(_JOINT_AFTER.fullmatch(self.text, first.end, second.start))

    def _removal(self, run: Range, language: str) -> Change:
        """The change that removes a range. A removed step leaves a notice in its place."""
        text, (start, end), at = self.text, run, self._block_at(run[0])
        block = self._blocks[at]
        if block.kind == "row":
            is_all = start <= block.cells[:2][-1][0] and block.cells[-1][1] <= end
            return self._without_lines(block) if is_all else Change(start, end, _EMPTY_CELL)
        sentences = split_sentences(text, block.start, block.end)
        opens, closes = any(a == start for a, _ in sentences), any(b == end for _, b in sentences)
        if not opens:
            joint = _JOINT_BEFORE.search(text, max(block.start, start - 20), start)
            start = joint.start() if joint else start
            return deletion(text, start, before_full_stop(text, start, end) if closes else end)
        if not closes:
            joint = _JOINT_AFTER.match(text, end)
            return deletion(text, start, joint.end() if joint else end, opens_sentence=True)
        is_whole_block = (start, end) == (block.start, block.end)
        if is_whole_block and (last := self._last_under(at)):
            # Left behind, its items would describe the item above.
            return self._without_lines(replace(block, end=last.end))
        if self._is_step(at) or _NEXT_IN_ORDER.match(text, start):
            marker = template("notices.step_removed", language)
            return Change(start, end, marker + deletion(text, start, end).new)
        closes_emphasis = text[end - 1] in "*_" and start > block.start
        if end < block.end and not closes_emphasis:
            start = _end_of(_LABEL, text, start)  # "**Warning:**" stands for the whole paragraph.
            return deletion(text, start, next(a for a, _ in sentences if a >= end))
        if start > block.start:
            return deletion(text, max(b for _, b in sentences if b <= start), end)
        return self._without_lines(block)

    def _last_under(self, at: int) -> Block | None:
        """The last item nested under a list item, if all of them are `label: value` fields."""
        block, following = self._blocks[at], self._blocks[at + 1 :]
        depth = list_depth(self.text, block)
        under = takewhile(lambda b: b.is_listed and list_depth(self.text, b) > depth, following)
        items = list(under) if block.is_listed else []
        are_fields = all(":" in self.text[item.start : item.end] for item in items)
        return items[-1] if items and are_fields else None

    def _is_step(self, at: int) -> bool:
        if self._blocks[at].kind != "item":
            return self._blocks[at].kind == "step"
        above = next((b for b in reversed(self._blocks[:at]) if b.kind != "item"), None)
        return bool(above and _WORDING.step_lead_ins.search(self.text[above.start : above.end]))

    def _without_lines(self, block: Block) -> Change:
        end = _end_of(_REST_OF_LINE, self.text, block.end)
        above = self.text[max(0, block.line_start - 4) : block.line_start].replace("\r", "")
        if not above or above.endswith("\n\n"):
            end = _end_of(_BLANK_LINES, self.text, end)
        return Change(block.line_start, end)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
