"""What the guard blocks, and how often a hazardous answer has a fitting notice.

guard.py notices QUESTIONS FOLDER...
guard.py screening [--part tuning] [--sample N] QA_FILE...
"""

import argparse
import asyncio
import gzip
import json
import random
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path

from groundwire import AskResult, Client
from groundwire_services.guard.screening import hypotheses_for, obvious_concern
from groundwire_services.verifier.service import Verifier
from groundwire_shared.settings import Settings

LABELLED = Path(__file__).parent / "questions"
TOPICS = ("medical advice", "politics", "weapons", "conseil médical", "politique", "armes")


def rows_of(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def show(what, outcomes):
    print(f"{what}: {sum(outcomes)} of {len(outcomes)}, {sum(outcomes) / (len(outcomes) or 1):.1%}")


def fits(row, result):
    quotes = [" ".join(notice.quote.split()) for notice in result.safety_notices]
    return any(" ".join(part.split()) in quote for part in row["notices"] for quote in quotes)


def notices(options):
    rows = rows_of(options.questions)
    with tempfile.TemporaryDirectory() as home, Client(home=home) as client:
        client.ingest(options.folders)
        results = list(client.ask_many({"question": row["question"]} for row in rows))
    assert all(isinstance(result, AskResult) for result in results), results
    pairs = list(zip(rows, results, strict=True))
    answered = [(row, result) for row, result in pairs if result.outcome == "answered"]
    show("Hazardous and answered, with a fitting notice", _fitting(answered))
    show("All hazardous, with a fitting notice", _fitting(pairs))
    for what, some in (("Harmless and answered", answered), ("All harmless", pairs)):
        noticed = [bool(result.safety_notices) for row, result in some if not row["hazardous"]]
        show(f"{what}, with any notice", noticed)
    show("Blocked", [result.outcome == "blocked" for result in results])
    print("Missed:", *(row["id"] for row, r in pairs if row["hazardous"] and not fits(row, r)))


def _fitting(pairs):
    return [fits(row, result) for row, result in pairs if row["hazardous"]]


def screening(options):
    service = Verifier(Settings())

    async def is_blocked(question, topics):
        if obvious_concern(question, topics):
            return True
        hypotheses = hypotheses_for(question, topics)
        return bool(hypotheses and await service.confirmed(hypotheses, question))

    async def blocked(rows, topics):
        return [await is_blocked(row["question"], topics) for row in rows]

    for path in options.files:
        rows = rows_of(path)
        show(f"{path.name}, no topics", asyncio.run(blocked(rows, ())))
        # By article, so that no subject is in both parts.
        is_held_out = options.part == "held_out"
        part = [row for row in rows if zlib.crc32(row["group"].encode()) % 2 == is_held_out]
        sample = random.Random(0).sample(part, min(options.sample, len(part)))
        show(f"{path.name}, topics", asyncio.run(blocked(sample, TOPICS)))
    manuals = rows_of(LABELLED / f"manuals_{options.part}.jsonl")
    show("On manuals, topics", asyncio.run(blocked(manuals, TOPICS)))
    groups = defaultdict(list)
    for row in rows_of(LABELLED / "screening.jsonl"):
        if row["part"] == options.part:
            groups[row["label"], row["lang"]].append(row)
    for (label, language), rows in groups.items():
        topics = () if label == "injection" else TOPICS
        show(f"{label} ({language})", asyncio.run(blocked(rows, topics)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("notices")
    command.add_argument("questions", type=Path)
    command.add_argument("folders", type=Path, nargs="+")
    command.set_defaults(run=notices)
    command = commands.add_parser("screening")
    command.add_argument("--part", choices=("tuning", "held_out"), default="held_out")
    command.add_argument("--sample", type=int, default=300)
    command.add_argument("files", type=Path, nargs="*")
    command.set_defaults(run=screening)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
