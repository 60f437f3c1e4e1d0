"""Which of Wikipedia's articles to read, and their text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_shared.text.names import names_in
from groundwire_shared.text.words import terms_of

_HEADING = re.compile(r"(?m)^(={2,6}) ?(.+?) ?\1$")
_BACK_MATTER = re.compile(
    r"(?m)^== ?(?:See also|References|External links|Further reading"
    r"|Voir aussi|Notes et références|Liens externes) ?==$"
)
_MOST_NAMES = 2
_RANK_COST, _NAMESAKE_COST = 0.15, 0.5
_DESCRIBED = re.compile(
    r"(?:The|Le|La|Les) ((?:[a-zà-ÿ-]+ ){1,3}?)(?:is|are|was|were|has|have|can|est|sont|a|ont) "
)


@dataclass(frozen=True)
class Hit:
    title: str
    introduction: str

    def is_named_in(self, text: str) -> bool:
        return self.share_named(text) == 1

    def share_named(self, text: str) -> float:
        """Of its title, without the "(film)" or ", Texas" that tells it from its namesakes."""
        own = set(terms_of(re.split(r" \(|, ", self.title)[0]))
        return len(own & set(terms_of(text))) / len(own) if own else 0


def names_to_search(subject: str, about: str) -> list[str]:
    """The subject, and the longest other name: the fact may stand in either article."""
    others = [name for name in names_in(about) if not set(name.split()) <= set(subject.split())]
    # "The whale" may be what the sentence before was about, or something new.
    others = others or [described[1].strip()] if (described := _DESCRIBED.match(about)) else others
    others = [name for name in others if name.lower() not in subject.lower()]
    return [subject, *sorted(others, key=lambda name: -len(name.split()))][:_MOST_NAMES]


def best_of(hits: Sequence[Hit], text: str) -> Hit | None:
    # A false figure must not choose the namesake that has it.
    wanted = {term for term in terms_of(text) if term.isalpha()}

    def fit(rank: int) -> float:
        hit = hits[rank]
        shared = wanted & set(terms_of(f"{hit.title} {hit.introduction}"))
        is_namesake = hit.is_named_in(text) and not set(terms_of(hit.title)) <= set(terms_of(text))
        named = hit.share_named(text) + hit.is_named_in(text) - _NAMESAKE_COST * is_namesake
        return named + len(shared) / max(1, len(wanted)) - _RANK_COST * rank

    return hits[max(range(len(hits)), key=fit)] if hits else None


def as_markdown(extract: str) -> str:
    """Of the same length up to the back matter, so that offsets hold for Wikipedia's own text."""
    text = _BACK_MATTER.split(extract)[0]
    return _HEADING.sub(lambda h: f"{'#' * len(h[1])} {h[2]}".ljust(len(h[0])), text)
