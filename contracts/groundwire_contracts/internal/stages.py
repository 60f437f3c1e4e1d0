"""The stages: the steps of a run for which a language model can be switched on."""

from typing import Literal

Stage = Literal[
    "extract",
    "verify",
    "recall",
    "correct",
    "grade",
    "reword",
    "write",
    "judge",
    "screen",
    "inspect",
    "resolve",
    "plan",
    "research",
    "diagnose",
    "perceive",
    "scenario",
    "assess",
]
