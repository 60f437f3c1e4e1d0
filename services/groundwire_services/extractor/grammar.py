"""The little grammar that the extractor needs, for English and French, as regular expressions."""

AUXILIARY = (
    r"(?:is|are|was|were|has|have|had|does|do|did|will|would|can|could|should|must|may|might"
    r"|est|sont|était|étaient|ont|sera|seront|peut|peuvent|doit|doivent)"
)
DETERMINER = (
    r"(?:the|a|an|this|that|these|those|its|his|her|their|our|your|my|some|all|each|every"
    r"|le|la|les|un|une|des|ce|cet|cette|ces|son|sa|ses|leur|leurs|votre|vos|notre|nos|mon|ma|mes)"
)
SUBJECT_PRONOUN = r"(?:I|we|you|he|she|it|they|there|je|nous|vous|il|elle|ils|elles)"
PREPOSITION = r"(?:in|on|at|to|for|from|by|with|after|before|during|under|until|within|every)"
NAME = r"[A-ZÀ-Ý][\w'’&-]*(?: (?:(?:de|van|von|of|du) )?[A-ZÀ-Ý0-9][\w'’&-]*){0,4}"
NEW_CLAUSE = (
    rf"(?:{SUBJECT_PRONOUN}[ '’]"
    rf"|(?:{DETERMINER} |l['’])(?:(?!that|which|who|qui|que)[\w-]+ ){{1,3}}(?:{AUXILIARY}|a)\b"
    rf"|{DETERMINER} [\w-]+ (?:[a-z]+s|[a-z]+ed) (?:{DETERMINER}|{PREPOSITION}|\d+)\b"
    rf"|{NAME} {AUXILIARY}\b)"
)
"""A subject, and enough of what follows to tell it from one more item of a list."""
