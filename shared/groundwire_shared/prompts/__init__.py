"""Prompts as typed objects: fixed layers in the system part, and data in the user part."""

from typing import Any

from groundwire_shared.prompts.agent import DIAGNOSE, PERCEIVE, PLAN, RESEARCH
from groundwire_shared.prompts.asking import GRADE, JUDGE, RESOLVE, REWORD, WRITE
from groundwire_shared.prompts.checking import CORRECT, EXTRACT, RECALL, VERIFY
from groundwire_shared.prompts.evaluating import ASSESS, SCENARIO
from groundwire_shared.prompts.guarding import INSPECT, SCREEN
from groundwire_shared.prompts.prompt import Prompt

PROMPTS: tuple[Prompt[Any, Any], ...] = (
    EXTRACT,
    VERIFY,
    RECALL,
    CORRECT,
    GRADE,
    REWORD,
    WRITE,
    JUDGE,
    RESOLVE,
    PLAN,
    RESEARCH,
    DIAGNOSE,
    PERCEIVE,
    SCREEN,
    INSPECT,
    SCENARIO,
    ASSESS,
)
