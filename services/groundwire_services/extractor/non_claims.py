"""Recognises what asserts nothing about the world, in English and French.

Skipping a real claim would pass it unchecked, so every pattern here is anchored and narrow, and a
courtesy that carries a number, an address, a promise or a cause is checked all the same.
"""

import re

from groundwire_services.extractor.grammar import NEW_CLAUSE
from groundwire_shared.lang import NOTICES
from groundwire_shared.text.traced import Traced


def _pattern(source: str) -> re.Pattern[str]:
    """A space matches a space, a line break only lays the pattern out, and ' is any apostrophe."""
    return re.compile(re.sub(r"\n\s*", "", source).replace("'", "['’]"), re.IGNORECASE)


_SOURCES = r"""(?:(?:the |these |those |this |your |our |my )?
    (?:(?:given|provided|supplied|available|above|structured|retrieved|three|JSON) ){0,3}
    (?:passages?|documents?|documentation|sources?|context|texts?|articles?|information|data
    |search results?|knowledge base|FAQ)(?: \d+(?:(?:,|, and| and| &) (?:passage )?\d+)*)?
    (?: (?:provided|given|supplied|available|above))?(?: in (?:the )?(?:\w+ )?passages?(?: \d)?)?
    |(?:les? |la |l'|ces? |cette |vos )(?:documents?|documentation|sources?|contexte|textes?
    |passages?|extraits?|informations?|données)(?: \d+)?(?: (?:fournie?s?|disponibles?))?)"""

_PREAMBLE = _pattern(rf"""^(?:(?:
    (?:hello|hi|hey|dear|bonjour|bonsoir|salut)(?: there| (?-i:[A-Z])\w+)?
    |sure|certainly|of course|okay|ok|well|thanks|thank you|great question|good news|please note
    |(?:I'm |I am )?sorry|I apologi[sz]e|unfortunately|however|additionally|also|moreover|overall
    |furthermore|in addition|finally|lastly|therefore|thus|so|in summary|in conclusion|in short
    |meanwhile|for example|for instance|on the other hand|answer|summary|note
    |the answer(?: to (?:the|your|this) question(?: "[^"]*")?)? is|passage \d
    |bien sûr|merci|désolée?|malheureusement|cependant|toutefois|de plus|en outre|enfin|en résumé
    |(?:according to|based (?:solely |only )?on|as (?:stated|mentioned|described) in|as per|from
    |selon|d'après) {_SOURCES}
    ) ?[,:!—–] *(?:but |mais )?
    |{_SOURCES} (?:also )?(?:states?|says?|mentions?|notes?|explains?|indicates?|suggests?) that\b *
    |{_SOURCES} (?:indiquen?t?|précisen?t?|dit|disent) (?:que |qu')
    |(?:please )?note that\b *|I'm afraid (?:that )?
    |it(?: is|'s) (?:important to note|worth (?:noting|mentioning)) that\b *)+""")
_CITATION = _pattern(rf"""
    ,? (?:according to|as (?:stated|mentioned|described|noted|seen) in|selon
    |d'après) {_SOURCES}(?=[.,]|$)
    | ?[(\[](?:see |from |(?:as )?(?:mentioned|stated) in |(?:source|ref) ?: ?)?
    (?:passages?|sources?|documents?
    |doc) ?\d[^()\[\]]{{0,30}}[)\]]
    |, (?:so|and) (?:please )?follow (?:these|the) (?:\w+ )?(?:steps|instructions)(?: below)?:$
    | ?[(\[]source ?:[^()\[\]]{{0,80}}[)\]]""")

_REFUSAL = _pattern(rf"""["“]?(?:as an AI\b[^,]*, )?(?:
    (?:(?:I|we)(?: (?:really |still )?(?:could|can|do|did|am|are|was|were|will))?(?:'m|'re)? ?
    (?:not|n't|'t|won't|unable)|unable)(?: be)?(?: able)?(?: to)? (?:\w+ly )?
    (?:find|locate|know|answer|say|tell|determine|confirm|verify|help|assist|see|sure|certain
    |(?:provide|give) (?:you )?(?:with )?(?:an?y? |the |that |this |more )?(?:\w+ )?(?:answer
    |response|solution|info|detail|advice)\w*
    |have (?:\w+ ){{0,3}}(?:information|access|details|data|answer))
    |I (?:have|found|see) no (?:\w+ )?(?:information|mention|details|data|answer|idea)
    |{_SOURCES} (?:do(?:es)?|did) ?(?:not|n't) (?:\w+ly )?(?:provide|contain
    |mention|say
    |specify|state|name|include|give|cover|address|answer|offer|discuss|indicate|list|support)
    |(?:the|our|your|this) (?:\w+ )?(?:policy|manual|guide|handbook|terms) do(?:es)? ?(?:not|n't)
    [ ](?:mention|say|specify|state|cover (?:that|this) (?:topic|question))
    |(?:it|they) do(?:es)? ?(?:not|n't) (?:mention|specify
    |(?:provide|give|contain) (?:\w+ ){{0,2}}(?:information|instructions|details))
    |none of {_SOURCES} (?:\w+ly )?(?:provide|contain|mention|say|state|specif)\w*
    |there (?:is|are) no (?:\w+ ){{1,3}}mentioned in {_SOURCES}
    |(?:(?! (?:is|are|has|have|and the) )[^;\d]){{1,120}} (?:is|are|was|were) not specified(?=\.?$)
    |there(?: is|'s| are| was) (?:no|not enough|insufficient) (?:\w+ )?(?:information|mention
    |details)
    |no (?:\w+ )?(?:information|mention|details) (?:is|are|was|were|about|on|of)
    |it(?: is|'s) (?:not possible|impossible) to (?:answer|determine|say|tell)
    |(?:(?:(?! (?:is|are|has|have|and the) )[^;\d]){{1,120}} (?:is|are|was) ?(?:not|n't)|none|not)
    [ ](?:\w+ly )?(?:mentioned|specified|stated|provided|given|covered|available) in {_SOURCES}
    |je (?:ne |n')(?:\w+ )?(?:pas|aucune?) (?:pu |en mesure de |vous )*(?:trouv|répond|sûr|certain
    |aider|dire|confirm|accès|d'information|information|cette information)\w*
    |je ne (?:sais|trouve|connais|dispose) (?:pas|d'aucune|aucune?)
    |{_SOURCES} (?:ne |n')(?:mentionn|précis|contien|indiqu|di|permet|fourni|donn
    |en parl)\w+ (?:pas|aucune?|rien)
    |(?:il n'y a )?(?:aucune |pas d')information
    )\b""")
_TURN = _pattern(r"\b(?:but|however|although|though|because|mais|cependant)\b|;|, car ")

_COURTESY = _pattern(r"""(?:
    (?:hello|hi|hey|dear|good (?:morning|afternoon|evening)|bonjour|bonsoir|salut)(?: \w+){0,2}\W*$
    |(?:sure(?: thing)?|certainly|of course|okay|ok|got it|understood|no problem|good luck|enjoy
    |cheers|goodbye|bye|(?:best|kind) regards|best|sincerely|you're welcome|my pleasure|that's it
    |bien sûr|d'accord|cordialement|de rien|avec plaisir|au revoir|voilà|bon courage)\W*$
    |(?:that's |that is |what )?(?:an? )?(?:great|good|excellent|bonne|très bonne) question
    |(?:many )?thanks(?! to )|thank you|merci|je vous remercie
    |have a (?:\w+ )?(?:day|evening|weekend|trip)
    |bonne (?:journée|soirée|chance)
    |(?:I'm |I am |we're |we are )?(?:so |very |really |truly )?
    sorry(?: (?:for|about|that|the|your|to (?:hear|keep))\b|\W*$)
    |(?:I |we )(?:\w+ )?apologi[sz]e|(?:my |our )?apologies|(?:je suis |nous sommes )?désolée?s?
    |(?:toutes )?[mn][eo]s excuses|veuillez (?:m'|nous )excuser
    |I (?:\w+ )?understand (?:your|how|the frustration)|je comprends
    |(?:I |we )?hope (?:that|this|it|you)|j'espère
    |(?:I'd be |I would be |I'm |I am |we're |we are )?(?:always )?
    (?:happy|glad|here) to (?:help|assist)
    |(?:please |just )?(?:let (?:me|us) know|feel free to (?:ask|reach|contact|let|get)
    |do(?:n't| not) hesitate)
    |if (?:you (?:have|need|would like|want)|there(?:'s| is)) [^,]*,
    [ ](?:please |just )?(?:let (?:me|us) know
    |feel free|ask|do(?:n't| not) hesitate|I(?:'d| would|'ll| will) be (?:happy|glad)
    |I'm (?:here|happy))
    |(?:(?:please |you can )?(?:contact|reach out to)|I (?:recommend|suggest) contacting)
    [ ](?:us|(?:our |the )?(?:customer )?(?:support|service)(?: team)?)
    (?: for (?:more |further )?(?:help|assistance|information|details))?\W*$
    |I (?:check|look)(?:ed)?(?: (?:into |on )?(?:this|that|it))?\W*$
    |let me (?:check|look|help|see|explain)|I can help (?:you )?with that|n'hésitez pas
    |faites-moi savoir
    |je (?:reste|suis) à votre disposition|si vous avez [^,]*, n'hésitez pas
    )(?!\w)""")
_ANNOUNCEMENT = _pattern(r"""
    (?:here(?: is|'s| are)|below (?:is|are)|voici)\b[^:]*:\W*$
    |(?:here(?: is|'s| are)|voici) (?:what|how|ce que|an? (?:\w+ ){0,2}(?:summary|overview))[^:,]*$
    |(?:n'oubliez pas|do(?:n't| not) forget|remember|keep in mind) ?:\W*$
    |[^\d]*\b(?:follow|steps|étapes)\b[^\d:]*:\W*$""")
_POINTS_AHEAD = _pattern(r"""
    [^\d]*\b(?:following|these|as follows|suivante?s?|comme suit)\b[^\d:]*:\W*$""")
_CREDIT = _pattern(rf"""(?:this|these|the above)(?: \w+)? (?:is|are|can be)
    [ ](?:based on|(?:described|found|mentioned) in) {_SOURCES}\W*$""")
_AFTER_COURTESY = re.compile(
    rf",? (?:but|because|mais) |, car |; "
    rf"|(?:(?:,|:| ?[—–]| -) ?(?:and |et |so |donc )?| (?:and|while|et) )(?={NEW_CLAUSE})"
)
_EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")
_CARRIES_A_CLAIM = _pattern(r"""\d|@|://|www\.
    |(?<!feel )\b(?:free|complimentary|gratuite?s?|offerte?s?|à cause d
    |(?:caused by|due to) (?!this|that|it\b))
    |(?<!hear )(?<!that )(?<!know )(?<!sorry )(?<!if )
    \b(?:your|the) (?:\w+ ){1,2}(?:was|were|has been|will be) """)
_QUESTION = _pattern(r"(?!did you know|saviez-vous)(?!.*(?:://|@)).*[?？]\W*$")


def without_chatter(statement: Traced) -> Traced:
    """The statement without "However,", "According to the passage," and the like."""
    return statement.without(_PREAMBLE).without(_CITATION).strip()


def asserts_nothing(statement: str) -> bool:
    """Whether this is a greeting, a question, an apology, an offer of help or a refusal."""
    if statement in NOTICES or not any(character.isalnum() for character in statement):
        return True
    statement = _EMOJI.sub("", statement).strip()
    if any(
        pattern.match(statement) for pattern in (_QUESTION, _ANNOUNCEMENT, _POINTS_AHEAD, _CREDIT)
    ):
        return True
    if _TURN.search(statement):
        return False
    if _REFUSAL.match(statement):
        return True
    return bool(_COURTESY.match(statement)) and not _CARRIES_A_CLAIM.search(statement)


def says_something_of_its_list(lead_in: str) -> bool:
    """True of "These items cannot be returned:", which is no claim by itself."""
    points_ahead = _POINTS_AHEAD.match(lead_in) and not _ANNOUNCEMENT.match(lead_in)
    return bool(points_ahead) or not asserts_nothing(lead_in)


def after_chatter(statement: Traced) -> Traced:
    """Of "Sorry for the wait, but it ships today", the part that is a claim."""
    statement = without_chatter(statement)
    for turn in _AFTER_COURTESY.finditer(statement.text):
        if asserts_nothing(statement.text[: turn.start()]):
            return after_chatter(statement[turn.end() :])
    return statement
