"""Removes the words that only frame a statement: "However," or "according to passage 2"."""

import re

from groundwire_shared.lang import ANY
from groundwire_shared.text.aligned import AlignedText


def _pattern(source: str) -> re.Pattern[str]:
    """A space matches a space, and a line break only lays the pattern out."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


_NUMBERED = rf"{ANY.numbered_sources.pattern} ?\d+"
_SOURCES = rf"""(?:{ANY.determiners.pattern} |l['’])?(?:{ANY.source_adjectives.pattern} ){{0,3}}
    {ANY.source_nouns.pattern}(?: \d+(?:(?:,|, and| and| &| et) (?:passage )?\d+)*)?
    (?: {ANY.source_adjectives.pattern})?(?: in (?:the )?(?:\w+ )?passages?(?: \d)?)?"""
_OPENING = _pattern(rf"""^(?:
    (?:{ANY.connectives.pattern}|{_NUMBERED}|(?:{ANY.attributions.pattern}|from) {_SOURCES}
    |the answer(?: to (?:the|your|this) question(?: "[^"]*")?)? is) ?[,:!—–] *(?:but |mais )?
    |(?:{_SOURCES} (?:also )?{ANY.reporting_verbs.pattern}|{ANY.remarks.pattern})
    [ ](?:that |que |qu['’])
    |{ANY.enumerators.pattern} \d(?: ?[:.–-] +|$| (?=\())
    |[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]+ +(?=\w))+""")
_CITATION = _pattern(rf"""
    (?<! is)(?<! are),? {ANY.attributions.pattern} {_SOURCES}(?=[.,]|$)
    | ?[(\[](?:[\w ]{{0,20}}:? )?{_NUMBERED}[^()\[\]]{{0,30}}[)\]]
    | ?[(\[]source ?:[^()\[\]]{{0,80}}[)\]]""")


def without_framing(statement: AlignedText) -> AlignedText:
    return statement.without(_OPENING).without(_CITATION).strip()
