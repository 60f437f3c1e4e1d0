"""The reasons for verdicts, in French. The cause of a failure, which is for an operator, stays."""

import re

_FRENCH = {
    "The sources disagree: “{}” backs this, and “{}” does not.": (
        "Les sources divergent : « {} » le confirme, mais pas « {} »."
    ),
    "The source says the same.": "La source dit la même chose.",
    "The source bears it out.": "La source le confirme.",
    "The source has it, word for word.": "La source le contient mot pour mot.",
    "The source has this address.": "La source contient cette adresse.",
    "The source says otherwise.": "La source dit autre chose.",
    "The source says {}.": "La source indique {}.",
    "The source lists this under {}.": "La source le classe sous {}.",
    "The sources do not back {}.": "Les sources ne confirment pas {}.",
    "No source contains the words {}.": "Aucune source ne contient les mots {}.",
    "No source contains {}.": "Aucune source ne contient {}.",
    "There is no source to check against.": "Il n’y a aucune source pour le vérifier.",
    "The sources are in another language, and too long to search.": (
        "Les sources sont dans une autre langue, et trop longues à parcourir."
    ),
    "This code is not in the sources as it stands, and code cannot be checked by its meaning.": (
        "Ce code ne figure pas tel quel dans les sources, et son sens ne peut pas être vérifié."
    ),
    "The judge finds that the source bears it out.": "Selon le juge, la source le confirme.",
    "The judge finds that the source says otherwise.": "Selon le juge, la source dit autre chose.",
    "The judge finds that the sources do not back it.": (
        "Selon le juge, les sources ne le confirment pas."
    ),
    "The calculation gives the same.": "Le calcul donne le même résultat.",
    "The calculation gives {}.": "Le calcul donne {}.",
    "Nothing on this was found by {}.": "Rien n’a été trouvé à ce sujet par {}.",
    "None of the tools can check this kind of claim.": (
        "Aucun outil ne peut vérifier ce type d’affirmation."
    ),
    "None of the tools can check the rest of it.": "Aucun outil ne peut en vérifier le reste.",
    "The tool {} failed: {}.": "L’outil {} a échoué : {}.",
    "The {} failed ({}).": "Le service {} a échoué ({}).",
    "The {} budget of {} was spent.": "Le budget {} de {} est épuisé.",
    "A reviewer edited it.": "Modifié lors de la relecture.",
}
_HOLE = "(.+?)"
_ENDING = r"(?= The (?:sources disagree|tool )|\Z) ?"
_PATTERNS = [
    (re.compile(_HOLE.join(map(re.escape, english.split("{}"))) + _ENDING, re.DOTALL), french)
    for english, french in _FRENCH.items()
]


def in_language(reason: str, language: str) -> str:
    """A reason may be several of those above."""
    for pattern, french in _PATTERNS if language == "fr" else ():
        if found := pattern.match(reason):
            spaced = re.sub("(?<=«) | (?=[»:])", "\u00a0", french)
            rest = in_language(reason[found.end() :], language)
            return f"{spaced.format(*found.groups())} {rest}".strip()
    return reason
