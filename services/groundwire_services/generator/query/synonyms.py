"""Everyday words, and those that manuals use in their place."""

from groundwire_shared.text.words import terms_of

_ALIKE = (
    "replace replacement change swap renew spare",
    "remplacer remplacez remplacement changer changez rechange",
    "keep store storage",
    "ranger rangez stocker stockez entreposer entreposez",
    "setpoint setting",
    "consigne réglage régler réglez réglé",
    "install installation mount fit",
    "installer installez poser posez",
    "remove detach",
    "retirer retirez enlever enlevez déposer déposez ôter ôtez",
)
_GROUPS = {term: frozenset(terms_of(words)) for words in _ALIKE for term in terms_of(words)}


def synonyms_of(term: str) -> frozenset[str]:
    return _GROUPS.get(term, frozenset())
