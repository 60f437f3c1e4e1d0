"""The two ways in which a language's file gives wording: a list of phrases, or a pattern."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pydantic_core import core_schema


@dataclass(frozen=True)
class Phrases:
    """Phrases that match as whole words, in any case. A final `*` stands for any ending."""

    items: frozenset[str] = frozenset()

    @classmethod
    def parse(cls, listed: str) -> Self:
        return cls(frozenset(filter(None, (" ".join(item.split()) for item in listed.split(",")))))

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())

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


@dataclass(frozen=True)
class Pattern:
    """A regular expression, for grammar that a list cannot give. An empty one matches nothing.

    A line break is dropped with the indentation after it, so a long pattern can be wrapped.
    """

    alternatives: tuple[str, ...] = ()

    @classmethod
    def parse(cls, written: str) -> Self:
        return cls((re.sub(r"\n *", "", written),) if written else ())

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls.parse, core_schema.str_schema())

    def __or__(self, other: Self) -> Self:
        return type(self)(tuple(dict.fromkeys(self.alternatives + other.alternatives)))

    def __str__(self) -> str:
        """The pattern as one group, for use inside a larger one."""
        return f"(?:{'|'.join(self.alternatives) or '(?!)'})"
