"""Puts the subject of the sentence before in the place of an opening pronoun.

A wrong guess would raise a false alarm, so a pronoun stays wherever it could mean something else.
"""

import re

from groundwire_services.extractor.grammar import AUXILIARY, DETERMINER, NAME
from groundwire_shared.lang import ANY
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.words import term_of

_PRONOUN = re.compile(r"(he|she|it|il|elle|they|ils|elles) (?=\w)", re.IGNORECASE)
_IMPERSONAL = re.compile(
    r"it (?:\w+ ){1,4}(?:to|that|whether|if)\b|it (?:takes|seems|depends)"
    r"|il (?:n['’]|ne )?(?:y a|faut|s['’]agit|existe|suffit|convient|reste"
    r"|est \w+ (?:de|d['’]|que))",
    re.IGNORECASE,
)
_VERB = rf"(?:{AUXILIARY}|a|[a-zé]+(?:s|ed))\b"
_NAMED_SUBJECT = re.compile(rf"(?P<subject>{NAME})(?:,[^,]+,)? (?:also )?{_VERB}")
_DESCRIBED_SUBJECT = re.compile(
    rf"(?P<subject>(?:The |This |Le |La |Les |L['’])(?:[\w-]+ ){{0,2}}?[\w-]+) {_VERB}"
)
_ASKED_SUBJECT = re.compile(rf"(?:[\w ]+? )??(?i:{AUXILIARY}) (?P<subject>(?:the )?{NAME})")


def opens_with_pronoun(statement: str) -> bool:
    return bool(ANY.back_references.match(statement))


def resolve_pronoun(statement: AlignedText, previous: str) -> AlignedText:
    pronoun = _PRONOUN.match(statement.text)
    if not pronoun or _IMPERSONAL.match(statement.text):
        return statement
    subject = _only_candidate(previous, pronoun[1].lower())
    if not subject:
        return statement
    # The subject stands where the pronoun stood, so a fault in it is marked there.
    origins = statement.origins[: pronoun.end(1)] + (None,) * len(subject)
    return AlignedText.join(
        [AlignedText(subject, origins[: len(subject)]), statement[pronoun.end(1) :]]
    )


def _only_candidate(sentence: str, pronoun: str) -> str | None:
    if sentence.endswith("?"):
        found = _ASKED_SUBJECT.match(sentence)
    else:
        found = _DESCRIBED_SUBJECT.match(sentence) or _NAMED_SUBJECT.match(sentence)
    if not found or not term_of(found["subject"].split()[-1]):
        return None
    subject, rest = found["subject"], sentence[found.end() :]
    if subject.endswith("s") != (pronoun in ("they", "ils", "elles")) and " " not in subject:
        return None
    if pronoun in ("he", "she"):
        rival = re.search(r"(?<!\bin)(?<!\bat)(?<!\bof) [A-Z]|\b(?:his|her) ", rest)
    elif re.match(r" an? ", rest) and found[0].endswith(" is"):  # "X is a cafe": one thing
        rival = None
    else:
        rival = re.search(rf"\b{DETERMINER} |\bl['’]", rest)
    if pronoun in ("they", "ils", "elles") and not subject.endswith("s"):
        return None
    return None if rival else subject
