"""Makes a follow-up question stand alone, from the question before it."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from groundwire_contracts.languages import Language, known
from groundwire_shared.lang import (
    Pattern,
    Phrases,
    active_languages,
    by_language,
    load,
    load_active,
    main_language,
    reading,
    vocabulary,
)
from groundwire_shared.models.ngrams import scores_of, sentence_features
from groundwire_shared.text.questions import asked_words, gist, language_of_question, wants


@dataclass(frozen=True)
class Grammar:
    """The entries of `follow_ups.toml`."""

    markers: Phrases  # Words that show the language of a question too short for the detector.
    openings: Phrases  # Ask the previous question about something else, as "what about" does.
    question_words: Phrases
    possessives: Phrases
    pronouns: Pattern
    impersonal: Pattern  # A pronoun that stands for nothing, as in "Is it safe?".
    object_pronouns: Pattern  # A pronoun before its verb. It captures the verb.
    noun_substitutes: Phrases  # As "one" is in "the blue one".
    articles: Pattern  # Open a noun phrase. The space after an article is part of it.
    contractions: dict[str, str]  # The plain article for each one that holds a preposition.
    noun_links: Pattern  # May stand between the nouns of one phrase.
    not_nouns: Phrases  # End a noun phrase, as function words do.
    before_subject: Phrases  # Auxiliaries that come just before the subject of a question.
    participle_endings: tuple[str, ...]
    possession: str  # Templates, with {owner} and {thing}.
    part_of: str


# A follow-up is often too short to tell its language, so the words of all active ones detect one.
_ANY = load_active(Grammar, "follow_ups")
_OPENING = by_language(lambda: re.compile(rf"(?i){_ANY.openings.pattern} "))
_POSSESSED = by_language(lambda: re.compile(rf"(?i)\b{_ANY.possessives.pattern} ([\w-]+)"))
_CODE = re.compile(r"\b[A-Z]{1,4}-?\d+\w*")
_CARRIED = re.compile(r"\(([^()]+)\)\?$")
WEIGHTS = Path(__file__).with_suffix(".npz")
_FOLLOW_UP_FROM = -1.0
_BRIEF = 2


def make_standalone(question: str, previous: str) -> str:
    """The question with what it refers to filled in. Any other question is returned unchanged."""
    with reading(language_of_question(question), language_of_question(previous)):
        standalone = _standalone(question.replace("¿", ""), previous.replace("¿", ""))
    if standalone == question.replace("¿", ""):
        return question
    return f"¿{standalone}" if "¿" in question else standalone


def _standalone(question: str, previous: str) -> str:
    asked, previous = gist(question), gist(previous)
    language = _language(previous, main_language())
    opening = _OPENING.match(asked)
    rest = asked[opening.end() :] if opening else asked
    subject = _subject_span(previous, language)
    # Where a question names several things, the rules often choose the wrong one.
    is_brief = len(asked_words(previous)) <= _BRIEF
    is_sure = bool(subject and (is_brief or _CODE.search(previous, *subject)))
    if opening and not (_ANY.question_words.search(rest) or _POSSESSED.match(rest)):
        fragment = rest.rstrip("?!. \u00a0")
        swapped = _swap_subject(previous, fragment, subject if is_sure else None, language)
        return swapped or _with_topic(rest, previous)
    if _CODE.search(rest):
        return question
    is_follow_up = bool(opening) or not asked_words(rest) or _seems_a_follow_up(asked)
    is_on_the_action = is_follow_up and (wants(previous) == "procedure" or not asked_words(rest))
    if subject and not is_on_the_action:
        article, space, nouns = previous[slice(*subject)].partition(" ")
        named = _grammar(language).contractions.get(article, article) + space + nouns
        if filled := _insert_subject(rest, named, _language(asked, language)):
            return filled if is_sure else _with_topic(rest, previous)
    return _with_topic(rest, previous) if is_follow_up else question


def _seems_a_follow_up(question: str) -> bool:
    return bool(scores_of(WEIGHTS, "follow_up", sentence_features(question))[0] >= _FOLLOW_UP_FROM)


def _with_topic(question: str, previous: str) -> str:
    """The question, then the previous action and its object: "how long (descale the P40)?".

    The reranker is trained on this form.
    """
    first = next(iter(asked_words(previous)), "")
    topic = _CARRIED.search(previous) or re.search(rf"\b({re.escape(first)}\b.*)", previous)
    return f"{question.rstrip('?!. ')} ({topic[1].rstrip('?!. ')})?" if topic else question


def _grammar(language: Language) -> Grammar:
    return load(Grammar, "follow_ups", language)


def _language(question: str, default: Language) -> Language:
    """The question's language. The detector also says English where it cannot tell."""
    if (detected := known(language_of_question(question))) != "en":
        return detected
    return next((c for c in active_languages() if _grammar(c).markers.search(question)), default)


@cache
def _noun_phrase(language: Language) -> re.Pattern[str]:
    grammar = _grammar(language)
    not_nouns = vocabulary(language).function_words | grammar.not_nouns
    noun = rf"(?!{not_nouns.pattern}\b)[\w-]+(?:['’]s)?"
    return re.compile(
        rf"(?i)\b{grammar.articles}(?P<nouns>{noun}(?: {grammar.noun_links}?{noun})*)"
    )


def _swap_subject(
    previous: str, fragment: str, subject: tuple[int, int] | None, language: Language
) -> str | None:
    """The previous question, with the fragment in place of its subject or its code, if it fits."""
    codes, new = list(_CODE.finditer(previous)), _CODE.search(fragment)
    if new and codes:
        old = next((code for code in codes if code[0][0] == new[0][0]), codes[0])
        return previous[: old.start()] + new[0] + previous[old.end() :]
    if new:
        return f"{previous.rstrip('?. ')} {fragment}?"
    if not (subject and _noun_phrase(language).match(fragment)):
        return None
    (start, end), grammar = subject, _grammar(language)
    if _CODE.search(previous, start, end):
        phrases = list(_noun_phrase(language).finditer(previous))
        if not phrases or _CODE.search(phrases[-1][0]):  # Something else is asked of the product.
            return grammar.part_of.format(thing=fragment, owner=previous[start:end]) + "?"
    noun = previous[start:end].split()[-1]
    fragment = re.sub(rf"\b{_ANY.noun_substitutes.pattern}$", lambda _: noun, fragment)
    return previous[:start] + fragment + previous[end:]


def _insert_subject(question: str, subject: str, language: Language) -> str | None:
    """The question with the subject for its pronoun, or None if it has a subject of its own."""
    own, code = _noun_phrase(language).search(question), _CODE.search(subject)

    def reference(pattern: Pattern | str) -> re.Match[str] | None:
        found = re.search(str(pattern), question, re.IGNORECASE)
        return found if found and not (own and own.start() < found.start()) else None

    if found := reference(_POSSESSED.pattern):
        owner = code[0] if code else subject
        filled = _grammar(language).possession.format(thing=found[1], owner=owner)
    elif not re.search(f"(?i){_ANY.impersonal}", question) and (found := reference(_ANY.pronouns)):
        filled = f" {subject}" if found[0].startswith("-") else subject
    elif found := reference(_grammar(language).object_pronouns):
        filled = f"{found[1]} {subject} "
    else:
        return None
    return question[: found.start()] + filled + question[found.end() :]


def _subject_span(question: str, language: Language) -> tuple[int, int] | None:
    """The offsets of the subject: the noun phrase after an auxiliary, or else the last one."""
    grammar, phrases = _grammar(language), list(_noun_phrase(language).finditer(question))
    auxiliary = re.compile(rf"(?i)\b{grammar.before_subject.pattern} $")
    acting = next((p for p in phrases if auxiliary.search(question, 0, p.start())), None)
    if not (phrase := acting or next(reversed(phrases), None)):
        return code.span() if (code := _CODE.search(question)) else None
    has_verb = " " in phrase["nouns"] and (acting or phrase[0].endswith(grammar.participle_endings))
    return phrase.start(), question.rfind(" ", 0, phrase.end()) if has_verb else phrase.end()
