"""Checks true and false claims with no source but a stand-in for Wikipedia.

Usage: world.py PAGES CLAIMS [tuning]. Both are gzipped JSON Lines: `title` and `text`, and
`claim`, `label` and `group`. Every other page in alphabetical order is held out, with its claims.
"""

import gzip
import json
import sys
from collections import Counter

from support.world import Wikipedia, service

from groundwire import Client

EXPECTED = {"supported": "grounded", "refuted": "hallucinated"}


def read(path: str) -> list[dict]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def half_of(claims: list[dict], *, tuning: bool) -> list[dict]:
    groups = sorted({claim["group"] for claim in claims})[0 if tuning else 1 :: 2]
    return [claim for claim in claims if claim["group"] in groups]


def main(pages_file: str, claims_file: str, half: str = "held out") -> None:
    pages = {page["title"]: page["text"] for page in read(pages_file)}
    claims = half_of(read(claims_file), tuning=half == "tuning")
    # With no cache, each claim pays for all of its requests.
    uncached = {"wikipedia": {"per_minute": 10**6, "cache_s": 0}}
    settings = {"tools": ["wikipedia"], "contact": "bench@example.org", "tool_tuning": uncached}
    with (
        service(Wikipedia(pages)) as wikipedia,
        Client(wikipedia_url=f"{wikipedia.url}/w/api.php", **settings) as client,
    ):
        requests = ({"answer": claim["claim"], "tools": ["wikipedia"]} for claim in claims)
        pairs = list(zip(claims, client.check_many(requests), strict=True))
    outcomes = Counter((claim["label"], report.verdict) for claim, report in pairs)
    right = sum(outcomes[pair] for pair in EXPECTED.items())
    cited = sum(
        any(e.source == f"Wikipedia: {claim['group']}" for c in report.claims for e in c.evidence)
        for claim, report in pairs
    )
    print(f"{len(claims)} claims, {half}: {right / len(claims):.1%} right")
    print(f"{cited / len(claims):.1%} cite the page that they were written about")
    print(f"{len(wikipedia.received) / len(claims):.2f} requests a claim")
    for (label, verdict), count in sorted(outcomes.items()):
        print(f"{label} -> {verdict}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
