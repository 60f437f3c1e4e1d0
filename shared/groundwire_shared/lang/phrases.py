"""A list of words and phrases, and the search for them in a text."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self


@dataclass(frozen=True)
class Phrases:
    """Phrases that match as whole words, in any case. A final `*` stands for any ending."""

    items: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, listed: str) -> Self:
        return cls(frozenset(filter(None, (" ".join(item.split()) for item in listed.split(",")))))

    def __or__(self, other: Self) -> Self:
        return type(self)(self.items | other.items)

    def __contains__(self, phrase: str) -> bool:
        return bool(self.regex.fullmatch(phrase))

    @cached_property
    def pattern(self) -> str:
        """The alternatives, longest first, for use inside a larger pattern."""
        ordered = sorted(self.items, key=lambda item: (-len(item), item))
        escaped = "|".join(map(re.escape, ordered)) or "(?!)"
        return "(?:" + escaped.replace(r"\*", r"\w*").replace("'", "['’]") + ")"

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w){self.pattern}(?:(?<=['’])|(?!\w))", re.IGNORECASE)

    def search(self, text: str) -> re.Match[str] | None:
        return self.regex.search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return self.regex.match(text)
