"""What a check against 5,000 records costs, beside one against 500, in each format."""

import csv
import io
import json
import statistics
import time

from workload import empty_caches

from groundwire import Client

ANSWER = """I found your parcels.
- **Parcel 70006**
  - Weight: 254 kg
Parcel 70123 is on its way to Lyon, and parcel 70400 is a heavy one."""
REPEATS = 5


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows([rows[0].keys(), *(row.values() for row in rows)])
    return text.getvalue()


def as_table(rows):
    lines = [rows[0].keys(), ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def as_pairs(rows):
    return "\n\n".join("\n".join(f"{key}: {value}" for key, value in row.items()) for row in rows)


def seconds(client, write, count):
    times = []
    for repeat in range(REPEATS):
        rows = [
            {"parcel_id": 70000 + at, "weight_kg": 100 + (at * 7 + repeat) % 811, "city": "Lyon"}
            for at in range(count)
        ]
        empty_caches()
        start = time.perf_counter()
        client.check(ANSWER, [write(rows)])
        times.append(time.perf_counter() - start)
    return statistics.median(times)


if __name__ == "__main__":
    with Client() as client:
        client.check("The van is red.", ["The van is a red one."])
        formats = {"JSON": json.dumps, "CSV": as_csv, "table": as_table, "Key: value": as_pairs}
        for name, write in formats.items():
            small, large = (seconds(client, write, count) for count in (500, 5000))
            print(f"{name}: 5,000 records cost {large / small:.1f} times 500 ({large:.2f} s)")
