"""How many real tool calls are flagged, and how many once a value is replaced by an invented one.

    python tests/benchmarks/tool_calls.py CONVERSATIONS.jsonl.gz [--half tuning] [--show]

Each line of the file has `messages`, in OpenAI's form, and the `group` of its task. The tasks are
sorted by name, and every other one is held out. Each call is checked against the messages before
it. The values to replace are chosen by their keys here, so that one which the check passes over
counts as a miss.
"""

import argparse
import copy
import gzip
import json
import random
import re
import string
from collections import Counter
from datetime import date, timedelta

from groundwire import Client

KEYS = {
    "id": re.compile(r"(?:^|_)(?:id|number)$"),
    "amount": re.compile(r"(?:^|_)(?:amount|price)$"),
    "date": re.compile(r"(?:^|_)(?:date|dob)$"),
}
TRIES = 10
"""Amounts are few, so each is replaced several times."""


def other_id(old, chance):
    """The id with its prefix and its shape, and other digits or capitals."""
    prefix = re.match(r"(?:[A-Za-z_]+(?=\d+$))?", old)[0]
    rest = (
        chance.choice(string.digits if each.isdigit() else string.ascii_uppercase)
        for each in old[len(prefix) :]
    )
    return prefix + "".join(rest)


def near_id(old, chance):
    at = max(at for at, each in enumerate(old) if each.isalnum())
    alphabet = string.digits if old[at].isdigit() else string.ascii_uppercase
    return old[:at] + chance.choice(alphabet) + old[at + 1 :]


def other_amount(old, chance):
    return round(max(old, 20) * chance.uniform(0.5, 2))


def round_amount(old, chance):
    return round(other_amount(old, chance), -1)


def other_date(old, chance):
    return str(date.fromisoformat(old) + timedelta(chance.randint(-30, 30)))


FAULTS = {
    "another id": ("id", other_id, 1),
    "an id with one character changed": ("id", near_id, 1),
    "another amount": ("amount", other_amount, TRIES),
    "another amount, a multiple of 10": ("amount", round_amount, TRIES),
    "another date within 30 days": ("date", other_date, 1),
}


def places(value, kind):
    """Each object that has a value of this kind, with the value's key."""
    if isinstance(value, list):
        for each in value:
            yield from places(each, kind)
    elif isinstance(value, dict):
        for key, each in value.items():
            if KEYS[kind].search(key) and each and not isinstance(each, list | dict):
                yield value, key
            yield from places(each, kind)


def forms_of(value):
    """A pattern for the value as a conversation may write it."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)):
        day = date.fromisoformat(value)
        return f"{value}|{day:%B} {day.day}"
    return f"{value}|{value:,}" if isinstance(value, int) else re.escape(value)


def with_fault(arguments, kind, invent, seen, chance):
    """The arguments with one value that the conversation does not spell out, or None."""
    changed = copy.deepcopy(arguments)
    if not (found := list(places(changed, kind))):
        return None
    holder, key = chance.choice(found)
    for _ in range(50):
        new = invent(holder[key], chance)
        if new != holder[key] and not re.search(rf"(?<![^\W_])(?:{forms_of(new)})(?!\d)", seen):
            holder[key] = new
            return changed
    return None


def cases(conversations):
    """Each case's name, the messages before its call, and the call."""
    chance = random.Random(0)
    for messages in conversations:
        for at, message in enumerate(messages):
            for call in message.get("tool_calls") or ():
                name, arguments = call["function"]["name"], call["function"]["arguments"]
                yield "real", messages[:at], {"name": name, "arguments": arguments}
                seen = "\n".join(each.get("content") or "" for each in messages[:at])
                for fault, (kind, invent, tries) in FAULTS.items():
                    for _ in range(tries):
                        if changed := with_fault(json.loads(arguments), kind, invent, seen, chance):
                            yield fault, messages[:at], {"name": name, "arguments": changed}


def read(path, half):
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    tasks = sorted({row["group"] for row in rows})[half == "held-out" :: 2]
    return [row["messages"] for row in rows if row["group"] in tasks]


def faults_in(call):
    return {(each.path, each.value) for each in call.arguments if each.verdict == "unsupported"}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("conversations")
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--show", action="store_true", help="print false alarms and misses")
    options = parser.parse_args()
    calls, flagged, verdicts, before = Counter(), Counter(), Counter(), set()
    with Client() as client:
        for case, messages, call in cases(read(options.conversations, options.half)):
            [checked] = client.check(None, messages=messages, tool_calls=[call]).tool_calls
            if case == "real":
                verdicts[checked.verdict] += 1
                before = faults_in(checked)
            # A call that is flagged anyway does not count as a catch.
            is_flagged = bool(before if case == "real" else faults_in(checked) - before)
            calls[case] += 1
            flagged[case] += is_flagged
            if options.show and is_flagged == (case == "real"):
                doubtful = [each for each in checked.arguments if each.kind != "id" or is_flagged]
                print(
                    case, checked.name, *(f"\n  {each.value}: {each.reason}" for each in doubtful)
                )
    print("real calls:", dict(verdicts))
    for case in ("real", *FAULTS):
        if count := calls[case]:
            print(f"{case}: {flagged[case]} of {count} flagged, {flagged[case] / count:.1%}")


if __name__ == "__main__":
    main()
