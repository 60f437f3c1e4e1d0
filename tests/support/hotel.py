"""The example of docs/integrations.md: its blocks of code, its tool, and two answers."""

import asyncio
import re

from support.chat_model import Call
from support.processes import CHECKOUT

QUESTION = "How large is the hotel?"
TRUE, FALSE = "The hotel has 40 rooms.", "The hotel has 400 rooms."
REFUSAL = "I cannot give this answer, because it could not be verified."
LOOK_UP = Call("find_hotel")
PAGE = (CHECKOUT / "docs" / "integrations.md").read_text(encoding="utf-8")


def find_hotel() -> str:
    """Describes the hotel."""
    return TRUE


def example(heading: str, position: int = 0) -> str:
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    code = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)[position]
    assert len(code.splitlines()) <= 10
    return code


def run_example(heading: str) -> None:
    with asyncio.Runner():  # `run_sync` takes the thread's loop, and leaves it open.
        exec(example(heading), {"find_hotel": find_hotel})
