"""Looks for an id or a recipient in what was given. These are copied, and never worked out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from groundwire_contracts.internal.messages import Message
from groundwire_contracts.results import Evidence
from groundwire_services.verifier.arguments.given import Given, Ruling, Text, found_in
from groundwire_services.verifier.arguments.reading import Argument
from groundwire_services.verifier.sources.passages import quote_of
from groundwire_shared.quantities.identifiers import code_parts, phone_digits
from groundwire_shared.quantities.patterns import fold

_START = r"(?:(?<![^\W_])(?<![^\W_]_)|(?<=\\[nrt]))"
_GAP = r"(?:[-‑–_./:#| \u00a0\u202f]|\\/)"
_PHONE_GAP = r"[-.() \u00a0\u202f]{0,2}"
_ENDS_CODE = r"(?!_?[^\W_]|\.\d|[-‑][^\W\d_]*\d)"
_NATIONAL_DIGITS = 9
_TELLING_DIGITS = 4
"""From this length, the digits of an id stand for it without its prefix."""
_GROUPED_FROM = 12
"""From this length, an id may be written in groups, as an IBAN is."""
_QUOTED_AROUND = 40


def verify_identifier(argument: Argument, given: Given) -> Ruling | None:
    """None for a mention that is not shaped like any id of the conversation, such as `SHA256`."""
    trusted = given.by("user", "result", "source")
    if found := _find(argument, trusted):
        return found_in(*found)
    if argument.kind == "recipient" and (found := _find_name(argument.text, trusted)):
        return found_in(*found)
    if argument.is_mention and not any(_matches(_shape_of(argument.text), trusted)):
        return None
    if found := _find(argument, given.by("assistant")):
        # Many applications keep the replies of earlier turns, and drop the results behind them.
        reason = Message.of("arguments.own_words", value=argument.text)
        return Ruling("unsupported" if given.calls else "unchecked", reason, [found[1]])
    return Ruling(
        "unsupported", Message.of(f"arguments.unknown_{argument.kind}", value=argument.text)
    )


def pattern_for(identifier: str) -> str:
    """Matches the id as a whole, in any case and with any separators."""
    if identifier.isdecimal():
        # Not a part of a price, a date or a time. "NW-39001" does give the order 39001.
        before = r"(?<!\d)" if len(identifier) >= _TELLING_DIGITS else _START
        digits = " ?".join(identifier) if len(identifier) >= _GROUPED_FROM else identifier
        return rf"{before}(?<![$€£])(?<!\d[-.:]){digits}(?![^\W_]|[-.:]\d)"
    within = " ?" if len(identifier) >= _GROUPED_FROM else ""
    parts = [within.join(map(_character, part)) for part in code_parts(identifier)]
    return _START + f"{_GAP}?".join(parts) + _ENDS_CODE


def _find(argument: Argument, texts: Sequence[Text]) -> tuple[Text, Evidence] | None:
    for patterns in _ways_to_give(argument):
        found = [next(_matches(pattern, texts), None) for pattern in patterns]
        if all(found) and found[0]:
            text, match = found[0]
            return text, _quote(text, match)
    return None


def _find_name(name: str, texts: Sequence[Text]) -> tuple[Text, Evidence] | None:
    """A sentence or a record with all the words of a name, in any order, accented or not."""
    if not (wanted := set(fold(name).replace(",", " ").split())) or "@" in name:
        return None
    for text in (text for text in texts if not text.repeats(name)):
        seen: dict[object, set[str]] = defaultdict(set)
        for passage in text.passages:
            words = seen[passage.record or passage.start]
            words.update(re.findall(r"[^\W\d_]+(?:[-'][^\W\d_]+)*", fold(passage.text)))
            if wanted <= words:
                return text, passage.as_evidence()
    return None


def _character(character: str) -> str:
    """Matches a letter or a digit, which JSON may have escaped."""
    return character if character.isascii() else rf"(?:{character}|\\u{ord(character):04x})"


def _ways_to_give(argument: Argument) -> Iterator[list[str]]:
    """Lists of patterns. The value is given if all the patterns of one list match."""
    value = argument.text
    parts, digits = code_parts(value), re.sub(r"\D", "", value)
    if "@" in value[1:]:
        yield [rf"(?:(?<![\w.+%-])|(?<=\\[nrt])){re.escape(value)}(?![\w-]|\.(?-i:[a-z]))"]
        return
    if not parts:
        yield [re.escape(value)]
        return
    yield [pattern_for(value)]
    if argument.kind == "recipient" and all(map(str.isdigit, parts)) and phone_digits(digits):
        # One side may have a country code that the other lacks.
        yield [_PHONE_GAP.join(digits.lstrip("0")[-_NATIONAL_DIGITS:]) + r"(?!\d)"]
    elif len(parts) == 2 and parts[1] == digits and len(digits) >= _TELLING_DIGITS:
        # "Order 39001", where orders are known to be written as NW-12345.
        alone = rf"(?<![\w$€£.:-]){digits}{_ENDS_CODE}"
        yield [alone, rf"{_START}{re.escape(parts[0])}(?:[-‑_]|\d)"]


def _matches(pattern: str, texts: Sequence[Text]) -> Iterator[tuple[Text, re.Match[str]]]:
    compiled = re.compile(pattern, re.IGNORECASE)
    for text in texts:
        for match in compiled.finditer(text.source.text):
            if not text.repeats(match[0]):
                yield text, match


def _shape_of(identifier: str) -> str:
    """Matches the ids with the same prefix, and the same number of digits in the same places."""
    return _START + re.sub(r"\d", r"\\d", re.escape(identifier)) + _ENDS_CODE


def _quote(text: Text, match: re.Match[str]) -> Evidence:
    """The match, with the words beside it as far as the next comma or line."""
    whole, (start, end) = text.source.text, match.span()
    before = re.split(r"[,\n{\[]|\. ", whole[max(0, start - _QUOTED_AROUND) : start])[-1]
    after = re.split(r"[,\n}\]]|\. ", whole[end : end + _QUOTED_AROUND])[0]
    if len(before) == _QUOTED_AROUND:
        before = before.partition(" ")[2]
    if len(after) == _QUOTED_AROUND:
        after = after.rpartition(" ")[0]
    return quote_of(text.source, start - len(before.lstrip()), end + len(after.rstrip()))
