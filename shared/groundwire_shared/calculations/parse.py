"""The ways in which a sentence states a calculation, or a question asks for one."""

import re
from dataclasses import dataclass

from groundwire_contracts.languages import LANGUAGES, known
from groundwire_shared.calculations import expressions
from groundwire_shared.calculations.masking import DAY, NUMBER, MaskedText
from groundwire_shared.calculations.wording import WORDING, CalculationWording
from groundwire_shared.lang import also_reading, by_language, load
from groundwire_shared.quantities.values import Number

_LONGEST_TEXT = 1000
_MARKS_LANGUAGE = {
    code: re.compile(f" {load(CalculationWording, 'calculations', code).marks_language.pattern} ")
    for code in LANGUAGES
}
# After anything else, as in "On Mars, 1 year is 687 days", it may not be plain arithmetic.
_OPENING = by_language(
    lambda: (
        rf"(?:^(?:{WORDING.fillers.pattern},? )?|(?:,| )(?<!{NUMBER} ) ?{WORDING.causes.pattern} "
        rf"|, {WORDING.and_words.pattern} )"
    )
)
_HEDGE = by_language(lambda: f"(?:{WORDING.hedges.pattern} )?")
_TERM = rf"\(*√?{NUMBER}\)*(?: \*\* [23])?"
_OPERATOR = by_language(
    lambda: rf"(?: ?(?:\*\*|[-+*/]) ?| {(WORDING.share_of | WORDING.share_off).pattern} )"
)
_ONE = by_language(lambda: f"(?:{WORDING.before_a_day.pattern} )?(?P<one>{DAY}|{NUMBER})")
_OTHER = by_language(lambda: _ONE.replace("<one>", "<other>"))
_PARTS = by_language(
    lambda: (
        {
            "one": _ONE,
            "other": _OTHER,
            "hedge": _HEDGE,
            "claimed": f"(?P<claimed>{NUMBER})",
            "sum": rf"(?P<sum>{_TERM}(?:{_OPERATOR}{_TERM})+|√{NUMBER}|{NUMBER} \*\* [23])",
            "equals": f"(?: ?[=≈] ?|, {WORDING.equals_after_comma.pattern} {_HEDGE}"
            f"| {WORDING.equals.pattern} ){_HEDGE}",
            "between": f"{WORDING.range_starts.pattern} {_ONE} "
            f"{WORDING.range_ends.pattern} {_OTHER}",
            "there_are": f"{WORDING.there_are.pattern} {_HEDGE}",
            "move": f"(?:{WORDING.rises.pattern}|(?P<fall>{WORDING.falls.pattern}))",
            "closing": rf"(?=[.!?]?$|; |,? {WORDING.continuations.pattern} "
            rf"(?!\S* ?{WORDING.remainder.pattern}))",
        }
    )
)
# The forms that have no words of their own. Each language adds to both tables.
_CLAUSES = {
    "arithmetic": ("{sum}{equals}{claimed}", "{claimed}{equals}{sum}"),
    "conversion": ("{one}{equals}{claimed}",),
    "distance": ("{there_are}{claimed} {between}", "{between}(?:{equals}|,? {there_are}){claimed}"),
}
_PHRASES = {
    "arithmetic": (": {sum} ?= ?{claimed}{closing}",),
    "conversion": (r"{one} \({hedge}{claimed}\)",),
}
_PATTERNS = by_language(
    lambda: (
        [
            (kind, re.compile(f"{before}{form.format_map(_PARTS)}{after}", re.IGNORECASE))
            for before, tables, after in (
                (_OPENING, (_CLAUSES, WORDING.clauses), _PARTS["closing"]),
                ("", (_PHRASES, WORDING.phrases), ""),
            )
            for table in tables
            for kind, forms in table.items()
            for form in forms
        ]
    )
)
_REGIONAL_UNITS = re.compile(r"gallon|cup|ounce|spoon|ton$|[kMGT]B")
"""The pint names of the units whose size differs between countries or trades."""


@dataclass(frozen=True)
class Calculation:
    """A calculation that a text states, as input for the calculator."""

    expression: str
    claimed: Number  # the result as the text gives it
    may_round_down: bool  # someone of 25.9 years is 25
    has_rival_units: bool  # a unit has several sizes, so another result need not be wrong


def calculations_in(text: str, language: str) -> tuple[list[Calculation], bool]:
    """The calculations that a text states, and whether it says nothing else."""
    if len(text) > _LONGEST_TEXT:
        return [], False
    marked = (code for code in LANGUAGES if _MARKS_LANGUAGE[code].search(text))
    own = next(marked, known(language))
    with also_reading(own):
        return _calculations(MaskedText.of(text, own))


def _calculations(masked: MaskedText) -> tuple[list[Calculation], bool]:
    found, rest = {}, masked.text
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(masked.text):
            claimed = masked.numbers[match["claimed"]]
            if claimed not in found and (expression := _expression(kind, match, masked)):
                used = (masked.numbers[mark] for mark in re.findall(NUMBER, match[0]))
                varies = any(_REGIONAL_UNITS.search(unit.name) for n in used for unit in n.units)
                found[claimed] = Calculation(expression, claimed, " from " in expression, varies)
                rest = rest.replace(match[0], " ")
    return list(found.values()), bool(found) and not rest.strip(" .!,")


def calculation_asked(question: str, language: str) -> str | None:
    """The expression that a question asks for, if it asks for nothing else."""
    question = " ".join(question.split()).lstrip("¿").rstrip("?.= ")
    # The question is read as a statement whose result is 1.
    with also_reading(language):
        forms = [*WORDING.questions.items(), ("(.+)", r"\1 = 1")]
    for form, statement in forms:
        if asked := re.fullmatch(form, question[:_LONGEST_TEXT], re.IGNORECASE):
            found, is_all = calculations_in(asked.expand(statement), language)
            if is_all:
                return found[0].expression
    return None


def _expression(kind: str, match: re.Match[str], masked: MaskedText) -> str | None:
    parts, claimed = match.groupdict(), masked.numbers[match["claimed"]]
    if kind == "arithmetic":
        is_range = re.search(f"{NUMBER}-{NUMBER}", parts["sum"]) and "=" not in match[0]
        return None if is_range else expressions.arithmetic(parts["sum"], masked, claimed)
    marks = [parts["one"], parts.get("other")]
    numbers = [masked.numbers[mark] for mark in marks if mark in masked.numbers]
    days = [masked.days[mark] for mark in marks if mark in masked.days]
    match kind, numbers, days:
        case "conversion", [given], []:
            return expressions.conversion(given, claimed)
        case "change", [old, new], []:
            return expressions.change(old, new, claimed, is_fall=bool(parts["fall"]))
        case "distance", [], [one, other]:
            return expressions.time_between(min(one, other), max(one, other), claimed)
        case "sequence", [], [first, last]:
            return expressions.time_between(first, last, claimed)
        case "distance" | "sequence", [start, end], [] if _are_years(start, end, claimed):
            return f"{end.amount} - {start.amount}"
    return None


def _are_years(start: Number, end: Number, claimed: Number) -> bool:
    is_in_years = any(unit.name == "year" for unit in claimed.units)
    return is_in_years and not (start.units or end.units) and 1000 <= start.amount <= end.amount
