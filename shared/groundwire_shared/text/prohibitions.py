"""Words under which a list means the opposite of what its items say."""

import re

from groundwire_shared.text.instructions import INSTRUCTIONS

_FORBIDS = re.compile(
    rf"(?i)(?:^|, |: ){INSTRUCTIONS.do_not}\b(?! {INSTRUCTIONS.harmless_verbs.pattern})[^,]*$"
    rf"|\b{INSTRUCTIONS.forbidden.pattern}\b|^{INSTRUCTIONS.forbidding_headings.pattern}\W*$"
)
_CAUTIONS = re.compile(rf"(?i)\W*{INSTRUCTIONS.cautions}\b")


def forbids(lead_in: str) -> bool:
    """Whether the line above a list says that its items must not be done."""
    return bool(_FORBIDS.search(lead_in))


def cautions(sentence: str) -> bool:
    """Whether a sentence opens a warning, or says what must hold before anything is done."""
    return bool(_CAUTIONS.match(sentence))
