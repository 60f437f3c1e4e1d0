"""Puts the subject of the sentence before in the place of an opening pronoun.

A wrong guess would raise a false alarm, so a pronoun stays wherever it could mean something else.
"""

import re
from dataclasses import dataclass

from groundwire_services.extractor.grammar import regex
from groundwire_shared.lang import ANY, LANGUAGES, Pattern, Phrases, active_languages, load
from groundwire_shared.text.aligned import AlignedText
from groundwire_shared.text.words import term_of


@dataclass(frozen=True)
class _Wording:
    singular: Phrases  # pronouns that may stand for a thing
    personal: Phrases  # singular pronouns that stand only for a person
    plural: Phrases
    plural_ending: str  # of a noun
    impersonal: Pattern  # opens with a pronoun that stands for nothing, as in "it seems"
    article: Pattern  # opens a subject that is not a name
    verb: Pattern
    adverbs: Phrases  # may stand between a name and its verb
    asked_subject: Pattern  # finds a question's `subject`
    other_person: Pattern  # after the verb, someone else for whom the pronoun may stand
    other_thing: Pattern
    definition: Pattern  # from the verb on, says what the subject is, and so names no other thing


_OWN = {code: load(_Wording, "pronouns", code) for code in LANGUAGES}
_PRONOUN = {
    code: re.compile(rf"(?i){(own.singular | own.personal | own.plural).pattern}(?= \w)")
    for code, own in _OWN.items()
}


def opens_with_pronoun(statement: str) -> bool:
    return bool(ANY.back_references.match(statement))


def resolve_pronoun(statement: AlignedText, previous: str) -> AlignedText:
    """The statement with its opening pronoun replaced, by the rules of the pronoun's language."""
    for language in active_languages():
        own, pronoun = _OWN[language], _PRONOUN[language].match(statement.text)
        if not pronoun or regex(f"(?i){own.impersonal}").match(statement.text):
            continue
        if subject := _only_antecedent(previous, pronoun[0], own, language):
            # The subject stands where the pronoun stood, so a fault in it is marked there.
            origins = (statement.origins[: pronoun.end()] + (None,) * len(subject))[: len(subject)]
            return AlignedText.join([AlignedText(subject, origins), statement[pronoun.end() :]])
    return statement


def _only_antecedent(sentence: str, pronoun: str, own: _Wording, language: str) -> str | None:
    """A sentence's subject, if the pronoun agrees with it and could stand for nothing else."""
    verb = rf"(?P<verb>{own.verb})\b"
    described = rf"(?P<subject>{own.article}(?:[\w-]+ ){{0,2}}?[\w-]+) {verb}"
    named = rf"(?P<subject>NAME)(?:,[^,]+,)? (?:{own.adverbs.pattern} )?{verb}"
    forms = [str(own.asked_subject)] if sentence.endswith("?") else [described, named]
    found = next(filter(None, (regex(form, language).match(sentence) for form in forms)), None)
    if not found or not term_of(found["subject"].split()[-1], language):
        return None
    subject, is_plural = found["subject"], pronoun in own.plural
    # A longer singular subject may end like a plural, as "Tom Hanks" does.
    if subject.endswith(own.plural_ending) != is_plural and (is_plural or " " not in subject):
        return None
    if pronoun in own.personal:
        rival = own.other_person
    elif found.lastgroup == "verb" and regex(own.definition).match(sentence, found.start("verb")):
        return subject
    else:
        rival = own.other_thing
    return None if regex(rival, language).search(sentence[found.end() :]) else subject
