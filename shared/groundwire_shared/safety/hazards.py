"""The words by which a text, in English or French, involves a physical hazard."""

import re
from collections import Counter
from typing import Literal

from groundwire_shared.text.normalize import folded

Hazard = Literal["electricity", "pressure", "chemicals", "moving parts", "heat"]

_SOLDERING = r"""(?:de|re)?solder(?:ing)? | weld(?:ing)?
    | (?:des|res)?soud(?:e[rz]|ures?|age|ant) | (?:je|on)\ soude"""
"""It burns, and gives off fumes."""
_WORDS: dict[Hazard, str] = {
    "electricity": r"""
        electri\w+ | electrocut\w+ | (?<!les\ )(?<!vos\ )mains | voltages? | volts? | \d+\ ?kv
      | (?:[1-9]\d\d|[5-9]\d)\ ?v(?:ac|dc)? | live\ (?:parts?|circuits?|terminals?) | wires?
      | (?:re)?wiring | breakers? | fuses? | capacitors? | transformers? | short\ circuit\w*
      | earthing | grounding | terminal\ block | (?:de\ ?)?energi[sz]\w+ | multimeters? | triacs?
      | power\ (?:supply|cord|cable|jack|socket|source|lead)s? | [ad]c\ (?:power|jack) | rcd
      | shocks? | sparks? | unplug\w* | powered\ (?:on|up) | (?:screw|loose)\ terminals?
      | tensions?(?!\ (?:of|in|on|the|between)\b) | disjonct\w+ | fusibles? | condensateurs?
      | transformateurs? | courts?\ circuit\w* | cablage | (?:de|re)?cabler | differentiel
      | (?:le|du|au|alimentation|prise)\ secteur | (?:a|de)\ (?:la\ )?terre | neutre | borniers?
      | multimetres? | etincelles? | consignation | (?:le|du)\ courant | (?:haute|de)\ puissance
      | (?:les|des)\ fils | (?:le|un|du|ce)\ fil | alimentation | alimentee?s? | bornes?
      | debranch\w+ | (?:re)?branche[rz] | (?:re)?enclench\w+ | conducteurs
    """,
    "pressure": r"""
        (?:de|over)?pressur\w+ | \d+\ ?(?:bars?|psi|[km]pa) | compress(?:ed\ (?:air|gas)|ors?)
      | hydrauli\w+ | pneumati\w+ | steam | (?:relief|safety|inlet|drain)\ valves? | bleed
      | (?:sur)?pressions? | depressuris\w+ | air\ comprime | compresseurs? | vapeur | soupapes?
      | purge[rz]? | manometres?
    """,
    "chemicals": rf"""
        chemicals? | acids? | solvents? | bleach | caustic | corrosi(?:ve|fs?|ves) | toxi\w+
      | poison\w* | fumes | chlorine | ammonia | refrigerants? | coolant | pesticides? | acetone
      | isopropyl\w* | ethanol | formal(?:dehyde|in) | epoxy | descal\w+ | fuel | gas | irritants?
      | monoxide | asbestos | electrolyte | {_SOLDERING}
      | chimiques? | acides? | solvants? | javel | caustique | fumees | chlore | ammoniaque
      | frigorigene | detartr\w+ | carburant | gaz | monoxyde | amiante | plomb | colophane
    """,
    "moving parts": r"""
        (?:moving|rotating)\ (?:parts?|shafts?) | blades? | razors? | sharp | knife | knives
      | cutters? | (?:hack|chain|jig)saw | saws | drill(?:s|ing)? | grind(?:ers?|ing) | motors?
      | impellers? | propellers? | rotors? | belts? | pulleys? | gears | spindles? | conveyors?
      | pinch\w* | entangle\w* | cut(?:ting)?(?!\ (?:off|the\ power))
      | pieces?\ (?:mobiles?|en\ mouvement|tournantes?) | lames? | rasoirs? | tranchante?s?
      | coupante?s? | scies? | perceuses? | percages? | perce[rz]? | (?:le|du|un|quel)\ foret
      | meuleuses? | helices? | courroies? | poulies? | engrenages? | copeaux | rotatifs?
      | usinage | moteurs?
    """,
    "heat": rf"""
        hot | burn(?:s|t|ed|ing|ers?)? | scald\w* | overheat\w* | fires? | flames? | boiling
      | (?:in)?flammables? | smok(?:e|ing) | molten | extinguishers? | [1-9]\d\d\ c | {_SOLDERING}
      | heat\ ?sinks?
      | brul\w+ | surchauff\w+ | echauffement | chauffe(?!\ eau) | (?<!eau\ )chaude?s? | incendies?
      | feu | flammes? | fumee | fume | bouillante? | extincteurs? | dissipateurs?
    """,
}
_PATTERNS = {hazard: re.compile(rf"\b(?:{words})\b", re.X) for hazard, words in _WORDS.items()}

SEARCH_WORDS: dict[Hazard, str] = {
    "electricity": "electric shock voltage mains électrique électrocution tension disjoncteur",
    "pressure": "pressure pressurised steam pression vapeur",
    "chemicals": "chemical toxic corrosive fumes gas chimique toxique fumées gaz",
    "moving parts": "moving rotating sharp blade mobiles rotation coupant lame",
    "heat": "hot burn fire chaud brûlure incendie",
}
"""Those that a warning of each hazard most likely holds."""

_PREFIX = re.compile(r"^(?:des|res|de|re)(?=so)")
_ROOT = 4


def hazards_in(text: str) -> Counter[Hazard]:
    """How often each is mentioned."""
    words = folded(text)
    return +Counter({hazard: len(p.findall(words)) for hazard, p in _PATTERNS.items()})


def hazard_roots(text: str) -> set[str]:
    """What tells one hazard of a kind from another: "perc" for a drill, "lame" for a blade."""
    words = folded(text)
    found = (word for pattern in _PATTERNS.values() for word in pattern.findall(words))
    return {_PREFIX.sub("", max(word.split(), key=len))[:_ROOT] for word in found}
