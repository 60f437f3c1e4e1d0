"""Finds sentences about a sibling of a claim's subject: plan B for plan A, or another route."""

import re
from collections.abc import Iterator

from groundwire_services.verifier.sources.index import SourceIndex
from groundwire_services.verifier.wording import WORDING
from groundwire_shared.lang import ANY, by_language
from groundwire_shared.quantities.calendar_names import MONTH_NUMBERS
from groundwire_shared.text.words import term_of

_DESIGNATOR = re.compile(
    r"(?<![\w-])(?=(?P<noun>[^\W\d]{3,}) #?"
    r"(?P<code>[A-Z]\d{0,2}|[A-Z]{1,4}-?\d+|v?\d+(?:\.\d+)*[A-Za-z]?)(?![\w%]|[,.:/'’-]\w))"
)
_ROUTE = by_language(
    lambda: re.compile(
        rf"\b{WORDING.route_from.pattern} (?P<origin>[A-Z]\w+(?: [A-Z]\w+)?) "
        rf"{WORDING.route_to.pattern} (?P<end>[A-Z]\w+)"
    )
)
_YEAR = re.compile(r"(?:1[89]|20)\d\d")
_MOST_READ = 2000


def about_siblings(claim: str, index: SourceIndex) -> set[int]:
    """The positions of sentences with the claim's noun and another code, if any has its code."""
    others: set[int] = set()
    wanted: dict[str, set[str]] = {}
    for noun, code, _ in _designators(claim):
        wanted.setdefault(noun, set()).add(code)
    for noun, codes in wanted.items():
        term = term_of(noun) or term_of(min(codes).split()[0]) or ""
        found = {
            at: own
            for at in index.postings.get(term, [])[:_MOST_READ]
            if (passage := index.passages[at]).kind == "prose"
            and (own := _codes(noun, passage.text) or _codes(noun, passage.topic))
        }
        if codes <= {code for own in found.values() for code in own}:
            others.update(at for at, own in found.items() if codes.isdisjoint(own))
    return others


def _codes(noun: str, text: str) -> set[str]:
    return {code for own, code, is_sure in _designators(text) if own == noun and is_sure}


def _designators(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each noun with its code, and whether the code is surely a name, unlike "20" in "costs 20"."""
    for found in _DESIGNATOR.finditer(text):
        noun, code = found["noun"], found["code"]
        is_date = bool(_YEAR.fullmatch(code)) or noun.lower() in MONTH_NUMBERS
        if term_of(noun) and not is_date and code not in ANY.first_person:
            is_sure = noun[0].isupper() or code[0].isalpha() or noun in ANY.numbered_things
            yield noun.lower(), code, is_sure
    for route in _ROUTE.finditer(text):
        yield "from", f"{route['origin']} {route['end']}", True
