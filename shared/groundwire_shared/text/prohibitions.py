"""Words under which a list means the opposite of what its items say."""

import re

_FORBIDS = re.compile(
    r"""(?ix)
      (?:^|,\ |:\ )(?:never|do(?:\ not|n['’]t)|you\ (?:must|should)\ (?:not|never)
        | ne\ \w+\ (?:pas|jamais)|ne\ (?:pas|jamais)\ \w+)\b(?!\ (?:forget|worry|hesitate))[^,]*$
    | \b(?:prohibited|forbidden|not\ (?:allowed|permitted)|(?:must|should)\ (?:not|never)\ do
        | what\ not\ to|things\ to\ avoid|interdi(?:te?s?|ctions?)|à\ éviter)\b
    | ^don['’]?ts\W*$
    """
)
_CAUTIONS = re.compile(
    r"""(?ix)^\W*(?:never|do\ not|don['’]t|warning|caution|danger|important|before|make\ sure
    | n(?:e\ |['’])\w+\ (?:pas|jamais)|ne\ (?:pas|jamais)|jamais|attention|avertissement|avant)\b"""
)


def forbids(lead_in: str) -> bool:
    return bool(_FORBIDS.search(lead_in))


def cautions(sentence: str) -> bool:
    """Whether it opens a warning, or says what must hold before anything is done."""
    return bool(_CAUTIONS.match(sentence))
