"""Finds the ids, amounts, dates and recipients among a call's arguments, by key and by shape."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from email.utils import getaddresses

from groundwire_contracts.requests import ToolCall
from groundwire_contracts.results import ArgumentKind
from groundwire_services.verifier.arguments.wording import KEYS
from groundwire_services.verifier.records.spoken import spoken
from groundwire_services.verifier.sources.stated import as_amount
from groundwire_shared.lang import Phrases, main_language
from groundwire_shared.quantities import Value, find_values
from groundwire_shared.quantities.identifiers import find_identifiers, phone_digits
from groundwire_shared.quantities.values import Date, Number
from groundwire_shared.text.json_tree import Node, read_json, spoken_key

_NUMBER = re.compile(r"-?\d{1,18}(?:\.\d{1,18})?")
_OPERAND = re.compile(r"\d{1,18}(?:\.\d{1,18})?")
_EXPRESSION = re.compile(r"(?=.*(?:[+*(]|\s[-/]))[ (-]*\d[\d .()+*/-]*[\d)] *")
_CONSTANTS = {52, 60, 100, 360, 365, 1000, 1024, 3600}
_LARGEST_FACTOR = 31
"""An operand up to this is taken for a count, a rate or a constant, and is not checked."""
_TOKEN = re.compile(r"[#@+]?[^\W_][\w:/.@|-]{0,127}")
_SPACED_CODE = re.compile(r"[A-Z\d]{1,8}(?: [A-Z\d]{1,12}){1,8}")
# What is an id under any key: NW-39001, a UUID, or a prefix with random characters.
_PLAIN_CODE = re.compile(
    r"#?(?![A-Za-z_-]+(?:19|20)\d\d$)(?=(?:\D*\d){4})[A-Za-z][A-Za-z\d]*(?:[-_][A-Za-z\d]+)*"
    r"|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}"
    r"|[a-z]{2,8}_(?=\w*\d)(?=\w*[A-Z])[A-Za-z\d]{12,}"
)
_ISO_DATE = re.compile(r"\d{4}-[01]\d-[0-3]\d(?:[T ][\d:.Z+-]+)?")
_LONGEST_VALUE = 130
_SHORTEST_WORD_CODE = 5
_MOST_NAME_WORDS = 6


@dataclass(frozen=True)
class Argument:
    """A value that needs a source."""

    path: str
    text: str
    kind: ArgumentKind
    readings: tuple[Value, ...] = ()
    """For an amount or a date, what it may mean: 2000 may be in cents."""
    is_money: bool = False
    is_mention: bool = False
    """Whether it only looks like an id, as a code in free text does."""


@dataclass(frozen=True)
class ReadCall:
    """What the rules use of a call."""

    arguments: list[Argument]
    counts: list[int]
    """Its whole numbers and the lengths of its lists, by which a price may be multiplied."""


def read_arguments(call: ToolCall) -> ReadCall | None:
    """None if the arguments are meant to be JSON, and are not."""
    documents = read_json(call.arguments)
    if call.arguments.lstrip().startswith("{") and not (documents and _is_whole(call.arguments)):
        return None
    if documents is None:
        return ReadCall(list(_mentions("", call.arguments)), [])
    nodes = [each for document in documents for each in _walk(document, "", ())]
    scalars = [(path, keys, n.value) for path, keys, n in nodes if isinstance(n.value, str)]
    currencies = (text for _, keys, text in scalars if keys[-1:] == ("currency",))
    tool = spoken_key(call.name)
    has_money = any(KEYS.money.search(key) for _, keys, _ in scalars for key in keys[-1:])
    is_sending = KEYS.sending.search(tool) or (has_money and KEYS.moving.search(tool))
    reader = _Reader(bool(is_sending), bool(KEYS.money.search(tool)), next(currencies, ""))
    found = [each for path, keys, text in scalars for each in reader.read(path, keys, text.strip())]
    counts = [len(node.children) for *_, node in nodes if node.kind == "array"]
    others = {each.path for each in found if each.is_money or each.kind != "amount"}
    numbers = (text for path, _, text in scalars if path not in others)
    counts += (int(text) for text in numbers if text.isdecimal() and len(text) < 3)
    return ReadCall(list(dict.fromkeys(found)), counts)


def _is_whole(arguments: str) -> bool:
    """`read_json` also takes a text that was cut short, in which 500 may have become 50."""
    try:
        json.loads(arguments, strict=False)
    except ValueError:
        return False
    return True


def _walk(
    node: Node, path: str, keys: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...], Node]]:
    """Each node with its path, and with the keys above it as words."""
    if str(node.value).startswith("{") and (nested := read_json(str(node.value))):
        node = nested[0]  # JSON in a string
    yield path, keys, node
    for at, child in enumerate(node.children):
        if node.kind == "array":
            yield from _walk(child, f"{path}[{at}]", keys)
        else:
            own = f"{path}.{child.key}" if path else child.key
            yield from _walk(child, own, (*keys, spoken_key(child.key)))


@dataclass(frozen=True)
class _Reader:
    """Tells the kind of each value of one call."""

    is_sending: bool
    """Whether the call sends a message or money, so that `to` is a recipient."""
    is_paying: bool
    """Whether the tool is named for money, so that a number with no telling key is an amount."""
    currency: str

    def read(self, path: str, keys: tuple[str, ...], text: str) -> list[Argument]:
        parent, key = ("", "", *keys)[-2:]
        key = parent if key in ("value", "name") and self._is_telling(parent) else key
        key = "amount" if self.is_paying and key in ("", "value") else key
        if not text or text in KEYS.placeholders:
            return []
        if recipients := _addresses(path, text):
            return recipients
        if len(text) > _LONGEST_VALUE:
            return list(_mentions(path, text))
        if KEYS.made_up.search(key):
            return []
        if _is_headed_by(KEYS.ids, key):
            return [Argument(path, each.strip(), "id") for each in text.split(",") if each.strip()]
        if single := self._single(Argument(path, text, "id"), key):
            return [single]
        if _EXPRESSION.fullmatch(text) and not phone_digits(text):
            return list(_operands(path, text))
        return list(_mentions(path, text))

    def _is_telling(self, key: str) -> bool:
        return bool(KEYS.money.search(key)) or key in KEYS.totals or self._is_recipient(key)

    def _is_recipient(self, key: str) -> bool:
        key = key.removesuffix(" name")
        return key.rpartition(" ")[2] in KEYS.recipients or (
            self.is_sending and key in KEYS.destinations
        )

    def _single(self, found: Argument, key: str) -> Argument | None:
        """The argument, if its whole text is one value."""
        text = found.text
        is_token = bool(_TOKEN.fullmatch(text) or _SPACED_CODE.fullmatch(text))
        if (day := _date_of(key, text)) or _ISO_DATE.fullmatch(text):  # Perhaps February 30.
            return replace(found, kind="date", readings=(day,) if day else ())
        is_phone = KEYS.phones.search(key) or (text[0] == "+" and text[1:2].isdigit())
        if is_phone and (phone_digits(text) or phone_digits(re.sub(r"\D", "", text))):
            return replace(found, kind="recipient")
        if self._is_recipient(key) and len(text.split()) <= _MOST_NAME_WORDS:
            return replace(found, kind="recipient")
        if is_token and _is_code(key, text):
            return found
        if amount := self._amount(found, key):
            return amount
        return found if _PLAIN_CODE.fullmatch(text) else None

    def _amount(self, found: Argument, key: str) -> Argument | None:
        is_plain = bool(_NUMBER.fullmatch(found.text))
        said = spoken(key, found.text, self.currency)[1] if is_plain else found.text
        values = map(as_amount, find_values(said, "en" if is_plain else main_language()))
        numbers = tuple(value for value in values if isinstance(value, Number))
        if not numbers or not (is_plain or numbers[0].text == said):
            return None
        dimensions = {unit.dimension for unit in numbers[0].units}
        is_setting = key.rpartition(" ")[2] in KEYS.not_amounts or bool(re.match(r"num\w* ", key))
        is_named = KEYS.money.search(key) or key.rpartition(" ")[2] in KEYS.totals
        is_money = "money" in dimensions or bool(is_named and not dimensions)
        is_measure = is_named or KEYS.quantities.search(key) or dimensions & {"mass", "volume"}
        # Nobody asks for none of something, or for "1" of it.
        is_implied = numbers[0].amount in ((0,) if is_money else (0, 1))
        if is_setting or is_implied or not (is_money or is_measure):
            return None
        return replace(found, kind="amount", readings=numbers, is_money=is_money)


def _is_headed_by(words: Phrases, key: str) -> bool:
    """Whether the key's noun is one of these. It is last in English, and first in French."""
    first, *rest = key.split() or [""]
    return (rest[-1] if rest else first) in words or (first in words and first in KEYS.first_nouns)


def _is_code(key: str, text: str) -> bool:
    """Whether a value under a key such as `code` is no country's code, sort order or count."""
    if not _is_headed_by(KEYS.codes, key) or key.startswith(("number of", "page", "line")):
        return False
    if any(map(str.isdigit, text)):
        return len(text) > 1
    return (
        len(text) >= _SHORTEST_WORD_CODE
        and text.isupper()
        and not _is_headed_by(KEYS.only_with_digits, key)
    )


def _addresses(path: str, text: str) -> list[Argument]:
    """The e-mail addresses of a value that is a list of them, with or without names."""
    if "@" not in text or "\n" in text:
        return []
    listed = [address for _, address in getaddresses([text.replace(";", ",").rstrip(", ")])]
    found = [value.text for value in find_values(text) if value.kind == "email"]
    return [Argument(path, each, "recipient") for each in found] if found == listed else []


def _date_of(key: str, text: str) -> Date | None:
    """The day that a value names, if it says nothing but that day and its time."""
    said = spoken(key, text, "")[1]
    values = find_values(said, main_language() if said == text else "en")
    days = [value for value in values if isinstance(value, Date) and "day" in value.readings[0]]
    if len(days) != 1:
        return None
    if said != text:
        return days[0] if "year" in days[0].readings[0] else None
    return days[0] if sum(len(value.text) for value in values) >= 0.7 * len(text) else None


def _operands(path: str, expression: str) -> Iterator[Argument]:
    for operand in _OPERAND.findall(expression):
        numbers = tuple(map(as_amount, find_values(operand, "en")))
        if numbers and float(operand) > _LARGEST_FACTOR and float(operand) not in _CONSTANTS:
            yield Argument(path, operand, "amount", numbers)


def _mentions(path: str, text: str) -> Iterator[Argument]:
    for code in find_identifiers(text):
        if sum(map(str.isdigit, code.text)) >= 3 and any(map(str.isalpha, code.text)):
            yield Argument(path, code.text, "id", is_mention=True)
