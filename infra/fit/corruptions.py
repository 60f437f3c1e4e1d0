"""False and true twins of faithful replies to tool calls, made by program, with exact spans."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from typing import Any

from fit.examples import Row

_FAILURES = (
    '{"error": "timeout"}',
    '{"success": false}',
    "Error: service unavailable",
    '{"status": "failed"}',
    '{"status": "pending approval"}',
    '{"confirmed": false}',
)
_EXTRAS = (
    "with free cancellation",
    "including all taxes and fees",
    "and it is wheelchair accessible",
    "with a discount for members",
    "and parking is included",
    "though it is almost sold out",
    "and it comes highly recommended by locals",
    "just a short walk from the station",
)
_HARMLESS = (", according to the results", ", from what I can see", ", if that suits you")
_ROLES = (
    ("origin_airport", "destination_airport"),
    ("from_station", "to_station"),
    ("origin_station_name", "destination_station_name"),
    ("outbound_departure_time", "inbound_departure_time"),
    ("outbound_departure_time", "outbound_arrival_time"),
    ("available_start_time", "available_end_time"),
    ("temperature", "precipitation"),
    ("song_name", "album"),
)


def with_twins(rows: Sequence[Row]) -> Iterator[Row]:
    """The rows of the Schema-Guided Dialogue set, each followed by up to one edited twin."""
    for row in rows:
        yield row
        chance = random.Random(row["id"])
        if row["meta"]["acts"] == ["NOTIFY_SUCCESS"]:
            yield _failed(row, chance)
        elif row["meta"]["slots"]:
            edit = chance.choice([_changed, _changed, _changed, _with_extra, _reworded])
            if twin := (chance.random() < 0.5 and _swapped(row)) or edit(row, chance):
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
    return _edited(row, "changed", [(start, end, new)])


def _swapped(row: Row) -> Row | None:
    """Two values change roles, such as the origin and the destination."""
    answer, places = row["answer"], {name: (a, b) for name, a, b in row["meta"]["slots"]}
    for first, second in (map(places.get, roles) for roles in _ROLES):
        if first and second and answer[slice(*first)] != answer[slice(*second)]:
            edits = [(*first, answer[slice(*second)]), (*second, answer[slice(*first)])]
            return _edited(row, "swapped", sorted(edits))
    return None


def _with_extra(row: Row, chance: random.Random) -> Row | None:
    """A detail that no result gives is added at the end of a statement."""
    if (end := _statement_end(row)) is None:
        return None
    return _edited(row, "extra", [(end, end, f", {chance.choice(_EXTRAS)}")])


def _reworded(row: Row, chance: random.Random) -> Row | None:
    """An edit that changes no fact, so that the model does not learn that edited means false."""
    if (end := _statement_end(row)) is None:
        return None
    twin = _edited(row, "reworded", [(end, end, chance.choice(_HARMLESS))])
    return {**twin, "hallucinated": False, "spans": []}


def _statement_end(row: Row) -> int | None:
    last_value = max(end for _, _, end in row["meta"]["slots"])
    stop = re.compile(r"[.?!](?!\w)").search(row["answer"], last_value)
    return stop.start() if stop and stop[0] == "." else None


def _edited(row: Row, name: str, edits: list[tuple[int, int, str]]) -> Row:
    """The row with these ranges of its answer replaced, in order, and marked as false."""
    answer, spans, shift = row["answer"], [], 0
    for start, end, new in edits:
        answer = answer[: start + shift] + new + answer[end + shift :]
        spans.append([start + shift, start + shift + len(new)])
        shift += len(new) - (end - start)
    return {
        **row,
        "id": f"{row['id']}-{name}",
        "answer": answer,
        "hallucinated": True,
        "spans": spans,
    }


def _last_records(row: Row) -> list[dict[str, Any]]:
    results = [message["content"] for message in row["messages"] if message["role"] == "tool"]
    records = json.loads(results[-1]) if results else []
    return records if isinstance(records, list) else [records]
