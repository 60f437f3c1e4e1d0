"""The answers that the benchmarks check."""

import json
import random
from pathlib import Path

from groundwire.batch_files import read_rows
from groundwire_contracts.limits import Limits
from groundwire_services.verifier.sources.cache import recent_indexes
from groundwire_services.verifier.sources.stated import values_in
from groundwire_shared.text.language import language_of
from groundwire_shared.text.words import term_of

ANSWERS = 30
CASES = Path(__file__).parents[1] / "integration" / "checking" / "more_cases.jsonl"


def typical_rows(path):
    """The first rows of a labelled file, or built-in ones."""
    return list(file_rows(path) if path else built_in_rows())[:ANSWERS]


def empty_caches():
    for cache in (recent_indexes, values_in, term_of):
        cache.cache_clear()


def request_of(row):
    return {key: row.get(key) for key in ("answer", "sources", "question")}


def built_in_rows():
    """Answers of six sentences over sources of forty, put together from the test cases."""
    cases = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]
    plain = [
        case
        for case in cases
        if not case["question"] and language_of(case["answer"] + " ".join(case["sources"])) == "en"
    ]
    by_source = {case["sources"][0]: case for case in plain if case["expect"] == ["hallucinated"]}
    false = list(by_source.values())
    true = [case for case in plain if case["expect"] == ["grounded"]]
    pick = random.Random(0)
    for number in range(ANSWERS):
        said = pick.sample(true, 6 - number % 2) + pick.sample(false, number % 2)
        sources = sorted(
            {text for case in said + pick.sample(true, 30) for text in case["sources"]}
        )
        answer = "\n\n".join(case["answer"] for case in said)
        yield {"answer": answer, "sources": sources, "hallucinated": bool(number % 2)}


def file_rows(path):
    for row in read_rows(Path(path), Limits(max_document_bytes=10**9), needs="answer"):
        sources = [s if isinstance(s, str) else s["text"] for s in row.fields["sources"]]
        yield row.fields | {"sources": sources}
