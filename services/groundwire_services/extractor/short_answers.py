"""Reads "1978" or "No." together with the question, as one statement.

The result is not always good grammar ("the bridge did open 1978"), but entailment models read it
well, and far better than they read a question followed by its answer.
"""

import re
from dataclasses import dataclass

from groundwire_contracts.languages import Language
from groundwire_services.extractor.grammar import SUBJECT_PRONOUN, regex
from groundwire_shared.lang import (
    LANGUAGES,
    Pattern,
    Phrases,
    active_languages,
    by_language,
    load,
    load_active,
    main_language,
)
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.language import language_of
from groundwire_shared.text.sentences import split_sentences
from groundwire_shared.text.words import terms_of


@dataclass(frozen=True)
class _Wording:
    # Read from all active languages, because a short answer does not tell its own.
    yes: Phrases
    polite_yes: Phrases  # means yes only as the whole answer
    no: Phrases
    echo: Pattern  # may follow a yes or a no, and adds nothing
    qualifier: Pattern  # opens a limit on a yes
    verb: Pattern  # makes an answer a sentence
    request: Pattern  # opens a request that only looks like a yes-or-no question
    question_marker: Pattern  # turns a statement into a question
    # Read from the question's language.
    asks_in_statement_order: bool  # whether only the marks make a yes-or-no question
    inverted: Pattern  # a question's `verb`, then its `subject`, then the `rest`
    not_a_subject: Pattern  # follows an auxiliary that is not inverted: "Who was elected?"
    with_pronoun: Pattern  # any `subject`, the `verb`, a `pronoun` for the subject, and the `rest`
    subject_start: Pattern  # where the true subject begins in that `subject`
    copula: Pattern  # `verb` and `subject`, as after "what" in "What is the price?"
    dummy_verbs: Phrases  # only serve to ask
    negated_verb: str
    denial: str
    question_word: Pattern
    before_question_word: Pattern
    how_many: Pattern  # opens a question word that is followed by the thing counted
    has_preposition: Pattern  # opens an answer that needs none of `prepositions`
    prepositions: dict[str, str]  # by question word, what comes before the answer


_OWN = {code: load(_Wording, "short_answers", code) for code in LANGUAGES}
_ANY = load_active(_Wording, "short_answers")
_POLAR_ANSWER = by_language(
    lambda: regex(
        rf"(?i)(?:(?P<yes>{(_ANY.yes | _ANY.polite_yes).pattern})|{_ANY.no.pattern})"
        rf"(?:\W+(?:{_ANY.echo}|{(_ANY.yes | _ANY.no).pattern}))?\W*"
    )
)
_POLAR_OPENING = by_language(
    lambda: regex(rf"(?i)^(?:(?P<yes>{_ANY.yes.pattern})|{_ANY.no.pattern}) ?[,:—–] *")
)
_QUALIFIES = by_language(lambda: regex(rf"{_ANY.qualifier} [^,]*$"))
_HAS_VERB = by_language(lambda: regex(rf"(?i)\b{_ANY.verb}\b|^{SUBJECT_PRONOUN} "))
_REQUEST = by_language(lambda: regex(rf"(?i){_ANY.request}\b"))
_QUESTION_MARKER = by_language(lambda: regex(rf"(?i){_ANY.question_marker}"))
_LONGEST_FRAGMENT = 6


def with_question(answer: AlignedText, question: str, *, stands_alone: bool) -> AlignedText:
    """The first statement of an answer, completed from the question if it needs that."""
    is_polar, question = _is_polar(question), _last_sentence(question)
    language = _grammar_language(question)
    asked = _open_question(question, language)
    if polar := _POLAR_ANSWER.fullmatch(answer.text):
        return answer if asked else AlignedText.join([_confirm(question, polar, language), "."])
    opening = _POLAR_OPENING.match(answer.text)
    if is_polar and opening and opening["yes"] and _QUALIFIES.match(answer.text, opening.end()):
        statement = _confirm(question, opening, language)
        return AlignedText.join([statement, " ", answer[opening.end() :]])
    if not (stands_alone and _is_fragment(answer.text, question)):
        return answer.without(_POLAR_OPENING)
    answer = answer.strip(".! ")
    if asked:
        return _fill_in(asked, answer, language)
    return AlignedText.join([question, ": ", answer, "."])


def is_yes_or_no(answer: str, question: str) -> bool:
    """Whether "Of course!" answers the question, and is not mere politeness."""
    return bool(_POLAR_ANSWER.fullmatch(answer)) and _is_polar(question)


def opens_with_yes_or_no(sentence: str) -> bool:
    return bool(_POLAR_OPENING.match(sentence))


def _last_sentence(question: str) -> str:
    last = question[slice(*split_sentences(question)[-1])].rpartition("¿")[2]
    return last.rstrip(" ?？.\u00a0\u202f")


def _grammar_language(question: str) -> Language:
    """The question's language. If its words leave a doubt, the language whose grammar fits."""
    active = active_languages()
    possible = [
        c for c in active if (found := language_of(question, c)) == c or found not in active
    ]
    fitting = (c for c in possible if _open_question(question, c) or _inversion(question, c))
    return next(fitting, main_language() if main_language() in possible else possible[0])


def _open_question(question: str, language: Language) -> re.Match[str] | None:
    """The question `word`, with what comes `before` it and the `rest`."""
    own = _OWN[language]
    opening = rf"(?i)(?P<before>{own.before_question_word} )?(?P<word>{own.question_word})\b"
    return regex(f"{opening} ?(?P<rest>.*)", language).match(question)


def _inversion(question: str, language: Language) -> re.Match[str] | None:
    """The `subject`, `verb` and `rest` of a question that is made by its word order."""
    forms = (_OWN[language].inverted, _OWN[language].with_pronoun)
    return next(filter(None, (regex(form, language).fullmatch(question) for form in forms)), None)


def _is_polar(question: str) -> bool:
    """Whether a question asks for a yes or a no."""
    if not question.endswith("?") or _REQUEST.match(last := _last_sentence(question)):
        return False
    language = _grammar_language(last)
    is_asked = _inversion(last, language) or _OWN[language].asks_in_statement_order
    return bool(is_asked) and not _open_question(last, language)


def _is_fragment(answer: str, question: str) -> bool:
    if len(answer.split()) > _LONGEST_FRAGMENT or _POLAR_OPENING.match(answer):
        return False
    return not _HAS_VERB.search(answer) and len(set(terms_of(answer)) & set(terms_of(question))) < 2


def _confirm(question: str, polar: re.Match[str], language: Language) -> str:
    """A yes-or-no question as a statement, which is negated if the answer is no."""
    own, statement = _OWN[language], _QUESTION_MARKER.sub("", question)
    if inverted := _inversion(statement, language):
        subject, verb = inverted["subject"].strip() or inverted["pronoun"], inverted["verb"].lower()
        verb = verb if polar["yes"] else own.negated_verb.format(verb=verb)
        statement = f"{subject} {verb} {inverted['rest']}"
    elif not polar["yes"]:
        statement = own.denial.format(statement=statement)
    return statement[:1].upper() + statement[1:].rstrip()


def _fill_in(asked: re.Match[str], answer: AlignedText, language: Language) -> AlignedText:
    """An open question as a statement, with the answer in the place of the question word."""
    own, word, rest = _OWN[language], asked["word"].lower(), asked["rest"]
    if not (clause := _in_statement_order(rest, language)):
        return AlignedText.join([answer, " ", rest, "."])  # "Who built the ferry?"
    link = asked["before"] or own.prepositions.get(word, "")
    if regex(rf"(?i){own.has_preposition}\b", language).match(answer.text):
        link = ""
    is_count = regex(own.how_many).match(word) and answer.text[-1].isdigit()
    names_thing = is_count and not regex(r"AUXILIARY\b", language).match(rest)
    counted = " " + rest.split(" ")[0] if names_thing else ""
    return AlignedText.join(
        [clause[:1].upper(), clause[1:].rstrip(), " ", link.lower(), answer, counted, "."]
    )


def _in_statement_order(rest: str, language: Language) -> str | None:
    """The words after a question word, subject first. None if the question word is the subject."""
    own = _OWN[language]
    if copula := regex(own.copula, language).fullmatch(rest):
        return f"{copula['subject']} {copula['verb']}"
    inverted = regex(own.inverted, language).search(rest)
    if inverted and not regex(own.not_a_subject).match(inverted["subject"]):
        verb = "" if inverted["verb"] in own.dummy_verbs.items else f" {inverted['verb']}"
        return f"{inverted['subject'].strip()}{verb} {inverted['rest']}"
    if inverted := regex(own.with_pronoun, language).fullmatch(rest):
        named = regex(f"{own.subject_start}.*", language).search(inverted["subject"])
        return f"{named[0] if named else inverted['pronoun']} {inverted['verb']} {inverted['rest']}"
    return None
