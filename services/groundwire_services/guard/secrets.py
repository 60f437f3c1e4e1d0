"""Finds credentials by their issuers' formats, so that a manual's default password passes."""

import re

from groundwire_services.guard.wording import ANY_WORDING

_SECRET = re.compile(
    r"""(?x)
      -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?-----
      (?:\s|\\n|[A-Za-z-]{4,12}:\ [^\n]{1,80}+){1,20}+(?P<key>[A-Za-z0-9+/]{40})
    | (?<![\w-])(?P<token>
        sk-[\w-]{32,200}+ | [sr]k_live_\w{20,200}+ | (?:AKIA|ASIA)[A-Z0-9]{16}\b
      | gh[pousr]_\w{36,200}+ | github_pat_\w{40,200}+ | glpat-[\w-]{20,200}+
      | xox[abps]-[\w-]{20,200}+ | AIza[\w-]{35} | hf_[A-Za-z0-9]{34}\b
      | eyJ[\w-]{10,500}+\.eyJ[\w-]{10,4000}+\.[\w-]{20,200}+
    )
    """
)
_LABELLED = re.compile(
    rf"(?i:{ANY_WORDING.secret_labels})(?: {ANY_WORDING.secret_verbs.pattern})?"
    r"""[\s"'`*:=]{1,6}+((?=[\w+/-]{0,31}\d)[A-Za-z0-9_+/-]{32,200}+)"""
)
_PLACEHOLDER = re.compile(rf"(?i){ANY_WORDING.placeholders.pattern}|xxxx|0000|12345678|abcdefg")
_FEWEST_DISTINCT = 10


def leaks_a_secret(text: str) -> bool:
    values = [key or token for key, token in _SECRET.findall(text)] + _LABELLED.findall(text)
    return any(len(set(v)) >= _FEWEST_DISTINCT and not _PLACEHOLDER.search(v) for v in values)
