"""The ways in which a sentence states a calculation, or a question asks for one."""

import re
from dataclasses import dataclass

from groundwire_shared.calculations import expressions
from groundwire_shared.calculations.skeleton import DAY, NUMBER, Skeleton
from groundwire_shared.quantities.values import Language, Number

_LONGEST_TEXT = 1000
_FRENCH = re.compile(r" (?:font|fait|vaut|valent|égale|égalent|équivaut) ")
"""A sum may have no other sign of its language."""
_FILLER = r"(?:(?:so|thus|therefore|then|yes|and|first|next|finally|donc|alors|oui|et),? )?"
# After anything else, as in "On Mars, 1 year is 687 days", it may not be plain arithmetic.
_OPENING = rf"(?:^{_FILLER}|(?:,| )(?<!{NUMBER} ) ?(?:because|since|so|car|donc) |, (?:and|et) )"
_CLOSING = r"(?=[.!?]?$|; |,? (?:and|so|which|et|donc) (?!\S* ?(?:a )?(?:remainder|reste)))"
_HEDGE = r"(?:(?:about|approximately|roughly|around|exactly|environ|exactement|à peu près) )?"
_IS = (
    rf"(?: ?[=≈] ?|, c['’]est {_HEDGE}| (?:is|are|equals?|(?:is|are) (?:equal|equivalent) to"
    r"|makes?|gives?|comes to"
    r"|converts? to|est|font|fait|égalent|égale|est égale? à|vaut|valent|donne|équivaut à"
    rf"|équivalent à|correspond(?:ent)? à) ){_HEDGE}"
)
_TERM = rf"\(*√?{NUMBER}\)*(?: \*\* [23])?"
_OPERATOR = r"(?: ?(?:\*\*|[-+*/]) ?| (?:of|off|de) )"
_SUM = rf"(?P<sum>{_TERM}(?:{_OPERATOR}{_TERM})+|√{NUMBER}|{NUMBER} \*\* [23])"
_CLAIMED = rf"(?P<claimed>{NUMBER})"
_ONE, _OTHER = rf"(?:le )?(?P<one>{DAY}|{NUMBER})", rf"(?:le )?(?P<other>{DAY}|{NUMBER})"
_BETWEEN = rf"(?:between|from|entre|du|de) {_ONE} (?:and|to|until|et|au|à) {_OTHER}"
_THERE_ARE = rf"(?:there (?:are|were|is)|it is|il y a) {_HEDGE}"
_MOVE = r"(?:increase|rise|gain|hausse|augmentation|(?P<fall>decrease|drop|fall|baisse))"
_FORMS = {
    "arithmetic": (f"{_SUM}{_IS}{_CLAIMED}", f"{_CLAIMED}{_IS}{_SUM}"),
    "conversion": (f"{_ONE}{_IS}{_CLAIMED}", f"{_THERE_ARE}{_CLAIMED} (?:in|dans) {_ONE}"),
    "change": (
        f"(?:going )?{_BETWEEN}{_IS}an? {_CLAIMED} {_MOVE}",
        f"(?:going |passer )?{_BETWEEN}{_IS}(?:an?|une) {_MOVE} (?:of|de) {_HEDGE}{_CLAIMED}",
        f"(?:an?|une) {_MOVE} {_BETWEEN}{_IS}{_CLAIMED}",
    ),
    "distance": (
        f"{_THERE_ARE}{_CLAIMED} {_BETWEEN}",
        f"{_BETWEEN}(?:{_IS}|,? {_THERE_ARE}){_CLAIMED}",
        f"{_ONE} and {_OTHER} are {_HEDGE}{_CLAIMED} apart",
    ),
    "sequence": (
        f"{_OTHER}{_IS}{_CLAIMED} (?:after|après) {_ONE}",
        f"{_ONE}{_IS}{_CLAIMED} (?:before|avant) {_OTHER}",
    ),
}
_WITHIN_A_CLAUSE = (
    ("arithmetic", rf"(?:\b(?:is|are|was|get|and|est|soit|et)|:) {_SUM} ?= ?{_CLAIMED}{_CLOSING}"),
    ("conversion", rf"{_ONE} \((?:or )?{_HEDGE}{_CLAIMED}\)"),
    ("conversion", rf"{_ONE}, (?:or about|soit(?: environ)?) {_CLAIMED}{_CLOSING}"),
    ("change", rf"\b(?:rose|grew|(?P<fall>fell|dropped)) (?:by )?{_CLAIMED},? {_BETWEEN}"),
)
_RIVAL_UNITS = re.compile(r"gallon|cup|ounce|spoon|ton$|[kMGT]B")
"""They differ from one country or trade to the next."""
_PATTERNS = [
    *(
        (kind, re.compile(f"{_OPENING}{form}{_CLOSING}", re.IGNORECASE))
        for kind, forms in _FORMS.items()
        for form in forms
    ),
    *((kind, re.compile(form, re.IGNORECASE)) for kind, form in _WITHIN_A_CLAUSE),
]
_WHAT_IS = (
    r"(?:what is|what['’]s|how much is|calculate|convert|combien (?:font|fait|vaut)|calculer?)"
)
_AS_STATEMENTS = {
    r"how many (\S+(?: \S+)??)(?: are there| are)? ((?:in|between|from) .+)": r"there are 1 \1 \2",
    r"combien de (\S+)(?: y a-t-il)? ((?:dans|entre|du) .+)": r"il y a 1 \1 \2",
    rf"{_WHAT_IS} (.+) (?:in|to|into|en) (\D+)": r"\1 = 1 \2",
    rf"(?:{_WHAT_IS} )?(.+)": r"\1 = 1",
}


@dataclass(frozen=True)
class Calculation:
    expression: str
    claimed: Number
    """The result as the text gives it."""
    may_round_down: bool
    """Someone of 25.9 years is 25."""
    has_rival_units: bool
    """Then another result need not be wrong."""


def calculations_in(text: str, language: Language) -> tuple[list[Calculation], bool]:
    """Also returns whether the text says nothing else."""
    if len(text) > _LONGEST_TEXT:
        return [], False
    skeleton = Skeleton.of(text, "fr" if _FRENCH.search(text) else language)
    found, rest = {}, skeleton.text
    for kind, pattern in _PATTERNS:
        for match in pattern.finditer(skeleton.text):
            claimed = skeleton.numbers[match["claimed"]]
            if claimed not in found and (expression := _expression(kind, match, skeleton)):
                used = (skeleton.numbers[mark] for mark in re.findall(NUMBER, match[0]))
                varies = any(_RIVAL_UNITS.search(unit.name) for n in used for unit in n.units)
                found[claimed] = Calculation(expression, claimed, " from " in expression, varies)
                rest = rest.replace(match[0], " ")
    return list(found.values()), bool(found) and not rest.strip(" .!,")


def calculation_asked(question: str, language: Language) -> str | None:
    """If it asks for nothing else. It is read as a statement whose result is 1."""
    question = " ".join(question.split()).rstrip("?.= ")
    for form, statement in _AS_STATEMENTS.items():
        if asked := re.fullmatch(form, question[:_LONGEST_TEXT], re.IGNORECASE):
            found, is_all = calculations_in(asked.expand(statement), language)
            if is_all:
                return found[0].expression
    return None


def _expression(kind: str, match: re.Match[str], skeleton: Skeleton) -> str | None:
    parts, claimed = match.groupdict(), skeleton.numbers[match["claimed"]]
    if kind == "arithmetic":
        is_range = re.search(f"{NUMBER}-{NUMBER}", parts["sum"]) and "=" not in match[0]
        return None if is_range else expressions.arithmetic(parts["sum"], skeleton, claimed)
    marks = [parts["one"], parts.get("other")]
    numbers = [skeleton.numbers[mark] for mark in marks if mark in skeleton.numbers]
    days = [skeleton.days[mark] for mark in marks if mark in skeleton.days]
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
