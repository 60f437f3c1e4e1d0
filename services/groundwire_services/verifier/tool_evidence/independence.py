"""Which of the texts that tools found are independent of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from groundwire_contracts.internal.chunks import Chunk
from groundwire_contracts.internal.claims import Finding
from groundwire_shared.text.words import WORD

_RUN = 5
_COPIED_FROM = 0.6
"""The share of the shorter text's runs of words that the other has too."""
_UNDER_A_COUNTRY = {"co", "com", "org", "net", "ac", "gov", "edu", "gouv"}


@dataclass(frozen=True)
class PageVerdict:
    """One page, and the verdict on it alone."""

    chunks: Sequence[Chunk]
    finding: Finding

    @property
    def weight(self) -> float:
        return max((chunk.origin.weight for chunk in self.chunks if chunk.origin), default=1)

    @cached_property
    def site(self) -> str:
        origin = self.chunks[0].origin
        try:
            labels = (urlsplit(origin.url or "" if origin else "").hostname or "").split(".")
        except ValueError:
            labels = []
        if len(labels) < 2:
            return self.chunks[0].source
        return ".".join(labels[-3 if labels[-2] in _UNDER_A_COUNTRY else -2 :])

    @cached_property
    def runs(self) -> set[tuple[str, ...]]:
        words = WORD.findall(" ".join(chunk.text for chunk in self.chunks).lower())
        return {tuple(words[at : at + _RUN]) for at in range(max(1, len(words) - _RUN + 1))}


def independent_groups(page_verdicts: Sequence[PageVerdict]) -> list[list[PageVerdict]]:
    """The pages in groups that get one vote each: those of one site, and their copies."""
    groups: list[list[PageVerdict]] = []
    for page in page_verdicts:
        related = [g for g in groups if any(_are_dependent(page, other) for other in g)]
        groups = [g for g in groups if g not in related]
        groups.append([*(other for group in related for other in group), page])
    return groups


def _are_dependent(one: PageVerdict, other: PageVerdict) -> bool:
    shorter = min(len(one.runs), len(other.runs))
    is_copy = len(one.runs & other.runs) >= _COPIED_FROM * shorter
    return one.site == other.site or (is_copy and one.finding.verdict == other.finding.verdict)
