"""Part numbers, versions and phone numbers: digits that name something and count nothing."""

import re
from collections.abc import Iterator

from groundwire_shared.lang import by_language

from .patterns import SPACE, WORD_END
from .units import CURRENCY_SIGN
from .values import Value
from .wording import NUMBERS

_GAP = rf"(?:{SPACE}|[-.])"
_PHONE = re.compile(
    r"(?:(?=\+)|(?<![\w.,+$€£-]))(?:"
    rf"\+\d{{1,3}}(?:{_GAP}?\(\d{{1,4}}\))?(?:{_GAP}?\d){{7,12}}"
    rf"|(?:1{_GAP})?(?:\(\d{{3}}\){_GAP}?\d{{3}}{_GAP}|\d{{3}}{_GAP}\d{{3}}{_GAP})\d{{4}}"
    rf"|0\d(?:{_GAP}?\d){{8,9}}"
    r"|\d{3}-(?:0\d{3}|\d{3}[1-9])"  # but "500-1000" is a range
    r")(?!\w|[-.,]\d)"
)
_TOKEN = re.compile(r"(?<![^\W_])[A-Za-z0-9]++(?:(?:[-‑_]|(?<=\d)\.(?=\d))[A-Za-z0-9]++)*+")
_ENDS_WORD = re.compile(WORD_END)
_WORDY_TAIL = re.compile(r"(?:-[A-Z]?[a-z]{2,})+$")
_CODE = re.compile(
    r"[A-Za-z]+\d.*"  # A10, v2.5.1
    r"|(?:[A-Z][A-Za-z]*|[a-z]{2,3})(?:[-‑_][A-Z]+)*[-‑_][A-Z]*\d.*"  # FX-2041
    r"|(?=.{5})\d+-?[A-Z]+-?\d.*"  # 1Z999AA1
    r"|\d{1,3}(?:\.\d{1,3}){2,3}"  # 2.5.1
    r"|0\d{3,}|\d+(?:-\d+){3,}|\d{3,}(?:-\d+){2}"  # 00412, 978-2-07-036002-4
)
# These look like codes, but a source may just as well say them in other words.
_NOT_A_CODE = by_language(
    lambda: re.compile(
        rf"(?i:{NUMBERS['any'].not_codes.pattern})-.*"
        r"|[QT][1-4]|H[12]|FY-?\d+|CO2|H2O|O2|[BP]2[BCP]|[ck]?m[23]|[xX]\d{1,2}"
        rf"|{CURRENCY_SIGN}[\d.]+[a-zA-Z]{{0,2}}|[1-9]\d{{0,2}}(?:\.\d{{3}})+"
    )
)
_LONGEST = 64
_PHONE_DIGITS = 7


def find_identifiers(text: str) -> Iterator[Value]:
    """Phone numbers, then codes. Of two that overlap, the caller keeps the first."""
    for match in _PHONE.finditer(text):
        yield Value("identifier", *match.span(), match[0])
    for match in _TOKEN.finditer(text):
        if match[0].isalpha() or len(match[0]) > _LONGEST:
            continue
        code = _WORDY_TAIL.sub("", match[0])  # "A10-based"
        end = match.start() + len(code)
        if (
            _CODE.fullmatch(code)
            and not _NOT_A_CODE.fullmatch(code)
            and _ENDS_WORD.match(text, end)
        ):
            yield Value("identifier", match.start(), end, code)


def phone_digits(identifier: str) -> str | None:
    """The digits that stay the same when the number is dialled from abroad."""
    digits = re.sub(r"\D", "", identifier.replace("(0)", "")).lstrip("0")
    plain = identifier.isdecimal() and len(digits) >= _PHONE_DIGITS
    return digits if digits and (plain or _PHONE.fullmatch(identifier)) else None


def code_parts(identifier: str) -> list[str]:
    """An identifier's runs of letters and of digits, without the "v" of a version."""
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"^v(?=\d+\.)", "", identifier.lower()))


def same_identifier(one: str, other: str) -> bool:
    first, second = phone_digits(one), phone_digits(other)
    if first and second:
        return first.endswith(second) or second.endswith(first)
    return code_parts(one) == code_parts(other)


def similar_shape(one: str, other: str) -> bool:
    """Whether two identifiers look like the same kind of code."""
    phones = bool(phone_digits(one)), bool(phone_digits(other))
    if any(phones):
        return all(phones)
    first, second = code_parts(one), code_parts(other)
    if first[:1] == second[:1] or all(part.isdigit() for part in first + second):
        return True
    return len(first) == len(second) and all(
        a.isdigit() == b.isdigit() and abs(len(a) - len(b)) <= 1
        for a, b in zip(first, second, strict=True)
    )
