"""The little grammar that the extractor needs, as regular expressions."""

import re
from functools import cache

from groundwire_shared.lang import ANY, Pattern, vocabulary

AUXILIARY = ANY.auxiliaries.pattern
DETERMINER = ANY.determiners.pattern
SUBJECT_PRONOUN = ANY.subject_pronouns.pattern
PREPOSITION = ANY.prepositions.pattern
NAME = r"[A-ZÀ-Ý][\w'’&-]*(?: (?:(?:de|van|von|of|du) )?[A-ZÀ-Ý0-9][\w'’&-]*){0,4}"
NEW_CLAUSE = (
    rf"(?:{SUBJECT_PRONOUN}[ '’]"
    rf"|(?:{DETERMINER} |l['’])(?:(?!that|which|who|qui|que)[\w-]+ ){{1,3}}(?:{AUXILIARY}|a)\b"
    rf"|{DETERMINER} [\w-]+ (?:[a-z]+s|[a-z]+ed) (?:{DETERMINER}|{PREPOSITION}|\d+)\b"
    rf"|{NAME} {AUXILIARY}\b)"
)
"""A subject, and enough of what follows to tell it from one more item of a list."""


@cache
def regex(pattern: Pattern | str, language: str = "any") -> re.Pattern[str]:
    """A compiled pattern, with one language's words in the place of AUXILIARY and the like."""
    own = vocabulary(language)
    classes = {
        "AUXILIARY": own.auxiliaries.pattern,
        "DETERMINER": own.determiners.pattern,
        "PREPOSITION": own.prepositions.pattern,
        "NAME": NAME,
    }
    return re.compile(re.sub("|".join(classes), lambda name: classes[name[0]], str(pattern)))
