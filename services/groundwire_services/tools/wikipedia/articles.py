"""Chooses which Wikipedia articles to read, and converts their text to Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts.languages import Language
from groundwire_shared.lang import Phrases, load, load_all
from groundwire_shared.text.names import names_in
from groundwire_shared.text.words import terms_of

_HEADING = re.compile(r"(?m)^(={2,6}) ?(.+?) ?\1$")
_MOST_NAMES = 2
_RANK_COST, _NAMESAKE_COST = 0.15, 0.5


@dataclass(frozen=True)
class WikipediaWords:
    """The lists of a language's `wikipedia.toml`. They match in the case that is written."""

    back_matter: Phrases
    """The headings at which an article's prose ends."""
    definite_articles: Phrases
    verbs: Phrases
    """Common verbs. The words between an opening article and one of these name a subject."""


@dataclass(frozen=True)
class Hit:
    """An article that a search found."""

    title: str
    introduction: str

    def is_named_in(self, text: str) -> bool:
        return self.share_named(text) == 1

    def share_named(self, text: str) -> float:
        """The share of the title's terms that the text has, ignoring a "(film)" or ", Texas"."""
        own = set(terms_of(re.split(r" \(|, ", self.title)[0]))
        return len(own & set(terms_of(text))) / len(own) if own else 0


def names_to_search(subject: str, about: str, language: Language) -> list[str]:
    """The subject, and the longest other name: the fact may stand in either article."""
    others = [name for name in names_in(about) if not set(name.split()) <= set(subject.split())]
    # "The whale" may be what the sentence before was about, or something new.
    words = load(WikipediaWords, "wikipedia", language)
    opening = rf"{words.definite_articles.pattern} ((?:[a-zà-ÿ-]+ ){{1,3}}?){words.verbs.pattern} "
    if not others and (described := re.match(opening, about)):
        others = [described[1].strip()]
    others = [name for name in others if name.lower() not in subject.lower()]
    return [subject, *sorted(others, key=lambda name: -len(name.split()))][:_MOST_NAMES]


def best_of(hits: Sequence[Hit], text: str) -> Hit | None:
    """The hit that fits the text best, by its title, its introduction and its rank."""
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
    """The article up to its back matter, as Markdown with the same offsets as Wikipedia's text."""
    # The headings of all languages, since `wikipedia_url` may name one edition for every claim.
    headings = load_all(WikipediaWords, "wikipedia").back_matter.pattern
    text = re.split(rf"(?m)^== ?{headings} ?==$", extract)[0]
    return _HEADING.sub(lambda h: f"{'#' * len(h[1])} {h[2]}".ljust(len(h[0])), text)
