"""A claim with one window of evidence, and all that is known of them before a model runs."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from groundwire_contracts.internal.claims import Statement
from groundwire_services.verifier.records.superlatives import Superlative, check_superlative
from groundwire_services.verifier.sources.focus import Focus
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.sources.passages import SourcePassage
from groundwire_services.verifier.sources.stated import ValueCheck, is_exact, values_in
from groundwire_services.verifier.sources.values import check_values
from groundwire_services.verifier.sources.windows import Window
from groundwire_shared.quantities import Value, agrees
from groundwire_shared.quantities.values import Time
from groundwire_shared.quantities.zones import zone_after
from groundwire_shared.text.words import WORD, terms_of

SAME_SUBJECT = 0.4
"""The least share of a claim's terms that a passage on the same subject has."""
_ALIAS = re.compile(r"(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+)?) \((?P<code>[A-Z]{3})\)")


@dataclass(frozen=True)
class ClaimPair:
    focus: Focus
    window: Window

    @property
    def statement(self) -> Statement:
        return self.focus.statement

    @property
    def index(self) -> SourceIndex:
        return self.focus.index

    @cached_property
    def words(self) -> list[re.Match[str]]:
        return list(WORD.finditer(self.statement.standalone))

    @cached_property
    def terms(self) -> list[str | None]:
        """The term of each word. None for a function word."""
        with self.index.reading():
            return self.index.terms_for(self.statement.standalone)

    @cached_property
    def values(self) -> list[ValueCheck]:
        with self.index.reading():
            return check_values(self.focus, self.window)

    @cached_property
    def superlative(self) -> Superlative | None:
        with self.index.reading():
            return check_superlative(self.focus)

    @property
    def is_structured(self) -> bool:
        """Whether the evidence is records or a conversation, and not only prose."""
        return bool(self.index.calls) or any(passage.field for passage in self.window.passages)

    @cached_property
    def languages(self) -> set[str]:
        return {self.statement.language, *map(self.index.language_of, self.window.passages)}

    @cached_property
    def premise(self) -> str:
        """The window as the model reads it, with notes on the arithmetic that it cannot do."""
        derived = (check.claimed.text for check in self.values if check.status == "derived")
        notes = [f"That makes {amount}." for amount in derived]
        if found := self.superlative:
            words = self.statement.standalone[found.start : found.end]
            notes.append(f"{(found.better or found.field).topic} is the {words} of them.")
        return " ".join([*self._sentences, *notes])

    @property
    def is_on_subject(self) -> bool:
        return self.coverage(len(self.window.passages)) >= SAME_SUBJECT

    def coverage(self, passages: int) -> float:
        """The share of the claim's terms that the best passages hold."""
        terms = {term for term in self.terms if term}
        return len(terms & self.held(passages)) / max(1, len(terms))

    def held(self, passages: int) -> set[str]:
        """The terms of the best passages."""
        return self.index.held_by(self.window.positions[:passages])

    def passage_at(self, offset: int) -> SourcePassage:
        """The passage that this offset of the premise falls in."""
        ends = accumulate(len(sentence) + 1 for sentence in self._sentences)
        parts = zip(self.window.parts, ends, strict=True)
        return next((part[0] for part, end in parts if offset < end), self.window.parts[-1][0])

    @cached_property
    def _sentences(self) -> list[str]:
        with self.index.reading():
            return [self._glossed(passage, text) for passage, text in self.window.parts]

    def in_claimed_zone(self, passage: SourcePassage) -> str:
        """The passage's text, with its time of day converted to the claim's time zone."""
        text, standalone = passage.text, self.statement.standalone
        for check in reversed(self.values):
            if (backing := check.backing) and backing.passage is passage and _is_converted(check):
                own = zone_after(text, backing.value.end)
                named = zone_after(standalone, check.claimed.end)
                said = standalone[check.claimed.start : named.end if named else check.claimed.end]
                end = own.end if own else backing.value.end
                return text[: backing.value.start] + said + text[end:]
        return text

    @cached_property
    def aliases(self) -> dict[str, re.Match[str]]:
        """The places where the claim spells out a code, as in "Lisbon (LIS)", by code."""
        found = _ALIAS.finditer(self.statement.standalone) if self.index.catalog.fields else ()
        return {alias["code"]: alias for alias in found}

    def _glossed(self, passage: SourcePassage, text: str) -> str:
        """The text with each value in the claim's form too, for the model: "2 km (2,000 m)"."""
        if (converted := self.in_claimed_zone(passage)) != passage.text:
            return text.replace(passage.text, converted)
        if passage.field and (alias := self.aliases.get(passage.value_text)):
            return f"{text.removesuffix(passage.value_text + '.')}{alias[0]}."
        glosses = {
            text.find(passage.text) + check.backing.value.end: _with_hedge(check.claimed)
            for check in self.values
            if check.backing and check.backing.passage is passage and _is_respelled(check)
        }
        for end in sorted(glosses, reverse=True):
            text = f"{text[:end]} ({glosses[end]}){text[end:]}"
        return text


def _is_converted(check: ValueCheck) -> bool:
    stated = check.backing.value if check.backing else None
    written = values_in(stated.text, stated.language) if isinstance(stated, Time) else []
    return bool(written) and not agrees(check.claimed, written[0])


def _is_respelled(check: ValueCheck) -> bool:
    claimed = check.claimed
    if not check.backing or claimed.kind not in ("number", "date", "time"):
        return False
    figures = " ".join(re.findall(r"[\d.,]+", claimed.text)) or claimed.text
    stated = check.backing.value.text
    if stated == claimed.text:
        return False
    is_regrouped = "," in figures and re.search(r"\d{5}", stated)
    return bool(is_regrouped) or not set(terms_of(figures)) <= set(terms_of(stated))


def _with_hedge(value: Value) -> str:
    return value.text if is_exact(value) else f"{getattr(value, 'hedge', '')} {value.text}"
