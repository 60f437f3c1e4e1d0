"""The sources that a claim cites, by a mark such as [2] or by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from groundwire_contracts.internal.claims import Statement
from groundwire_contracts.requests import Source
from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language

_MARKS = re.compile(
    r"(?<![\w\]`])(?:\[\^?\d{1,2}(?:, ?\d{1,2})*\](?!\() ?)+"
    r"|(?<=[a-z]{3})(?:\[\d{1,2}\])+(?=[.,;]|$)"
)
_OWN_NUMBERS = by_language(
    lambda: re.compile(rf"\[\d{{1,2}}\]|(?im:^\W*(?:{ANY.numbered_sources.pattern} ?\d|\d+[.):] ))")
)
_ARTICLE = by_language(lambda: rf"(?:{ANY.determiners.pattern} |{ANY.elided_articles.pattern})")
_SHORTEST_NAME = 4


@dataclass(frozen=True)
class Cited:
    """A citation in a claim. `start` and `end` are offsets into the claim's text."""

    start: int
    end: int
    sources: list[Source]
    """The cited sources. Empty if the mark's number matches no source."""
    is_mark: bool


def cited_by(statement: Statement, index: SourceIndex) -> Cited | None:
    in_conversation = {turn.id for turn in index.turns}
    sources = [source for source in index.sources if source.id not in in_conversation]
    return _by_name(statement, sources) or _by_mark(statement, sources)


def without_attribution(statement: Statement, cited: Cited) -> Statement:
    """The claim with its attribution, such as "According to the audit,", blanked out."""
    words = "" if cited.is_mark else statement.text[cited.start : cited.end]
    return statement.model_copy(
        update={"standalone": statement.standalone.replace(words, " " * len(words))}
    )


def mark_of(source_id: str, index: SourceIndex) -> str | None:
    numbers = (at for at, source in enumerate(index.sources, start=1) if source.id == source_id)
    number = source_id if source_id.isdecimal() else next(numbers, None)
    return f"[{number}]" if number and all(t.id != source_id for t in index.turns) else None


def _by_mark(statement: Statement, sources: Sequence[Source]) -> Cited | None:
    marks = list(_MARKS.finditer(statement.text))
    # Where the sources number their own parts, a mark may mean one of those.
    if not marks or not sources or any(_OWN_NUMBERS.search(source.text) for source in sources):
        return None
    if len(sources) == 1 and "\n\n" in sources[0].text.strip():
        return None
    by_number = {source.id: source for source in sources if source.id.isdecimal()}
    by_number = by_number or {str(at): source for at, source in enumerate(sources, start=1)}
    numbers = [number for mark in marks for number in re.findall(r"\d+", mark[0])]
    named = [by_number[n] for n in numbers] if set(numbers) <= by_number.keys() else []
    return Cited(marks[-1].start(), marks[-1].start() + len(marks[-1][0].rstrip()), named, True)


def _by_name(statement: Statement, sources: Sequence[Source]) -> Cited | None:
    if not (ANY.attributions.search(statement.text) or ANY.reporting_verbs.search(statement.text)):
        return None
    for source in sorted(sources, key=lambda source: -len(source.id)):
        words = re.findall(r"[^\W_]+", re.sub(r"\.\w{2,4}$", "", source.id))
        name = rf"{_ARTICLE}?{'.'.join(words)}(?:\.\w{{2,4}})?"
        pattern = (
            rf"\b{ANY.attributions.pattern} {name}\b,?"
            rf"|^{name} {ANY.reporting_verbs.pattern} {WORDING.that.pattern}\b"
        )
        is_name = len("".join(words)) >= _SHORTEST_NAME and not source.id.isdecimal()
        if is_name and (found := re.search(pattern, statement.text, re.IGNORECASE)):
            return Cited(*found.span(), [source], False)
    return None
