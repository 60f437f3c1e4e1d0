"""The terms under which a run is indexed, and those that a filter looks for.

The owner, the verdict, the kinds of fault and the tags are terms as the words are, so one full-text
index serves any mix of filters. They start with an underscore, which no word does.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from groundwire_contracts.history import RunFilter

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_LONGEST_WORD = 64
_SHORTEST_PREFIX = 3
_MOST_BYTES = 400_000
"""PostgreSQL refuses a vector of over a megabyte."""


class Wanted(NamedTuple):
    """Terms of which a run needs one."""

    any_of: list[str]
    is_prefix: bool = False


def terms_of(
    owner: str, verdict: str, kinds: Iterable[str], tags: Mapping[str, str], text: str
) -> str:
    terms = [f"_o{owner}", f"_v{verdict}", *(f"_k{kind}" for kind in kinds), *tag_terms(tags)]
    words = dict.fromkeys(_words(text))
    sizes = accumulate(len(word.encode()) + 1 for word in words)
    return " ".join(terms + [w for w, size in zip(words, sizes, strict=True) if size < _MOST_BYTES])


def wanted_by(filter: RunFilter, owner: str | None) -> list[Wanted]:
    """What a run needs all of, to meet the filter and to be this owner's."""
    words = _words(filter.text)
    if filter.text.strip() and not words:
        words = ["_nothing"]
    groups = [
        [f"_o{owner}"] * (owner is not None),
        [f"_v{verdict}" for verdict in filter.verdict],
        [f"_k{kind}" for kind in filter.kind],
        *([term] for term in (*tag_terms(filter.tags), *words)),
    ]
    wanted = [Wanted(group) for group in groups if group]
    if words and words[-1].isalpha() and len(words[-1]) >= _SHORTEST_PREFIX:
        wanted[-1] = Wanted(words[-1:], is_prefix=True)
    return wanted


def tag_terms(tags: Mapping[str, str]) -> list[str]:
    digests = (hashlib.sha256(f"{name}:{value}".encode()) for name, value in tags.items())
    return [f"_t{digest.hexdigest()[:20]}" for digest in digests]


def _words(text: str) -> list[str]:
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return [word[:_LONGEST_WORD] for word in _WORD.findall(plain)]
