"""Amounts written in words. text2num does the arithmetic; this decides what is a number at all."""

import re
from collections.abc import Iterator
from decimal import Decimal

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from .numerals import Numeral, fraction, last_place, scale_after
from .patterns import SPACE, WORD_END, WORD_START, cue, fold, lead_up, plural_follows
from .units import unit_after
from .values import Language

_WORDS: dict[Language, str] = {
    "en": "zero|one|two|three|ten(?:th)?|eleven(?:th)?|twelve|five|eighth?|nine"
    "|(?:four|six|seven)(?:th)?|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|first|second|third|fifth|ninth|twelfth",
    "fr": "zéro|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|(?:on|dou|trei|quator|quin|sei)"
    "z(?:e|ième)|vingts?|(?:tre|quara|cinqua|soixa|septa|huita|nona)nt(?:e|ième)|cents?|mille"
    "|premi(?:er|ère)|(?:un|deux|trois|quatr|cinqu|six|sept|huit|neuv|dix|vingt|cent)ième",
}
_LATER_WORDS: dict[Language, str] = {
    "en": "hundred|thousand|[mb]illion|and|point",
    "fr": "milli(?:on|ard)s?|et|virgule",
}
_SHARES: dict[Language, str] = {
    "en": r"(?:(?:a|one|two|three|four)[- ](?:third|quarter|fifth)s?(?= of\b)"
    r"|(?:two|three)-(?:third|quarter)s|two thirds|one[- ]half|one-(?:third|quarter|fifth)"
    r"|half(?: an?(?= )|(?= (?:of|the|their|its)\b|-hour|-mile|[.,;]|$)))",
    "fr": r"(?:moitié|(?:un|deux|trois) (?:tiers|quarts?)(?= d[eu'’])|(?:une? )?demi(?=-))",
}
_RUN = {
    language: re.compile(
        rf"{WORD_START}(?:(?P<share>{_SHARES[language]})|a(?= (?:dozen|[mb]illion|trillion))"
        rf"|(?:{words}|a(?= hundred| thousand))"
        rf"(?:(?:{SPACE}|-)(?:{words}|{_LATER_WORDS[language]}){WORD_END}){{0,11}}){WORD_END}",
        re.IGNORECASE,
    )
    for language, words in _WORDS.items()
}
_NUMERATORS = {"two": 2, "deux": 2, "three": 3, "trois": 3, "four": 4}
_DENOMINATORS = {"third": 3, "tiers": 3, "quart": 4, "fifth": 5}
_WORD = re.compile(r"\w+")
_DIGITS = re.compile(r"(\d+(?:[.,]\d+)?)([^\W\d]*)")
_LARGE_SCALE = re.compile(r"[mb]illi")
_AND_A_HALF = re.compile(r"[- ]and[- ]a[- ]half\b")

_PART_OF_A_WHOLE = cue(r"first|second|1st|2nd|other|last|latter|back|front|top|bottom|the|and a")
_BEFORE_A_RANK = cue(
    r"the|his|her|its|their|our|my|your|\w+'s|finish(?:ed|ing)?|ranked|placed|came"
    r"|le|la|son|sa|leur|au|du"
)
_NOT_A_RANK = re.compile(r"[- ](?:part(?:y|ies)|hand|aid|lady|ministre|minister)\b", re.IGNORECASE)
_ARTICLES = {"one", "un", "une"}


def find_number_words(text: str, language: Language) -> Iterator[Numeral]:
    position = 0
    while run := _RUN[language].search(text, position):
        numeral = _read_share(run) if run["share"] else _read_run(run, language)
        position = numeral.end if numeral else run.end()
        if numeral and _is_meant_as_number(numeral, text, language):
            if half := _AND_A_HALF.match(text, numeral.end):
                position = half.end()
                numeral = fraction(numeral.start, position, numeral.amount + Decimal("0.5"))
            yield numeral


def _read_share(run: re.Match[str]) -> Numeral | None:
    words = fold(run[0])
    if words.startswith("half") and _PART_OF_A_WHOLE.search(lead_up(run.string, run.start())):
        return None
    numerator = next((n for word, n in _NUMERATORS.items() if words.startswith(word)), 1)
    denominator = next((n for word, n in _DENOMINATORS.items() if word in words), 2)
    return fraction(*run.span(), Decimal(numerator) / denominator)


def _read_run(run: re.Match[str], language: Language) -> Numeral | None:
    """The longest beginning of the run that is one number: "five" in "five and six"."""
    words = list(_WORD.finditer(run.string, *run.span()))
    spelled = ["one" if word[0] in ("a", "A") else word[0].lower() for word in words]
    for count in range(len(words), 0, -1):
        *leading, last = spelled[:count]
        # A closing "million" is left to be read as a scale, since it sets the precision.
        if _LARGE_SCALE.match(last) or (last == "second" and _is_a_duration(words[count - 1])):
            continue
        digits = _DIGITS.fullmatch(alpha2digit(" ".join([*leading, last]), language, 0))
        if digits:
            amount = Decimal(digits[1].replace(",", "."))
            end = words[count - 1].end()
            numeral = Numeral(run.start(), end, amount, last_place(amount))
            return numeral._replace(form="ordinal") if digits[2] else numeral
    return None


def _is_a_duration(second: re.Match[str]) -> bool:
    """Tells "a thirty-second clip" from "the thirty-second president"."""
    return bool(re.search(r"\ban? \w+[- ]$", lead_up(second.string, second.start())))


def _is_meant_as_number(numeral: Numeral, text: str, language: Language) -> bool:
    word = fold(text[numeral.start : numeral.end])
    if numeral.form == "ordinal":
        if _NOT_A_RANK.match(text, numeral.end):
            return False
        # "First, ...", "at first" and "a second chance" rank nothing.
        return numeral.amount > 3 or bool(_BEFORE_A_RANK.search(lead_up(text, numeral.start)))
    if word in ("cent", "cents") and re.search(r"(?:pour|\d) $", lead_up(text, numeral.start)):
        return False
    if word not in _ARTICLES and word != "neuf":
        return True
    if scale_after(text, numeral.end, language, money=False)[0] > 1:
        return True
    if word == "neuf" and plural_follows(text, numeral.end):
        return True
    if _AND_A_HALF.match(text, numeral.end):
        return True
    unit = unit_after(text, numeral.end, language, scaled=False)
    return unit is not None and text[numeral.end : unit.edge] not in (" seconde", " point")
