"""Makes a follow-up stand alone, by rules, from the question before it."""

import re

from groundwire_shared.lang import ANY
from groundwire_shared.text.questions import gist, language_of_question

_CODE = re.compile(r"\b[A-Z]{1,4}-?\d+\w*")
_ELLIPSIS = re.compile(
    r"(?i)(?:and what about|what about|how about|and|same(?: question)? for|et|même question pour) "
)
_ASKS = re.compile(
    r"(?i)\b(?:wh(?:at|ich|o|en|ere|y)|how|is|are|does|do|can"
    r"|quel\w*|que|combien|comment|où|quand)\b"
)
_OWNED = re.compile(r"(?i)\b(?:its|their|son|sa|ses|leurs?) ([\w-]+)")
_PRONOUN = re.compile(
    r"(?i)\b(?:it|they|them)\b|(?:-t)?-(?:il|elle)s?\b|^(?:(?:il|elle)s?|ça|cela)\b"
)
_IMPERSONAL = re.compile(
    r"""(?ix)\bit\ (?:is\ )?(?:safe|possible|ok|okay|normal|necessary|true|take|rain|snow)\b
    | \b(?:faut|y\ a(?:-t)?|se\ passe-t|temps\ f\w+(?:-t)?)-il\b | ^il\ (?:me\ )?(?:fau|y\ a)"""
)
_OBJECT = re.compile(
    r"(?i)(?:(?<=-il )|(?<=-on )|(?<=-je )|(?<=comment ))(?:les?|la) (\w+[ei]r) ?(?=\?|$)"
)
_NO_NOUN = "|".join(sorted(ANY.function_words.items | {"above", "sans"}))
_NOUN = rf"(?!(?:{_NO_NOUN})\b)[\w-]+(?:['’]s)?"
_PHRASES = {
    "en": re.compile(rf"(?i)\b(?:the|an?|my) (?P<nouns>{_NOUN}(?: {_NOUN})*)"),
    "fr": re.compile(
        rf"(?i)\b(?:(?:les?|la|du|des|une?|mon|ma) |l['’])"
        rf"(?P<nouns>{_NOUN}(?: (?:de |d['’])?{_NOUN})*)"
    ),
}
_BEFORE_A_SUBJECT = re.compile(r"(?i)\b(?:does|do|did|can|will|should|may|must) $")
_A_FRAGMENT = 3
"""Words."""


def standing_alone(question: str, previous: str) -> str:
    """The question as it is, unless it shows that it leans on the previous one."""
    asked, previous = gist(question), gist(previous)
    language = _language(previous)
    opening = _ELLIPSIS.match(asked)
    rest = asked[opening.end() :] if opening else asked
    subject = _subject(previous, language)
    if opening and not (_ASKS.search(rest) or _OWNED.match(rest)):
        return _swapped(previous, rest.rstrip("?!. \u00a0"), subject, language)
    if not subject or _CODE.search(rest):
        return question
    named = previous[slice(*subject)]
    return _with_subject(rest, re.sub("^du ", "le ", named), _language(asked, language)) or question


def _language(question: str, default: str = "en") -> str:
    """A short follow-up may give no sign of being French."""
    is_english = default == "en" or re.search(r"(?i)\b(?:the|it|its|is|my)\b", question)
    return "fr" if language_of_question(question) == "fr" or not is_english else "en"


def _swapped(previous: str, fragment: str, subject: tuple[int, int] | None, language: str) -> str:
    """The previous question, about something else."""
    codes, new = list(_CODE.finditer(previous)), _CODE.search(fragment)
    if new and codes:
        old = next((code for code in codes if code[0][0] == new[0][0]), codes[0])
        return previous[: old.start()] + new[0] + previous[old.end() :]
    if new or not subject:
        return f"{previous.rstrip('?. ')} {fragment}?"
    start, end = subject
    if _CODE.search(previous, start, end) or not _PHRASES[language].match(fragment):
        last = list(_PHRASES[language].finditer(previous))[-1]
        if _CODE.search(last[0]):  # The product stays, and something else is asked of it.
            return f"{fragment} {'de' if language == 'fr' else 'of'} {previous[start:end]}?"
    fragment = re.sub(r"\bone$", lambda _: previous[start:end].split()[-1], fragment)
    return previous[:start] + fragment + previous[end:]


def _with_subject(question: str, subject: str, language: str) -> str | None:
    own, code = _PHRASES[language].search(question), _CODE.search(subject)

    def leaning(pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.search(question)
        return found if found and not (own and own.start() < found.start()) else None

    if found := leaning(_OWNED):
        owner = code[0] if code else subject
        filled = f"{found[1]} pour {owner}" if language == "fr" else f"{owner}'s {found[1]}"
    elif not _IMPERSONAL.search(question) and (found := leaning(_PRONOUN)):
        filled = f" {subject}" if found[0].startswith("-") else subject
    elif language == "fr" and (found := leaning(_OBJECT)):
        filled = f"{found[1]} {subject} "
    else:
        is_fragment = not own and len(re.findall(r"\w+", question)) <= _A_FRAGMENT
        has_no_verb = not re.search(r"(?i)\b(?:is|are|was|who|qui|est)\b", question)
        return (
            f"{question.rstrip('? ')} ({subject})?"
            if is_fragment and has_no_verb and _ASKS.search(question)
            else None
        )
    return question[: found.start()] + filled + question[found.end() :]


def _subject(question: str, language: str) -> tuple[int, int] | None:
    """Where it names what it is about: after an auxiliary, or else last."""
    phrases = list(_PHRASES[language].finditer(question))
    acting = next((p for p in phrases if _BEFORE_A_SUBJECT.search(question, 0, p.start())), None)
    if not (phrase := acting or next(reversed(phrases), None)):
        return code.span() if (code := _CODE.search(question)) else None
    ends_in_verb = " " in phrase["nouns"] and (acting or phrase[0].endswith("ed"))
    return phrase.start(), question.rfind(" ", 0, phrase.end()) if ends_in_verb else phrase.end()
