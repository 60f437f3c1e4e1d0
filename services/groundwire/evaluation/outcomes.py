"""Compares one labelled answer with its report."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from groundwire.evaluation.labels import Label
from groundwire_contracts import Claim, Report

_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class CheckedAnswer:
    """A labelled answer, its report and its latency, with the values that the metrics need."""

    place: str
    label: Label
    report: Report
    seconds: float

    @property
    def flagged(self) -> bool:
        """Whether the answer did not pass, which includes one that could not be checked."""
        return self.report.verdict in ("hallucinated", "unchecked")

    @property
    def risk(self) -> float:
        return 1.0 if self.report.risk is None else self.report.risk

    @cached_property
    def worst_claim_risk(self) -> float:
        """The highest risk of any claim, which is what a numeric sensitivity is compared with."""
        return max(map(_claim_risk, self.report.claims), default=0.0)

    @cached_property
    def span_counts(self) -> tuple[int, int, int]:
        """The numbers of characters marked by both, by the report, and by the label."""
        if self.label.spans is None:
            return 0, 0, 0
        true = {at for start, end in self.label.spans for at in range(start, end)}
        spans = (span for claim in self.report.claims for span in claim.spans)
        found = {at for span in spans for at in range(span.start, span.end)}
        return len(true & found), len(found), len(true)

    @cached_property
    def error_gone(self) -> bool | None:
        """Whether none of the labelled spans still stands whole in the corrected text."""
        errors = [
            [kept for word, kept in self._survival if _meets(word, span)]
            for span in self.label.spans or ()
        ]
        if not self._is_caught or not any(errors):
            return None
        return not any(all(words) for words in errors if words)

    @cached_property
    def share_kept(self) -> float | None:
        """The share of the words outside the labelled spans that the correction keeps."""
        spans = self.label.spans or ()
        outside = [kept for word, kept in self._survival if not any(_meets(word, s) for s in spans)]
        return sum(outside) / len(outside) if self._is_caught and spans and outside else None

    @cached_property
    def restored(self) -> bool | None:
        if not (self._is_caught and self.report.correction and self.label.reference):
            return None
        return self.report.correction.text.split() == self.label.reference.split()

    @cached_property
    def needlessly_changed(self) -> bool | None:
        if self.label.hallucinated or not self.report.correction:
            return None
        return self.report.correction.text != self.label.answer

    @property
    def _is_caught(self) -> bool:
        return self.label.hallucinated and self.report.verdict == "hallucinated"

    @cached_property
    def _survival(self) -> list[tuple[re.Match[str], bool]]:
        """Each word of the answer, and whether a word diff finds it in the correction."""
        if not self.report.correction:
            return []
        words = list(_WORD.finditer(self.label.answer))
        before = [w[0].lower() for w in words]
        after = _WORD.findall(self.report.correction.text.lower())
        runs = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
        kept = {at for run in runs for at in range(run.a, run.a + run.size)}
        return [(word, at in kept) for at, word in enumerate(words)]


def _meets(word: re.Match[str], span: tuple[int, int]) -> bool:
    return word.start() < span[1] and span[0] < word.end()


def _claim_risk(claim: Claim) -> float:
    if claim.confidence is None:
        return 1.0
    return round(1 - claim.confidence, 4) if claim.verdict == "supported" else claim.confidence
