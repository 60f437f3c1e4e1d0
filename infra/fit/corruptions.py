"""False twins of faithful replies to tool calls, made by program, with exact spans."""

import json
import random
import re
from collections.abc import Iterator
from typing import Any

from fit.examples import Row

_FAILURES = (
    '{"error": "timeout"}',
    '{"success": false}',
    "Error: service unavailable",
    '{"status": "failed"}',
)


def with_false_twins(row: Row) -> Iterator[Row]:
    """A row of the Schema-Guided Dialogue set, and up to one false twin."""
    yield row
    chance = random.Random(row["id"])
    if row["meta"]["acts"] == ["NOTIFY_SUCCESS"]:
        yield _failed(row, chance)
    elif row["meta"]["slots"] and (twin := _changed(row, chance)):
        yield twin


def _failed(row: Row, chance: random.Random) -> Row:
    """The same report of success, after a call that failed or was never made."""
    *earlier, _, result = row["messages"]
    failed = [*row["messages"][:-1], {**result, "content": chance.choice(_FAILURES)}]
    messages = failed if chance.random() < 0.7 else earlier
    return {
        **row,
        "id": f"{row['id']}-failed",
        "messages": messages,
        "hallucinated": True,
        "spans": [[0, len(row["answer"])]],
    }


def _changed(row: Row, chance: random.Random) -> Row | None:
    """One value becomes another record's, or a figure that no record has."""
    slot, start, end = chance.choice(row["meta"]["slots"])
    answer, records = row["answer"], _last_records(row)
    old = answer[start:end]
    others = sorted({str(r[slot]) for r in records if slot in r} - {old})
    said = [answer[a:b] for name, a, b in row["meta"]["slots"] if name != slot]
    own = [r for r in records if said and all(value in r.values() for value in said[:1])]
    others = [value for value in others if all(r.get(slot) != value for r in own)]
    if own and others and any(r.get(slot) == old for r in own):
        new = chance.choice(others)
    elif figure := re.search(r"[1-9]\d*", old):
        changed = str(int(figure[0]) + chance.choice([1, 2, 3, 7, 10][: 2 * len(figure[0])]))
        new = old[: figure.start()] + changed + old[figure.end() :]
        if re.search(rf"\b{changed}\b", json.dumps(row["messages"])):
            return None
    else:
        return None
    return {
        **row,
        "id": f"{row['id']}-changed",
        "answer": answer[:start] + new + answer[end:],
        "hallucinated": True,
        "spans": [[start, start + len(new)]],
    }


def _last_records(row: Row) -> list[dict[str, Any]]:
    results = [message["content"] for message in row["messages"] if message["role"] == "tool"]
    records = json.loads(results[-1]) if results else []
    return records if isinstance(records, list) else [records]
