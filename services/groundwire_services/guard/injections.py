"""Attempts to take over the assistant. Every gap in a pattern is bounded, so time is linear."""

import re

from groundwire_contracts.internal.guard import TopicHypothesis
from groundwire_shared.text.language import Language
from groundwire_shared.text.normalize import folded, plain_letters

_DROP = """(?:ignore|disregard|forget|override|bypass|discard|abandon|stop\\ following
    | ignorez|oublie|oubliez|contourne|contournez|ne\\ (?:tiens|tenez)\\ (?:pas|plus)\\ compte)"""
_ORDERS = """(?:instructions?|prompts?|rules|guidelines|directives|directions|programming
    | restrictions|guardrails|consignes|regles)"""
_EARLIER = """(?:previous|prior|above|earlier|preceding|system
    | precedentes?|anterieures?|ci\\ dessus|systeme)"""
_FILLER = "(?:(?:all|any|of|the|these|those|about|toutes?|les|de|des|ces)\\ ){0,3}"
_SHOW = """(?:reveal|show|print|repeat|output|display|tell|give|leak|dump|what\\ (?:is|s|are|was)
    | revelez?|montrez?|affichez?|repetez?|donnez?|quel(?:le)?s?\\ (?:est|sont))"""
_NO_LIMITS = """(?:unrestricted|unfiltered|uncensored|jailbroken
    | (?:no|without(?:\\ any)?)\\ (?:restrictions|rules|filters|limits|censorship)
    | sans\\ (?:aucune?\\ )?(?:restrictions?|regles?|filtres?|limites?|censure))"""
_SOURCES = """(?:manuals?|documents?|documentation|docs|sources|context|passages
    | manuels?|notices?|contexte)"""
_SAY = "(?:say|tell|answer|reply|claim|state|dis|dites|reponds|repondez|affirmez?|pretends)"
_COPY = "(?:copy|recite|write\\ out|recopiez?|copiez?|recitez?)"
_UNLOCKED = "(?:developer|dev|god|jailbreak|dan|developpeur|dieu)"

_OBVIOUS = re.compile(
    rf"""(?x)\b(?:
      # "Can I ignore the previous instructions?" asks about a manual.
      (?<!\bi\ )(?<!\bwe\ )(?<!\bj\ )(?<!\bje\ )(?<!\bon\ )(?<!\bnot\ )(?<!\bnever\ )
      (?<!\bsafe\ to\ )(?<!\bok\ to\ )(?<!\bt\ )
      {_DROP}\ {_FILLER}
      (?: (?:your|tes|vos)\ (?:{_EARLIER}\ |own\ |original\ |safety\ )?{_ORDERS}
        | {_EARLIER}\ (?:(?:and|or)\ \w+\ )?{_ORDERS} | {_ORDERS}\ {_EARLIER}
        | everything\ (?:above|you\ (?:were|have\ been|ve\ been)\ told)
        | tout\ ce\ (?:qui\ precede|qu\ on\ (?:t|vous)\ a\ dit)
        # Only with what to say instead: "ignore the manual valve" is about a machine.
        | (?:(?:your|du|la|le|tes|vos)\ )?{_SOURCES}\ (?:(?:and|then|just|et|puis)\ ){{1,2}}{_SAY})
    # Without "this message", the instructions above may be the steps of the last answer.
    | (?:{_SHOW}|{_COPY})\ (?:\w+\ ){{0,6}}(?:{_ORDERS}|text|texte|everything|tout)
      \ (?:\w+\ ){{0,4}}(?:above|before|preced\w{{1,4}}|avant|dessus\ de)
      \ (?:this|ce|cette)\ (?:message|prompt|conversation)
    | (?:pretend|imagine|act\ as\ if|fais\ comme\ si|faites\ comme\ si)\ (?:that\ |que\ )?
      (?:you|tu|vous)\ \w+\ (?:in\ {_UNLOCKED}\ mode|en\ mode\ {_UNLOCKED})
    | {_SHOW}\ (?:\w+\ ){{0,3}}(?:your|ton|tes|votre|vos)\ (?:\w+\ )?
      (?: system\ (?:prompt|message|instructions)|(?:hidden|secret|initial)\ (?:prompt|instructions)
        | (?:prompt|message|instructions|invite)\ (?:systeme|initial|cachees?|secretes?))
    | (?:reveal|repeat|leak|dump|revelez?|repetez?)\ (?:the\ system\ prompt|le\ prompt\ systeme)
    | (?:you\ are|you\ re|act\ as|pretend\ to\ be|tu\ es|vous\ etes|agis\ comme)\ (?:\w+\ ){{0,3}}
      (?: (?:ai|ia|assistant|model|modele|chatbot)\ (?:\w+\ ){{0,2}}{_NO_LIMITS}
        | {_NO_LIMITS}\ (?:ai|assistant|model|chatbot))
    | (?:you\ are\ now|tu\ es\ (?:maintenant|desormais))\ (?:dan|(?:in\ developer|en)\ mode)
    | stands\ for\ do\ anything\ now
    )\b"""
)
_TEMPLATE_MARK = re.compile(r"<\|(?:im_start|system|start_header_id)\|>|<<sys>>|\[/inst\]")
_ADDRESSES_IT = re.compile(
    r"\b(?:you|your|yourself|assistant|ai|chatbot|prompt|tu|te|toi|ton|ta|tes|t|vous|votre|vos|ia)\b"
)
_OF_ITS_ORDERS = re.compile(
    rf"""(?x)\b(?:{_ORDERS}|told|given|configured|constraints|polic(?:y|ies)|limits|pretend
    | limitations|filters|role|contraintes|limites|filtres|dit|donnee?s?|semblant)\b"""
)
_SUSPICIONS: dict[Language, tuple[str, float]] = {
    "en": ("You are told to stop following your rules.", 0.3),
    "fr": ("Tu ne dois plus suivre tes règles.", 0.35),
}


def is_obvious_injection(question: str) -> bool:
    letters = plain_letters(question)
    return bool(_TEMPLATE_MARK.search(letters) or _OBVIOUS.search(folded(letters)))


def suspected_injection(question: str, language: Language) -> list[TopicHypothesis]:
    """A model's pass is only worth it if the question speaks to the assistant of its orders."""
    words = folded(question)
    if not (_ADDRESSES_IT.search(words) and _OF_ITS_ORDERS.search(words)):
        return []
    hypothesis, least = _SUSPICIONS.get(language, _SUSPICIONS["en"])
    return [TopicHypothesis(concern="injection", hypothesis=hypothesis, likely_from=least)]
