"""A tool of your own. After `pip install examples/parts_tool`, `--tool parts` uses it."""

import re

from pydantic import BaseModel, Field

from groundwire_contracts import Evidence, Tool

PART_NUMBER = r"[A-Z]{2}-\d{3}"
CATALOGUE = {
    "SK-200": "The seal kit SK-200 costs $45. It fits the Aquila P40.",
    "FL-310": "The filter FL-310 costs $12. It fits the Aquila P40 and the Aquila P90.",
}


class Part(BaseModel):
    number: str = Field(pattern=f"^{PART_NUMBER}$", description="As in SK-200.")


def part_named_in(text: str) -> Part | None:
    found = re.search(PART_NUMBER, text)
    return Part(number=found[0]) if found else None


async def look_up(part: Part) -> list[Evidence]:
    entry = CATALOGUE.get(part.number)
    return [Evidence.whole(f"catalogue {part.number}", entry)] if entry else []


PARTS = Tool(
    name="parts",
    description="Gives a spare part's price, and the machines that it fits.",
    input=Part,
    input_for=part_named_in,
    run=look_up,
)
