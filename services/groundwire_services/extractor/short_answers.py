"""Reads "1978" or "No." together with the question, as one statement.

The result is not always good grammar ("the bridge did open 1978"), but entailment models read it
well, and far better than they read a question followed by its answer.
"""

import re

from groundwire_services.extractor.grammar import (
    AUXILIARY,
    DETERMINER,
    NAME,
    PREPOSITION,
    SUBJECT_PRONOUN,
)
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.words import terms_of

_YES = (
    r"yes|yeah|yep|correct|true|absolutely|indeed|exactly|that['’]s (?:right|correct)"
    r"|oui|tout à fait"
)
_POLITE_YES = r"of course|certainly|sure|bien sûr"
_NO = r"no|nope|false|incorrect|non|pas du tout"
_ECHO = rf"(?:it|they|you|we|he|she|there|that) {AUXILIARY}(?: ?not|n?['’]t)?|{_YES}|{_NO}"
_REGRET = r"sorry|unfortunately(?: not)?|I['’]m afraid not|désolée?|malheureusement"
_POLAR_ANSWER = re.compile(
    rf"(?:(?P<yes>{_YES}|{_POLITE_YES})|{_NO})(?:\W+(?:{_ECHO}|{_REGRET}))?\W*", re.IGNORECASE
)
_POLAR_OPENING = re.compile(rf"^(?:(?P<yes>{_YES})|{_NO}) ?[,:—–] *", re.IGNORECASE)
_QUALIFIES = re.compile(rf"(?:only )?(?:{PREPOSITION}|if|as long as|si|sous|dans|pendant) [^,]*$")
_REQUEST = re.compile(
    r"(?i)(?:(?:can|could|would|will) you|do you (?:know|mind)|may I ask|p\w+-(?:vous|tu))\b"
)

_INVERTED = re.compile(
    rf"""\b(?P<verb>(?i:{AUXILIARY})) (?P<subject>(?:I|you|we|it|he|she|they|there)\b|"""
    rf"""(?:{DETERMINER} )?(?:[\w'’-]+ ){{1,3}}?(?=\w+(?:ed|able|ible)\b|(?:be|have|an?)\b)|"""
    rf"""(?:{DETERMINER} )?(?:{NAME}|[\w'’-]+)) ?(?P<rest>.*)"""
)
_FRENCH_INVERTED = re.compile(
    r"(?P<subject>.*?) ?(?P<verb>\w+?)(?:-t)?-(?P<pronoun>ils?|elles?|on|je|nous|vous)\b"
    r" ?(?P<rest>.*)"
)
_ASKS = re.compile(
    rf"(?P<before>(?:{PREPOSITION}|à|en|de|pour) )?"
    r"(?P<word>how (?:many|much)|how \w+|how|what time|what|which|whom?|when|where|why"
    r"|combien(?: de temps| de| d['’])?|quel(?:le)?s?|quand|où|qui|comment|pourquoi|que)"
    r"\b ?(?P<rest>.*)",
    re.IGNORECASE,
)
_LONGEST_FRAGMENT = 6


def with_question(answer: AlignedText, question: str, *, stands_alone: bool) -> AlignedText:
    """The first statement of an answer, completed from the question if it needs that."""
    is_polar, question = _is_polar(question), _last_sentence(question)
    asked = _ASKS.match(question)
    if polar := _POLAR_ANSWER.fullmatch(answer.text):
        return answer if asked else AlignedText.join([_confirm(question, polar), "."])
    opening = _POLAR_OPENING.match(answer.text)
    if is_polar and opening and opening["yes"] and _QUALIFIES.match(answer.text, opening.end()):
        return AlignedText.join([_confirm(question, opening), " ", answer[opening.end() :]])
    if not (stands_alone and _is_fragment(answer.text, question)):
        return answer.without(_POLAR_OPENING)
    answer = answer.strip(".! ")
    return _fill_in(asked, answer) if asked else AlignedText.join([question, ": ", answer, "."])


def is_yes_or_no(answer: str, question: str) -> bool:
    """Whether "Of course!" answers the question, and is not mere politeness."""
    return _is_polar(question) and bool(_POLAR_ANSWER.fullmatch(answer))


def _last_sentence(question: str) -> str:
    return question[slice(*split_sentences(question)[-1])].rstrip(" ?？.\u00a0\u202f")


def _is_polar(question: str) -> bool:
    if not question.endswith("?") or _REQUEST.match(last := _last_sentence(question)):
        return False
    is_inverted = _INVERTED.fullmatch(last) or _FRENCH_INVERTED.fullmatch(last)
    return bool(is_inverted) and not _ASKS.match(last)


def _is_fragment(answer: str, question: str) -> bool:
    if len(answer.split()) > _LONGEST_FRAGMENT or _POLAR_OPENING.match(answer):
        return False
    has_verb = re.search(rf"(?i)\b{AUXILIARY}(?:not|n?['’]t)?\b|^{SUBJECT_PRONOUN} ", answer)
    return not has_verb and len(set(terms_of(answer)) & set(terms_of(question))) < 2


def _confirm(question: str, polar: re.Match[str]) -> str:
    agreed = bool(polar["yes"])
    question = re.sub(
        r"(?i)^est-ce qu(?:e |['’])|, (?:right|correct|n['’]est-ce pas)$", "", question
    )
    if english := _INVERTED.fullmatch(question):
        verb = english["verb"].lower() + ("" if agreed else " not")
        statement = f"{english['subject'].strip()} {verb} {english['rest']}"
    elif french := _FRENCH_INVERTED.fullmatch(question):
        verb = french["verb"].lower() if agreed else f"ne {french['verb'].lower()} pas"
        statement = f"{french['subject'] or french['pronoun']} {verb} {french['rest']}"
    else:
        statement = question if agreed else f"It is not true that {question}"
    return statement[:1].upper() + statement[1:].rstrip()


def _fill_in(asked: re.Match[str], answer: AlignedText) -> AlignedText:
    word, rest = asked["word"].lower(), asked["rest"]
    link = asked["before"] or {"when": "in ", "where": "in ", "quand": "en "}.get(word, "")
    if re.match(rf"(?i)(?:{PREPOSITION}|en|à|le|dans)\b", answer.text):
        link = ""
    counted = ""
    if word.startswith(("how m", "combien d")) and answer.text[-1].isdigit():
        counted = " " + rest.split(" ")[0] if not re.match(rf"{AUXILIARY}\b", rest) else ""
    if copula := re.fullmatch(
        rf"(is|are|was|were|est|sont) ((?:{DETERMINER} |l['’]|[A-Z]).*(?<!ed))", rest
    ):
        frame = f"{copula[2]} {copula[1]}"
    elif (english := _INVERTED.search(rest)) and not re.match(r"\w+ed\b", english["subject"]):
        verb = "" if english["verb"] in ("do", "does", "did") else f" {english['verb']}"
        frame = f"{english['subject'].strip()}{verb} {english['rest']}"
    elif french := _FRENCH_INVERTED.fullmatch(rest):
        subject = re.search(rf"(?:\b{DETERMINER} |\bl['’]|[A-Z]).*", french["subject"])
        frame = f"{subject[0] if subject else french['pronoun']} {french['verb']} {french['rest']}"
    else:  # The question word is the subject: "Who built the ferry?"
        return AlignedText.join([answer, " ", rest, "."])
    return AlignedText.join(
        [frame[:1].upper(), frame[1:].rstrip(), " ", link.lower(), answer, counted, "."]
    )
