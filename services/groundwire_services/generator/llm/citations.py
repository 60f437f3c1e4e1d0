"""Checks and cleans the citations, links and titles of an answer that a language model wrote."""

import re
from collections.abc import Sequence
from xml.sax.saxutils import unescape

from groundwire_contracts.internal.chunks import Citation, Passage
from groundwire_shared.text.links import invented_links, without_invented_links
from groundwire_shared.text.prohibitions import forbids
from groundwire_shared.text.quotable import quotables
from groundwire_shared.text.words import terms_of

_CODE_OR_MARKS = re.compile(
    r"(?s)```.*?```|`[^`\n]*`| ?(?P<marks>(?:\[\d{1,4}(?:, ?\d{1,4})*\])+)(?![(:])"
)
_TITLE = re.compile(r"(?m)^[ >]*(?:#+ .*|\*\*[^*\n]+\*\*:?|\S+(?: \S+)?:)[ ]*$")
_MIN_OVERLAP = 0.5
"""The share of a line's terms that the answer has to hold."""


def faults_in(answer: str, passages: Sequence[Passage]) -> list[str]:
    """What the model has to correct in its answer's citations and links."""
    cited = _cited(answer)
    faults = [f"There is no passage {n}." for n in cited if not 1 <= n <= len(passages)]
    links = invented_links(unescape(answer), _evidence(passages))
    faults += [f"No passage has the address {address}." for address in links]
    return faults + ([] if cited else ["It cites no passage. Cite as in [1]."])


def clean_answer(answer: str, passages: Sequence[Passage]) -> tuple[str, list[Citation]]:
    """The answer and its citations, renumbered, without invented links, marks or titles."""
    evidence = _evidence(passages)
    answer = _without_own_titles(without_invented_links(unescape(answer), evidence), evidence)
    cited = [number for number in _cited(answer) if 1 <= number <= len(passages)]

    def renumbered(found: re.Match[str]) -> str:
        if not found["marks"]:
            return found[0]
        marks = "".join(f"[{cited.index(n) + 1}]" for n in _numbers(found["marks"]) if n in cited)
        return marks and f" {marks}"

    answer = _CODE_OR_MARKS.sub(renumbered, answer).strip()
    return answer, [_citation(answer, passages[n - 1]) for n in cited]


def _without_own_titles(answer: str, evidence: str) -> str:
    """The answer without titles that add words, since a title is not checked as a claim."""
    known = set(terms_of(evidence))

    def kept(title: re.Match[str]) -> str:
        is_known = set(terms_of(_CODE_OR_MARKS.sub("", title[0]))) <= known
        is_code = answer.count("```", 0, title.start()) % 2
        return title[0] if is_known or is_code or forbids(title[0]) else ""

    return _TITLE.sub(kept, answer)


def _citation(answer: str, passage: Passage) -> Citation:
    """A citation from the first to the last line of the passage whose words the answer uses."""
    answer_terms, parts = set(terms_of(answer)), quotables(passage)
    terms = [(part, set(terms_of(part.text))) for part in parts]
    used = [p for p, own in terms if len(own & answer_terms) >= _MIN_OVERLAP * len(own) > 0]
    start, end = (used[0].start, used[-1].end) if used else (0, len(passage.text))
    return Citation(passage=passage, start=start, end=end)


def _cited(answer: str) -> list[int]:
    marks = " ".join(found["marks"] or "" for found in _CODE_OR_MARKS.finditer(answer))
    return _numbers(marks)


def _numbers(marks: str) -> list[int]:
    return list(dict.fromkeys(map(int, re.findall(r"\d+", marks))))


def _evidence(passages: Sequence[Passage]) -> str:
    return "\n".join(passage.in_context for passage in passages)
