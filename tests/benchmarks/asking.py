"""Questions that follow others. Usage: asking.py follow-ups FOLDER... | mtrag CORPUS QUESTIONS"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from groundwire import Client
from groundwire.evaluation.gold import Gold

FOLLOW_UPS = Path(__file__).parent / "questions/follow_ups_held_out.jsonl"


def show(what, outcomes):
    print(f"{what}: {sum(outcomes)} of {len(outcomes)}")


def asked_after(client, row, previous):
    for question in [*previous, row["question"]]:
        result = client.ask(question, thread_id=row["id"])
    return result


def follow_ups(client, *folders):
    client.ingest(folders)
    rows = [json.loads(line) for line in FOLLOW_UPS.read_text(encoding="utf-8").splitlines()]
    results = [asked_after(client, row, [row["previous"]]) for row in rows]
    right = [Gold(**row).is_in(r.answer) for row, r in zip(rows, results, strict=True)]
    given = [result.outcome == "answered" for result in results]
    show("Answerable, right", [ok for ok, row in zip(right, rows, strict=True) if row["answers"]])
    show("Answered wrongly", [was and not ok for was, ok in zip(given, right, strict=True)])


def mtrag(client, corpus, questions):
    """An answer counts as right if it first cites a passage that people marked."""
    client.ingest(corpus)
    with gzip.open(questions, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    right, given, refused = [], [], []
    for row in rows:
        said = [turn["content"] for turn in row["history"] if turn["role"] == "user"]
        result = asked_after(client, row, said[-1:])
        cited = [citation.source.rpartition("#")[2] for citation in result.citations[:1]]
        is_right = result.outcome == "answered" and bool(set(cited) & set(row["passages"]))
        right += [is_right] * (row["kind"] == "answerable")
        given += [is_right] * (result.outcome == "answered")
        refused += [result.outcome == "refused"] * (row["kind"] == "absent")
    show("Answerable, right", right)
    show("Answers given that are right", given)
    show("Absent, refused", refused)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Client(home=home) as client:
        {"follow-ups": follow_ups, "mtrag": mtrag}[sys.argv[1]](client, *sys.argv[2:])
