"""Runs of formatted text as one line, for every format that sets text in runs."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from groundwire_shared.text.superscripts import subscript, superscript

Setting = Literal["plain", "raised", "lowered", "struck"]
STRUCK = "\u2063"
"""Stands in for struck text until its line is joined."""
_GAP = re.compile(rf"(?<![ \xa0])[ \xa0]*+{STRUCK}[ \xa0{STRUCK}]*+")


class Run(NamedTuple):
    """Text in one setting."""

    text: str
    setting: Setting = "plain"


def joined(runs: Iterable[Run]) -> str:
    """The text that stands, without what is struck out."""
    parts = []
    for setting, same in groupby(runs, lambda run: run.setting):
        parts.append(written(Run("".join(run.text for run in same), setting)))
    return without_struck("".join(parts))


def written(run: Run) -> str:
    if run.setting == "plain" or not run.text.strip():
        return run.text
    if run.setting == "struck":
        before, after = (" " * end.isspace() for end in (run.text[0], run.text[-1]))
        return f"{before}{STRUCK}{after}"
    return superscript(run.text) if run.setting == "raised" else subscript(run.text)


def without_struck(text: str) -> str:
    """The text with each gap closed that struck text has left."""

    def closed(gap: re.Match[str]) -> str:
        before, after = text[gap.start() - 1 : gap.start()], text[gap.end() : gap.end() + 1]
        if before in "\n":
            return gap[0].partition(STRUCK)[0]
        return "" if after in "\n.,;)" or not gap[0].strip(STRUCK) else " "

    return _GAP.sub(closed, text) if STRUCK in text else text
