"""The little grammar that the extractor needs, as regular expressions."""

import re
from dataclasses import dataclass

from groundwire_shared.lang import (
    ANY,
    Pattern,
    Phrases,
    by_language,
    cache_by_language,
    load_active,
    vocabulary,
)


@dataclass(frozen=True)
class _Wording:
    name_particles: Phrases  # may stand inside a name
    relatives: Phrases
    other_auxiliaries: Phrases  # too ambiguous for the general list
    verb: Pattern  # a word with a verb's ending
    after_a_semicolon: Phrases  # are dropped, with their comma, from the clause that they open
    after_a_comma: Phrases  # join two clauses, if a comma comes before
    contrasts: Phrases  # join two clauses, with or without a comma
    subordinators: Phrases  # put the rest of the sentence under a condition or a report of speech
    sections: Phrases  # come before the number of a heading
    before_a_fact_in_a_courtesy: Pattern  # "Thanks for waiting while" before "I refunded it"
    before_a_fact_in_a_refusal: Pattern  # "I could not find it, so" before "I cancelled it"
    users_detail: Pattern  # opens a sentence that gives the user's name, address or number


WORDING = load_active(_Wording, "grammar")
AUXILIARY = by_language(lambda: ANY.auxiliaries.pattern)
DETERMINER = by_language(lambda: ANY.determiners.pattern)
SUBJECT_PRONOUN = by_language(lambda: ANY.subject_pronouns.pattern)
PREPOSITION = by_language(lambda: ANY.prepositions.pattern)
NAME = by_language(
    lambda: (
        rf"[A-ZÀ-Ý][\w'’&-]*(?: (?:{WORDING.name_particles.pattern} )?[A-ZÀ-Ý0-9][\w'’&-]*){{0,4}}"
    )
)
ARTICLE = by_language(lambda: rf"(?:{DETERMINER} |{ANY.elided_articles.pattern})")
NEW_CLAUSE = by_language(
    lambda: (
        rf"(?:{SUBJECT_PRONOUN}[ '’]"
        rf"|{ARTICLE}(?:(?!{WORDING.relatives.pattern})[\w-]+ ){{1,3}}"
        rf"(?:{AUXILIARY}|{WORDING.other_auxiliaries.pattern})\b"
        rf"|{DETERMINER} [\w-]+ {WORDING.verb} (?:{DETERMINER}|{PREPOSITION}|\d+)\b"
        rf"|{NAME} {AUXILIARY}\b)"
    )
)
"""A subject, and enough of what follows to tell it from one more item of a list."""


@cache_by_language(1024)
def regex(pattern: Pattern | str, language: str = "any") -> re.Pattern[str]:
    """A compiled pattern, with one language's words in the place of AUXILIARY and the like."""
    own = vocabulary(language)
    classes = {
        "AUXILIARY": own.auxiliaries.pattern,
        "DETERMINER": own.determiners.pattern,
        "PREPOSITION": own.prepositions.pattern,
        "NAME": str(NAME),
    }
    return re.compile(re.sub("|".join(classes), lambda name: classes[name[0]], str(pattern)))
